"""Saves a UTF-8 file again: save_as.py SOURCE TARGET ENCODING [crlf|cr] [bom] [unfinished]."""

import sys
from pathlib import Path

source, target, encoding, *forms = sys.argv[1:]
text = Path(source).read_text(encoding="utf-8")
if "unfinished" in forms:
    text = text.rstrip("\n")
if "crlf" in forms:
    text = text.replace("\n", "\r\n")
if "cr" in forms:
    text = text.replace("\n", "\r")
if "bom" in forms:
    text = "\ufeff" + text
Path(target).write_bytes(text.encode(encoding, errors="replace"))
