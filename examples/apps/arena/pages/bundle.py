#!/usr/bin/env python3
"""Usage: bundle.py OUTPUT DEPFILE

Writes the C source of index_html.h: page/index.html, with all that it needs inside it.

A page on disk may load neither a module nor a drawing from another file. So the drawings are
copied in, and each module becomes a data: URL, which an import map gives the name of its path.
"""

import base64
import json
import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parent / "page"
APPS = PAGE.parents[2]
TABLE = APPS / "table" / "page"
IMPORT = re.compile(r"^((?:import|\}) [^'\n]*from ')(\.[^']+)(';)$", re.MULTILINE)

sys.dont_write_bytecode = True
sys.path.insert(0, str(TABLE.parent))
from embed import array, write_depfile  # noqa: E402

inputs = [TABLE.parent / "embed.py", TABLE / "art"]


def read(file: Path) -> str:
    inputs.append(file)
    return file.read_text("utf-8")


def data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(text.encode()).decode()}"


def add_module(file: Path, urls: dict[str, str]) -> str:
    """Adds a module and all that it imports, and returns its name."""

    def renamed(found: re.Match[str]) -> str:
        return found[1] + add_module((file.parent / found[2]).resolve(), urls) + found[3]

    name = file.relative_to(APPS).as_posix()
    if name not in urls:
        urls[name] = ""
        code = IMPORT.sub(renamed, read(file)) + f"//# sourceURL={name}"
        urls[name] = data_url("text/javascript", code)
    return name


def head() -> str:
    sheets = re.findall(r'"stylesheet" href="(.+?)"', read(TABLE / "index.html"))
    styles = "".join(map(read, [*(TABLE / sheet for sheet in sheets), PAGE / "report.css"]))
    urls: dict[str, str] = {}
    start = add_module(PAGE / "main.js", urls)
    return (
        f'<link rel="icon" href="{data_url("image/svg+xml", read(TABLE / "art/favicon.svg"))}" />\n'
        f"<style>{styles}</style>\n"
        f'<script type="importmap">{json.dumps({"imports": urls}, indent=0)}</script>\n'
        f'<script type="module">import "{start}";</script>'
    )


def main(output: str, depfile: str) -> None:
    art = [file for file in sorted(TABLE.glob("art/*.svg")) if file.stem != "favicon"]
    html = read(PAGE / "index.html").replace("<!-- art -->", "".join(map(read, art)))
    html = html.replace("<!-- code and styles -->", head())
    source = '#include "arena/pages/index_html.h"\n' + array("index_html", html.encode())
    Path(output).write_text(source, encoding="utf-8")
    write_depfile(depfile, output, inputs)


if __name__ == "__main__":
    main(*sys.argv[1:])
