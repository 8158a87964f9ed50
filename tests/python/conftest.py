"""The games that the tests play, and pytest's results as TAP for Meson."""

import os
import sysconfig

import pytest

import libgames

# Or each program that a test starts would warn that the package has turned the GIL on.
if sysconfig.get_config_var("Py_GIL_DISABLED"):
    os.environ["PYTHON_GIL"] = "1"

SPECS = [game["name"] for game in libgames.catalog()["games"]] + [
    "battleship(players=1)", "bang(players=5)", "bang(players=3,dodge_city=true)"]


@pytest.fixture(params=SPECS)
def spec(request):
    return request.param


@pytest.fixture
def arena():
    if "PROGRAM_DIR" not in os.environ:
        pytest.skip("PROGRAM_DIR does not say where the programs are")
    return os.path.join(os.environ["PROGRAM_DIR"], "games-arena")


def pytest_addoption(parser):
    parser.addoption("--tap", action="store_true", help="report as TAP, with -p no:terminal")


def pytest_configure(config):
    if config.getoption("tap"):
        config.pluginmanager.register(Tap())


class Tap:
    count = 0

    def pytest_collectreport(self, report):
        if not report.passed:
            self.write(report)

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.write(report)

    def pytest_sessionfinish(self):
        print(f"1..{self.count}")

    def write(self, report):
        self.count += 1
        skip = f" # SKIP {report.longrepr[2]}" if report.skipped else ""
        print("not ok" if report.failed else "ok", self.count, f"- {report.nodeid}{skip}")
        for line in report.longreprtext.splitlines() if report.failed else []:
            print("#", line)
