"""Follows a page of the manual as a reader would: saves its files, and runs its commands."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from check_docs import BLOCK


def follow(page: str, names: list[str], root: str, programs: str, library: str,
           *compiler: str) -> str:
    """What the commands print. `names` are those of the page's blocks of C and Python, in order."""
    blocks = BLOCK.findall(Path(root, page).read_text(encoding="utf-8"))
    # Nothing is installed, so these two stand for the build's compiler and library.
    flags = shlex.join(["-Wall", "-Wextra", "-Werror", f"-I{root}/include"])
    archive = shlex.quote(str(Path(library).resolve()))
    script = f'cc() {{ command {shlex.join(compiler)} {flags} "$@" {archive}; }}\n'
    script += "pkg-config() { :; }\n" + "".join(code for kind, code in blocks if kind == "sh")
    path = os.pathsep.join([programs, str(Path(sys.executable).parent), os.environ["PATH"]])
    sources = [code for kind, code in blocks if kind in ("c", "python")]
    with tempfile.TemporaryDirectory() as folder:
        for name, code in zip(names, sources, strict=True):
            Path(folder, name).write_text(code, encoding="utf-8")
        shown = subprocess.run(["bash", "-ec", script], cwd=folder, stdout=subprocess.PIPE,
                               env={**os.environ, "PATH": path}, text=True, check=True).stdout
    print(shown)
    return shown
