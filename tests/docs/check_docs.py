#!/usr/bin/env python3
"""Checks the manual against the product, and reports in TAP.

Every whole C program in a page must compile without a warning and run. If a block marked
`output` comes next, the program must print exactly that. Every link within the project must lead
to a file, and to a heading if it names one.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, Optional

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def programs(text: str) -> Iterator[tuple[str, Optional[str]]]:
    blocks = BLOCK.findall(text) + [("", "")]
    for (language, code), (next_language, next_text) in zip(blocks, blocks[1:]):
        if language == "c" and "int main(" in code and "extern " not in code:
            yield code, next_text if next_language == "output" else None


def fault_of(code: str, expected: Optional[str], compiler: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "page.c").write_text(code, encoding="utf-8")
        for command in ([compiler[0], "page.c", *compiler[1:], "-o", "page"], ["./page"]):
            run = subprocess.run(
                command, cwd=folder, input="", capture_output=True, encoding="utf-8", timeout=120
            )
            if run.returncode != 0:
                return f"exit status {run.returncode}\n{run.stderr}"
    return "" if expected in (None, run.stdout) else f"it printed:\n{run.stdout}"


def leads_somewhere(target: Path, anchor: str) -> bool:
    if not anchor or not target.exists():
        return target.exists()
    headings = HEADING.findall(target.read_text(encoding="utf-8").lower())
    return anchor in (re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings)


def checks(root: Path, compiler: list[str]) -> Iterator[tuple[str, str]]:
    for page in [root / "README.md", root / "examples/README.md", *sorted(root.glob("docs/*.md"))]:
        text = page.read_text(encoding="utf-8")
        for number, (code, expected) in enumerate(programs(text), 1):
            yield f"{page.name}: program {number}", fault_of(code, expected, compiler)
        links = LINK.findall(BLOCK.sub("", text))
        dead = [f"{path}#{anchor}" for path, anchor in links
                if not leads_somewhere(page.parent / (path or page.name), anchor)]
        yield f"{page.relative_to(root)}: links", " ".join(dead)


def main(root: str, library: str, *compiler: str) -> None:
    flags = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{root}/include"]
    results = list(checks(Path(root), [*compiler, *flags, str(Path(library).resolve())]))
    found = any(": program " in name for name, _ in results)
    results.append(("the manual has programs", "" if found else "none was found"))
    print(f"1..{len(results)}")
    for number, (name, fault) in enumerate(results, 1):
        print("not ok" if fault else "ok", number, "-", name)
        for line in fault.splitlines():
            print("#", line)


if __name__ == "__main__":
    main(*sys.argv[1:])
