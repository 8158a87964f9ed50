#!/usr/bin/env python3
"""Usage: PROGRAM_DIR=build/examples run_suite.py MODULE[.CLASS.TEST]

Runs tests of this folder, and reports them as TAP.
"""

import sys
import unittest
from typing import Iterator, Union


def cases(tests: Union[unittest.TestCase, unittest.TestSuite]) -> Iterator[unittest.TestCase]:
    if isinstance(tests, unittest.TestCase):
        yield tests
    else:
        for test in tests:
            yield from cases(test)


def main(name: str) -> int:
    found = list(cases(unittest.defaultTestLoader.loadTestsFromName(name)))
    print(f"1..{len(found)}")
    failed = False
    for number, case in enumerate(found, 1):
        result = unittest.TestResult()
        case.run(result)
        failed |= not result.wasSuccessful()
        name = " # SKIP ".join([case.id(), *(why for _, why in result.skipped)])
        print("ok" if result.wasSuccessful() else "not ok", number, "-", name, flush=True)
        for test, trace in result.errors + result.failures:
            for line in [str(test), *trace.splitlines()]:
                print("#", line)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
