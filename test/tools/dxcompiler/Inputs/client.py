"""A client of libdxcompiler. It calls methods by slot, so it checks the binary layout too.

Usage: client.py LIBRARY [unittest's arguments]
"""

import ctypes
import os
import struct
import subprocess
import sys
import tempfile
import threading
import unittest
import uuid
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, byref, c_size_t, c_uint32, c_void_p, c_wchar_p
from pathlib import Path
from typing import Any

LIBRARY = ctypes.CDLL(sys.argv.pop(1))

OK, FAIL, INVALID = 0, 0x80004005, 0x80070057
NOT_IMPLEMENTED, NO_INTERFACE, NO_CLASS = 0x80004001, 0x80004002, 0x80040154
OBJECT, ERRORS, PREPROCESSED, TEXT = 1, 2, 6, 7
UTF8, UTF16, UTF32 = 65001, 1200, 12000
IDS = {
    "compiler class": "73e22d93-e6ce-47f3-b5bf-f0664f39c1b0",
    "utils class": "6245d6af-66e0-48fd-80b4-4d271796748c",
    "validator class": "8ca3e215-f728-4cf3-8cdd-88af917587a1",
    "linker class": "ef6a8087-b0ea-4d56-9e45-d07e1a8b7806",
    "Validator": "a6e82bd2-1fd7-4826-9811-2857e797f49a",
    "Compiler2": "a005a9d9-b8bb-4594-b5c9-0e633bec4d37",
    "BlobWide": "a3f84eab-0faa-497e-a39c-ee6ed60b2d84",
    "Compiler": "8c210bf3-011f-4422-8d70-6f9acb8db617",
    "Compiler3": "228b4687-5a6a-4730-900c-9702b2203f54",
    "Utils": "4605c4cb-2019-492a-ada4-65f20bb7d67f",
    "Library": "e5204dc7-d18c-4c3c-bdfb-851673980fe7",
    "Result": "58346cda-dde7-4497-9461-6f87af5e0659",
    "Blob": "8ba5fb08-5195-40e2-ac58-0d989c3a0102",
    "BlobUtf8": "3da636c9-ba71-4024-a301-30cbf125305b",
    "VersionInfo": "b04f5b50-2059-4f12-a8ff-a1e0cde1cc7e",
}
PIXEL = ["-spirv", "-T", "ps_6_0"]
SHADER = "float4 main(float4 c : C) : SV_Target { return c * VALUE; }\n"


def guid(name: str) -> bytes:
    return uuid.UUID(IDS[name]).bytes_le


class Object(c_void_p):
    def call(self, slot: int, *arguments: Any, returns: Any = c_uint32) -> Any:
        table = ctypes.cast(self, POINTER(POINTER(c_void_p)))[0]
        return ctypes.CFUNCTYPE(returns)(table[slot])(self, *arguments)

    def make(self, slot: int, *arguments: Any) -> "Object":
        """Calls a method whose last parameter takes a new object."""
        made = Object()
        status = self.call(slot, *arguments, byref(made))
        if status != OK:
            raise OSError(f"slot {slot} gave {status:#x}")
        return made

    def contents(self) -> bytes:
        return ctypes.string_at(self.call(3, returns=c_void_p), self.call(4, returns=c_size_t))

    def status(self) -> int:
        status = c_uint32()
        self.call(3, byref(status))
        return status.value

    def output(self, kind: int, interface: str = "Blob") -> "Object":
        blob = Object()
        self.call(7, kind, guid(interface), byref(blob), None)
        return blob

    def messages(self) -> str:
        return self.output(ERRORS, "BlobUtf8").contents().decode()


class Buffer(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("size", c_size_t), ("encoding", c_uint32))


def create(kind: str, interface: str) -> Object:
    made = Object()
    LIBRARY.DxcCreateInstance(guid(f"{kind} class"), guid(interface), byref(made))
    return made


