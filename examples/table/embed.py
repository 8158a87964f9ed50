#!/usr/bin/env python3
"""Usage: embed.py OUTPUT FILE...

Writes the C source of page.h's list of files.
"""

import sys
from pathlib import Path

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
BYTES_IN_A_ROW = 24


def array(name: str, content: bytes) -> str:
    content += b"\0"  # C has no empty array.
    rows = (content[at:][:BYTES_IN_A_ROW] for at in range(0, len(content), BYTES_IN_A_ROW))
    numbers = ",\n".join(",".join(map(str, row)) for row in rows)
    return f"static const unsigned char {name}[] = {{\n{numbers}}};\n"


def main(output: str, *files: str) -> None:
    source = '#include "table/page.h"\n'
    entries = ""
    for number, file in enumerate(map(Path, files)):
        if file.suffix not in TYPES:
            sys.exit(f"{file}: embed.py knows no content type for '{file.suffix}'")
        name = f"file_{number}"
        source += array(name, file.read_bytes())
        entries += f'{{"/{file.name}", "{TYPES[file.suffix]}", {name}, sizeof {name} - 1}},\n'
    source += f"const page_file page_files[] = {{\n{entries}{{0}}}};\n"
    Path(output).write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
