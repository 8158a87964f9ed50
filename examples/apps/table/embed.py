#!/usr/bin/env python3
"""Usage: embed.py FOLDER OUTPUT DEPFILE

Writes the C source of page.h's list of files: those under FOLDER that a browser can use.
"""

import sys
from pathlib import Path

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
BYTES_IN_A_ROW = 24


def array(name: str, content: bytes) -> str:
    content += b"\0"  # C has no empty array.
    rows = (content[at:][:BYTES_IN_A_ROW] for at in range(0, len(content), BYTES_IN_A_ROW))
    numbers = ",\n".join(",".join(map(str, row)) for row in rows)
    return f"const unsigned char {name}[] = {{\n{numbers}}};\n"


def write_depfile(depfile: str, output: str, inputs: list[Path]) -> None:
    listed = " ".join(str(path).replace(" ", "\\ ") for path in inputs)
    Path(depfile).write_text(f"{output}: {listed}\n", encoding="utf-8")


def main(folder: str, output: str, depfile: str) -> None:
    files = sorted(file for file in Path(folder).rglob("[!.]*") if file.suffix in TYPES)
    source = '#include "table/page.h"\n'
    entries = ""
    for number, file in enumerate(files):
        name = f"file_{number}"
        source += "static " + array(name, file.read_bytes())
        path = file.relative_to(folder).as_posix()
        entries += f'{{"/{path}", "{TYPES[file.suffix]}", {name}, sizeof {name} - 1}},\n'
    source += f"const page_file page_files[] = {{\n{entries}{{0}}}};\n"
    Path(output).write_text(source, encoding="utf-8")
    # The folders are inputs too, so that a new file is noticed.
    folders = sorted({file.parent for file in files})
    write_depfile(depfile, output, [*folders, *files])


if __name__ == "__main__":
    main(*sys.argv[1:])
