"""The README's commands for Windows, in the nearest thing here: PowerShell 7."""

import os
import signal
import sys

import pytest

from tests.support.games import EASY_DEAL, EASY_WIN
from tests.support.installing import QUICK_PIP, clone, conda_forge, documented, run
from tests.support.server import Server

PLAY, TEST = (block.strip() for block in documented("README.md", "powershell"))
_OFFLINE = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
# Windows' launcher, and its name for a virtual environment's programs.
_PY = f'#!/bin/sh\n"{sys.executable}" "$@" && ln -sfn bin .venv/Scripts\n'
_LATER_SYNTAX = """
    $tokens = $errors = $null
    $parser = [Management.Automation.Language.Parser]
    $parser::ParseInput($env:TEXT, [ref]$tokens, [ref]$errors) > $null
    $errors.Message
    $tokens.Kind -match '^(AndAnd|OrOr|Ampersand|Question.*|Clean)$'
"""


@pytest.fixture(scope="module")
def powershell(tmp_path_factory):
    folder = conda_forge(tmp_path_factory.mktemp("powershell") / "prefix", "powershell") / "bin"
    (folder / "py").write_text(_PY)
    (folder / "py").chmod(0o755)
    env = _OFFLINE | QUICK_PIP | {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
    return ["env", *map("=".join, env.items()), "pwsh", "-NoProfile", "-Command"]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return clone(tmp_path_factory.mktemp("checkout"))


def test_they_use_nothing_that_came_after_powershell_5(powershell):
    def later_syntax(text):
        return run(*powershell, _LATER_SYNTAX, env=os.environ | {"TEXT": text}).split()

    assert later_syntax("a && b") == ["AndAnd"]
    assert (later_syntax(PLAY), later_syntax(TEST)) == ([], [])


def test_one_plays(powershell, checkout, tmp_path):
    # The options of `Server` join the end of the line, and pip must leave the output to it.
    command, env = [*powershell, PLAY], {"PYTHONPATH": "", "PIP_QUIET": "1"}
    with Server(tmp_path, command=command, cwd=checkout, **env) as server:
        try:
            assert server.player().start(EASY_DEAL, EASY_WIN)["wins"] == "1"
        finally:
            os.killpg(server.process.pid, signal.SIGINT)
            server.process.wait(timeout=60)


def test_the_other_runs_the_tests(powershell, checkout):
    env = os.environ | {"PYTEST_ADDOPTS": "-n 0 tests/rules/test_rules.py"}
    assert " passed" in run(*powershell, TEST, cwd=checkout, env=env)