def strings(*texts: str) -> tuple[Any, int]:
    return (c_wchar_p * len(texts))(*texts), len(texts)


def compile_source(source: bytes, *flags: str, includes: Any = None, encoding: int = 0) -> Object:
    text = Buffer(source, len(source), encoding)
    return COMPILER.make(3, byref(text), *strings(*flags), includes, guid("Result"))


def by_command(value: int) -> bytes:
    command = ["hlslspv", *PIXEL, f"-DVALUE={value}", "-", "-Fo", "-"]
    return subprocess.run(command, input=SHADER.encode(), capture_output=True, check=True).stdout


class Handler:
    """An include handler with files in memory."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.asked: list[str] = []
        self.threads: set[int] = set()
        self.given: list[Object] = []
        load = ctypes.CFUNCTYPE(c_uint32, c_void_p, c_wchar_p, POINTER(c_void_p))(self.load)
        count = ctypes.CFUNCTYPE(c_size_t, c_void_p)(lambda _: 1)
        self.methods = (count, count, count, load)
        self.table = (c_void_p * 4)(*(ctypes.cast(m, c_void_p) for m in self.methods))
        self._as_parameter_ = ctypes.pointer(ctypes.pointer(self.table))

    def load(self, _: int, path: str, out: Any) -> int:
        self.asked.append(path)
        self.threads.add(threading.get_ident())
        if path not in self.files:
            return FAIL
        blob = UTILS.make(6, self.files[path], len(self.files[path]), 0)
        blob.call(1)
        self.given.append(blob)
        out[0] = blob
        return OK


COMPILER = create("compiler", "Compiler3")
UTILS = create("utils", "Utils")


class LikeDXC(unittest.TestCase):
    """DXC's own library passes these too."""

    def test_success_has_a_module_and_empty_errors(self) -> None:
        result = compile_source(SHADER.encode(), *PIXEL, "-DVALUE=2")
        self.assertEqual((result.status(), result.call(10)), (OK, OBJECT))
        self.assertEqual(result.output(OBJECT).contents()[:4], struct.pack("<I", 0x07230203))
        errors = result.output(ERRORS, "BlobUtf8")
        self.assertEqual((errors.contents(), errors.call(7)), (b"", 0))
        self.assertEqual(errors.call(6, returns=ctypes.c_char_p), b"")

    def test_fcgl_gives_a_module(self) -> None:
        result = compile_source(SHADER.encode(), *PIXEL, "-DVALUE=2", "-fcgl")
        self.assertEqual(result.output(OBJECT).contents()[:4], struct.pack("<I", 0x07230203))

    def test_flag_and_value_in_one_argument(self) -> None:
        flags = ("-spirv", "-T ps_6_0", "-E main", "-HV 2021", "-D VALUE=2")
        joined = compile_source(SHADER.encode(), *flags)
        apart = compile_source(SHADER.encode(), *" ".join(flags).split())
        self.assertEqual(joined.status(), OK)
        self.assertEqual(joined.output(OBJECT).contents(), apart.output(OBJECT).contents())

    def test_bad_shader_is_a_failing_status(self) -> None:
        result = compile_source(SHADER.encode(), *PIXEL)
        self.assertEqual(result.status(), FAIL)
        self.assertRegex(result.messages(), r"hlsl\.hlsl:1:52: error: .*VALUE(.|\n)*\0$")
        self.assertEqual(result.output(OBJECT).contents(), b"")

    def test_bad_flag_has_no_object(self) -> None:
        result = compile_source(SHADER.encode(), *PIXEL, "-no-such-flag")
        self.assertEqual(result.status(), INVALID)
        self.assertIn("-no-such-flag", result.messages())
        self.assertFalse(result.call(6, OBJECT, returns=ctypes.c_bool))
        self.assertIsNone(result.make(4).value)

    def test_missing_parameters(self) -> None:
        self.assertEqual(COMPILER.call(3, None, None, 0, None, guid("Result"), None), INVALID)
        self.assertEqual(COMPILER.call(0, guid("Blob"), byref(Object())), NO_INTERFACE)

    def test_encodings_and_final_null(self) -> None:
        text = "// \u00e9\n#define VALUE 2\n" + SHADER
        sources = [
            (text.encode(), 0),
            (text.encode() + b"\0", 0),
            (text.encode() + b"\0", UTF8),
            (text.encode("utf-8-sig"), 0),
            (text.encode("utf-32-le"), UTF32),
        ]
        results = [compile_source(source, *PIXEL, encoding=page) for source, page in sources]
        self.assertEqual({(r.status(), r.messages()) for r in results}, {(OK, "")})
        self.assertEqual(len({r.output(OBJECT).contents() for r in results}), 1)

    def test_paths_that_a_handler_sees(self) -> None:
        handler = Handler(
            {
                "./common/lib/a.h": b'#pragma once\n#include "../b.h"\n',
                "./common/lib/../b.h": b"#include </abs/c.h>\n",
                "/abs/c.h": b"#define VALUE 2\n",
            }
        )
        source = '#include "lib/a.h"\n#include "lib/a.h"\n' + SHADER
        flags = [*PIXEL, "-I", "common", "src/main.hlsl"]
        result = compile_source(source.encode(), *flags, includes=handler)
        self.assertEqual(result.status(), OK, result.messages())
        self.assertEqual(list(dict.fromkeys(handler.asked)), ["./src/lib/a.h", *handler.files])
        self.assertEqual(handler.threads, {threading.get_ident()})
        self.assertEqual([blob.call(2) for blob in handler.given], [0, 0, 0])

    def test_disk_is_read_only_through_a_handler(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "v\u00e4lue.h").write_text("#define VALUE 2\n")
            source = f'#include "v\u00e4lue.h"\n{SHADER}'.encode()
            flags = [*PIXEL, "-I", folder]
            self.assertEqual(compile_source(source, *flags, includes=UTILS.make(9)).status(), OK)
            self.assertEqual(compile_source(source, *flags).status(), FAIL)

    def test_older_interfaces(self) -> None:
        text = SHADER.replace("main", "shade").encode()
        source = create("utils", "Library").make(6, text, len(text), UTF8)
        old = COMPILER.make(0, guid("Compiler"))
        named = [c_wchar_p(name) for name in ("a.hlsl", "shade", "ps_6_0")]
        define = (strings("VALUE", "7")[0], 1)
        result = old.make(3, source, *named, *strings("-spirv"), *define, None)
        self.assertEqual((result.status(), result.make(5).contents()), (OK, b""))
        self.assertIn(b"shade", result.make(4).contents())
        result = old.make(4, source, named[0], None, 0, *define, None)
        self.assertIn(b"c * 7", result.make(4).contents())

    def test_built_arguments(self) -> None:
        named = [c_wchar_p(name) for name in ("a.hlsl", "main", "ps_6_0")]
        built = UTILS.make(14, *named, *strings("-spirv", "-P"), strings("VALUE", "3")[0], 1)
        texts = built.call(3, returns=POINTER(c_wchar_p))[: built.call(4)]
        result = compile_source(SHADER.encode(), *texts)
        self.assertIn(b"c * 3", result.output(PREPROCESSED).contents())

    def test_blobs(self) -> None:
        whole = UTILS.make(6, b"abcdef", 6, 0)
        part = UTILS.make(3, whole, 2, 3)
        self.assertEqual(whole.call(2), 1)
        self.assertEqual(part.contents(), b"cde")
        wide = UTILS.make(11, part)
        self.assertEqual((wide.call(6, returns=c_wchar_p), wide.call(7)), ("cde", 3))
        self.assertEqual(UTILS.make(10, wide).contents(), b"cde\0")
        self.assertEqual(UTILS.call(3, part, 2, 2, byref(Object())), INVALID)

    def test_version(self) -> None:
        major, minor = c_uint32(), c_uint32()
        COMPILER.make(0, guid("VersionInfo")).call(3, byref(major), byref(minor))
        self.assertGreaterEqual((major.value, minor.value), (1, 8))

    def test_rule_is_the_primary_output(self) -> None:
        source = ('#include "value.h"\n' + SHADER).encode()
        for flags in (["-M"], ["-MD"], ["-MF", "a.d"]):
            handler = Handler({"./value.h": b"#define VALUE 2\n"})
            flags += [*PIXEL, "a.hlsl", "-Fo", "a.spv"]
            result = compile_source(source, *flags, includes=handler)
            self.assertEqual((result.status(), result.call(10)), (OK, TEXT))
            rule = result.make(4).contents().split()
            self.assertEqual(rule, [b"a.spv:", b"a.hlsl", b"\\", b"value.h", b"\0"])

    def test_wide_text(self) -> None:
        def text(result: Object, kind: int) -> Any:
            return result.output(kind, "BlobWide").call(6, returns=c_wchar_p)

        flags = [*PIXEL, "-encoding", "wide"]
        self.assertIn("VALUE", text(compile_source(SHADER.encode(), *flags, encoding=UTF8), ERRORS))
        self.assertIn("-no-such", text(compile_source(b" ", *flags, "-no-such"), ERRORS))
        source = SHADER.encode("utf-32-le")
        self.assertIn(
            "c * 2", text(compile_source(source, *flags, "-P", "-DVALUE=2"), PREPROCESSED)
        )
        wide = compile_source(source, *flags, "-DVALUE=2")
        narrow = compile_source(SHADER.encode(), *PIXEL, "-DVALUE=2")
        self.assertEqual(text(wide, ERRORS), "")
        self.assertEqual(wide.output(OBJECT).contents(), narrow.output(OBJECT).contents())

    def test_start_of_diligent(self) -> None:
        """It asks the validator for the version, and tries shader models until one fails."""
        os.environ["HLSLSPV_DXCOMPILER"] = ""
        major, minor = c_uint32(), c_uint32()
        version = create("validator", "Validator").make(0, guid("VersionInfo"))
        self.assertEqual(version.call(3, byref(major), byref(minor)), OK)
        self.assertGreaterEqual((major.value, minor.value), (1, 8))
        text = SHADER.replace("VALUE", "2").encode() + b"\0"
        source = create("utils", "Library").make(6, text, len(text), UTF8)
        compiler = create("compiler", "Compiler")

        def compiles(model: int) -> bool:
            named = [c_wchar_p(name) for name in ("", "main", f"ps_6_{model}")]
            return (
                compiler.make(3, source, *named, *strings("-spirv"), None, 0, None).status() == OK
            )

        self.assertEqual([model for model in range(1, 12) if not compiles(model)], [11])

    def test_calls_of_hassle(self) -> None:
        """Its empty list is a dangling pointer, and it reads errors through the library."""
        library, compiler = create("utils", "Library"), create("compiler", "Compiler2")
        named = [c_wchar_p(name) for name in ("a.hlsl", "main", "ps_6_4")]
        flags = strings("-spirv", "-fspv-target-env=vulkan1.2", "-WX", "-Ges", "-HV 2021")
        for value, status in (("2", OK), ("absent", FAIL)):
            text = SHADER.replace("VALUE", value).encode()
            source = library.make(6, text, len(text), UTF8)
            result = compiler.make(3, source, *named, *flags, c_void_p(8), 0, Handler({}))
            self.assertEqual(result.status(), status)
            errors = library.make(11, result.make(5)).contents()
            self.assertEqual(b"absent" in errors, status == FAIL)


