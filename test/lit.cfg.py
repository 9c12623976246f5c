"""Configures lit: the tools on PATH, and the substitutions of docs/dev/testing.md."""

import os
import shlex
import sys
from pathlib import Path
from typing import Any

import lit.formats
from lit.TestingConfig import SubstituteCaptures

config: Any = globals()["config"]

source = Path(__file__).parent
build = Path(config.build_dir)
prefix = Path(config.llvm_prefix)

config.name = "hlslspv"
config.test_format = lit.formats.ShTest()
config.suffixes = [".hlsl", ".ir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source)
config.test_exec_root = str(build / "test")

tool_folders = [build / "bin", prefix / "bin", prefix / "libexec" / "llvm"]
config.environment["PATH"] = os.pathsep.join([*map(str, tool_folders), os.environ["PATH"]])
lavapipe = os.pathsep.join(map(str, (prefix / "share/vulkan/icd.d").glob("lvp_icd*.json")))
config.environment["VK_DRIVER_FILES"] = lavapipe
config.environment |= {name: text for name, text in os.environ.items() if name.startswith("VK_")}
if "HLSLSPV_COVERAGE" in os.environ:
    config.environment["HLSLSPV_COVERAGE"] = os.environ["HLSLSPV_COVERAGE"]
config.environment["MESA_SHADER_CACHE_DISABLE"] = "true"
config.environment["PYTHONPATH"] = str(source.parent / "utils")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

if "lvp_icd" in config.environment["VK_DRIVER_FILES"]:
    config.available_features.add("lavapipe")
# utils/check counts a skipped test as failed, and the layer is not among the build tools.
if "validation" not in os.environ.get("VK_INSTANCE_LAYERS", ""):
    config.excludes = [*config.excludes, "validation-layer.hlsl"]
# A report aborts, or `not` would take it for the expected failure. LLVM's archives
# are not instrumented, so they never unpoison what its inline allocators poison.
config.environment["ASAN_OPTIONS"] = "abort_on_error=1:allow_user_poisoning=0:handle_segv=0"
config.environment["UBSAN_OPTIONS"] = "abort_on_error=1"
config.environment["TSAN_OPTIONS"] = "abort_on_error=1:halt_on_error=1:handle_segv=0"
sanitizers = {"address", "thread", "undefined"} & set(config.sanitizers.split(","))

# Programs that we do not build have no sanitizer's runtime for our libraries.
plugin = build / "lib" / "hlslspv-plugin.so"
if plugin.exists() and not sanitizers:
    config.available_features.add("plugin")
dxcompiler = build / "lib" / "libdxcompiler.so"
if dxcompiler.exists() and not sanitizers:
    config.available_features.add("dxcompiler")
if (build / "CPackConfig.cmake").exists() and not sanitizers:
    config.available_features.add("packages")
if "-DNDEBUG" not in config.cxx_flags.split():
    config.available_features.add("assertions")
if config.has_validator_runtime:
    config.available_features.add("validator-runtime")
if (build / "bin" / "find-samples-in-loops").exists():
    config.available_features.add("find-samples-in-loops")
if (build / "bin" / "hlslspv-fuzz-source").exists():
    config.available_features.add("libfuzzer")

COMPILER = "hlslspv -verify-each"

# The profile of each stage that a substitution compiles, and its entry point.
PIPELINES = {
    "execute": [("cs_6_0", "main")],
    "render-geometry": [("vs_6_0", "VSMain"), ("gs_6_0", "GSMain"), ("ps_6_0", "PSMain")],
    "render-tessellation": [
        ("vs_6_0", "VSMain"),
        ("hs_6_0", "HSMain"),
        ("ds_6_0", "DSMain"),
        ("ps_6_0", "PSMain"),
    ],
    "render-mesh": [("ms_6_5", "MSMain"), ("ps_6_5", "PSMain")],
    "render-amplification": [("as_6_5", "ASMain"), ("ms_6_5", "MSMain"), ("ps_6_5", "PSMain")],
    "render": [("vs_6_2", "VSMain"), ("ps_6_2", "PSMain")],
}


def run_every_way(stages: list[tuple[str, str]]) -> str:
    """Commands that compile the stages in each way, then run and check them all."""
    commands, modules = [], []
    for way in ("O0", "O3", "right-to-left", "printed"):
        for profile, entry in stages:
            compile_stage = rf"{COMPILER} -T {profile} -E {entry} \g<flags>"
            module = f"%t.{entry}.{way}.spv"
            if way == "printed":
                printed = f"%t.{entry}.hlsl"
                commands.append(f"{compile_stage} -emit-hlsl %s -Fo {printed}")
                commands.append(f"{compile_stage} -no-warnings {printed} -Fo {module}")
            else:
                commands.append(f"{compile_stage} -{way} %s -Fo {module}")
            modules.append(module)
    commands.append(rf"hlslspv-run --prefix=EXEC,\g<prefix> %s {' '.join(modules)}")
    return " && ".join(commands)


config.substitutions += [
    (
        rf"%{name}(?:\((?P<prefix>[\w-]+)\))?(?P<flags>.*)",
        SubstituteCaptures(run_every_way(stages)),
    )
    for name, stages in PIPELINES.items()
]
config.substitutions += [
    ("%hlslspv", COMPILER),
    ("%verify", f"{COMPILER} -T lib_6_9 -fsyntax-only -verify"),
    ("%ir-opt", "hlslspv-opt"),
    ("%cxx", shlex.quote(config.cxx)),
    ("%python", shlex.quote(sys.executable)),
    ("%plugin", shlex.quote(str(plugin))),
    ("%bin", shlex.quote(str(build / "bin"))),
    ("%prefix", shlex.quote(str(prefix))),
    ("%dxcompiler", shlex.quote(str(dxcompiler))),
    ("%root", shlex.quote(str(source.parent))),
]
