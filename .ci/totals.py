#!/usr/bin/env python3
"""Counts single test cases in Meson's log, where each suite counts as one test."""

import json
import re
import sys
from collections import Counter


def outcomes(suite: dict[str, str]) -> list[str]:
    cases = re.findall(r"^(ok|not ok)\b(.*)", suite.get("stdout", ""), re.MULTILINE)
    found = [
        "failed" if verdict == "not ok" else "skipped" if "# SKIP" in rest else "passed"
        for verdict, rest in cases
    ]
    whole = {"OK": "passed", "SKIP": "skipped"}.get(suite["result"], "failed")
    # A suite can also fail outside its cases, or have none.
    if not found or (whole == "failed" and whole not in found):
        found.append(whole)
    return found


def main(log_path: str) -> None:
    with open(log_path, encoding="utf-8") as log:
        totals = Counter(each for line in log for each in outcomes(json.loads(line)))
    print(f"{totals['passed']} passed, {totals['failed']} failed, {totals['skipped']} skipped")


if __name__ == "__main__":
    main(sys.argv[1])