class Own(unittest.TestCase):
    def test_module_comes_with_the_rule(self) -> None:
        result = compile_source(SHADER.encode(), *PIXEL, "-DVALUE=2", "-MD")
        self.assertEqual(result.output(OBJECT).contents(), by_command(2))

    def test_wide_text_of_narrow_source(self) -> None:
        result = compile_source(b'#error "\xe9"\n"\xe9"', *PIXEL, "-encoding", "wide", "-P")
        self.assertIn("error", result.output(ERRORS, "BlobWide").call(6, returns=c_wchar_p))
        self.assertIsNotNone(result.output(PREPROCESSED, "BlobWide").value)

    def test_includes_in_any_case(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Value.h").write_text("#pragma once\nstatic const int VALUE = 2;\n")
            source = f'#include "value.h"\n#include "VALUE.H"\n{SHADER}'.encode()
            flags = [*PIXEL, "-I", folder]
            self.assertEqual(compile_source(source, *flags, includes=UTILS.make(9)).status(), FAIL)
            flags.append("-fignore-include-case")
            result = compile_source(source, *flags, includes=UTILS.make(9))
            self.assertEqual((result.status(), result.messages()), (OK, ""))
            self.assertEqual(compile_source(source, *flags).status(), FAIL)

    def test_validator_approves_nothing(self) -> None:
        os.environ["HLSLSPV_DXCOMPILER"] = ""
        result = create("validator", "Validator").make(3, UTILS.make(6, b"DXBC", 4, 0), 0)
        self.assertEqual(result.status(), NOT_IMPLEMENTED)
        self.assertIn("HLSLSPV_DXCOMPILER", result.messages())

    def test_threads_get_the_bytes_of_the_command(self) -> None:
        def by_library(value: int) -> bytes:
            handler = Handler({"./value.h": f"#define VALUE {value}\n".encode()})
            source = ('#include "value.h"\n' + SHADER).encode()
            return compile_source(source, *PIXEL, includes=handler).output(OBJECT).contents()

        with ThreadPoolExecutor(4) as pool:
            modules = list(pool.map(by_library, [2, 3, 4, 5] * 25))
        self.assertEqual(modules, [by_command(value) for value in (2, 3, 4, 5)] * 25)

    def test_utf16(self) -> None:
        for source, page in ((SHADER.encode("utf-16"), 0), (SHADER.encode("utf-16-le"), UTF16)):
            result = compile_source(source, *PIXEL, "-DVALUE=2", encoding=page)
            self.assertEqual(result.output(OBJECT).contents(), by_command(2))

    def test_disassembly(self) -> None:
        module = by_command(2)
        result = COMPILER.make(4, byref(Buffer(module, len(module), 0)), guid("Result"))
        self.assertIn(b"OpEntryPoint Fragment", result.make(4).contents())

    def test_dxil_needs_the_real_library(self) -> None:
        for real, advice in (
            ("", "name the real DXC's library with HLSLSPV_DXCOMPILER"),
            ("/no/such/library.so", "cannot be loaded"),
            (LIBRARY._name, "not the real DXC's"),
        ):
            os.environ["HLSLSPV_DXCOMPILER"] = real
            result = compile_source(SHADER.encode(), "-T", "ps_6_0")
            self.assertEqual(result.status(), INVALID)
            self.assertIn(advice, result.messages())
            made = byref(Object())
            status = LIBRARY.DxcCreateInstance(guid("linker class"), guid("Blob"), made)
            self.assertEqual(c_uint32(status).value, NO_CLASS)
            self.assertEqual(UTILS.call(13, None, guid("Blob"), made), NOT_IMPLEMENTED)

    def test_dxil_is_passed_on(self) -> None:
        os.environ["HLSLSPV_DXCOMPILER"] = os.environ["STAND_IN"]
        source = byref(Buffer(b"", 0, 0))
        flags = strings("-T", "ps_6_0", "-Wno-dxc-difference", "-Zi")
        self.assertEqual(COMPILER.call(3, source, *flags, None, guid("Result"), byref(Object())), 3)
        self.assertIsNotNone(create("validator", "Blob").value)
        self.assertEqual(compile_source(SHADER.encode(), *PIXEL, "-DVALUE=2").status(), OK)


unittest.main()
