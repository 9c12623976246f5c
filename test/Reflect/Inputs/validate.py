"""Checks a reflection file against its schema, and prints it with one item a line."""

import json
import sys
from pathlib import Path

import jsonschema

schema, reflection = (json.loads(Path(path).read_text()) for path in sys.argv[1:])
jsonschema.validate(reflection, schema)
for key, items in reflection.items():
    for item in items if isinstance(items, list) else [items]:
        members = item.pop("members") if key == "structs" else []
        for line in [item, *members]:
            print(key, json.dumps(line).replace('"', ""))
