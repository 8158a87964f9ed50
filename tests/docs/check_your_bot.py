#!/usr/bin/env python3
"""Follows docs/your-bot.md as a reader would: saves its bots, and runs its commands.

Usage: check_your_bot.py ROOT PROGRAMS LIBRARY COMPILER...
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from check_docs import BLOCK


def main(root: str, programs: str, library: str, *compiler: str) -> None:
    blocks = BLOCK.findall(Path(root, "docs/your-bot.md").read_text(encoding="utf-8"))
    flags = shlex.join([f"-I{root}/include", str(Path(library).resolve())])
    # Nothing is installed, so these two stand for the build's compiler and library.
    script = f'cc() {{ command {shlex.join(compiler)} "$@" {flags}; }}; pkg-config() {{ :; }}\n'
    script += "".join(code for language, code in blocks if language == "sh")
    path = os.pathsep.join([programs, str(Path(sys.executable).parent), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as folder:
        for name, language in ("first.py", "python"), ("search.c", "c"):
            Path(folder, name).write_text(dict(blocks)[language], encoding="utf-8")
        shown = subprocess.run(["bash", "-ec", script], cwd=folder, stdout=subprocess.PIPE,
                               env={**os.environ, "PATH": path}, text=True, check=True).stdout
    print(shown)
    assert shown.count("follows the protocol") == 2 and "forfeits" not in shown
    assert shown.count("cross-table") == 4 and "\n600 games" in shown
    wins = re.search(r"^search +200 +(\d+)", shown, re.MULTILINE)
    assert wins is not None and int(wins[1]) > 155, "the search is no better than chance"


if __name__ == "__main__":
    main(*sys.argv[1:])
