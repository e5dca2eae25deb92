"""Other Pythons and fresh environments, for the tests that install the project."""

import re
import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement

from tests.support.programs import find_program
from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# Compiling every module takes half of pip's time, and a test imports few of them.
QUICK_PIP = {"PIP_COMPILE": "false"}


def run(*command, **options):
    """Its output. A failure shows its complaint too."""
    done = subprocess.run(command, capture_output=True, text=True, **({"timeout": 900} | options))
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments, python=sys.executable, **options):
    """Unlike pip, it can install for another system. It comes with the `platforms` extra."""
    chosen = ["--no-python-downloads", "--python", python]
    return run(sys.executable, "-m", "uv", "--quiet", *arguments, *chosen, **options)


def conda_forge(folder, *packages, platform=None):
    target = ["--platform", platform] if platform else []
    create = ["create", "--quiet", "--yes", "--prefix", folder, "--channel", "conda-forge"]
    run(find_program(None, "micromamba"), *create, *target, *packages)
    return folder


def requirements(**machine):
    """What the project asks for where the markers have these values."""
    needs = map(Requirement, PROJECT["dependencies"])
    wanted = [each for each in needs if not each.marker or each.marker.evaluate(machine)]
    return [str(each).partition(";")[0] for each in wanted]


def clone(folder):
    """A fresh copy of the checkout, with any changes that are not yet committed."""
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def documented(page, language, heading=None):
    """The page's blocks of code in that language: all, or those directly under one heading."""
    text = (ROOT / page).read_text(encoding="utf-8")
    if heading:
        text = re.search(rf"^#+ {heading}\n(.*?)(?=^##|\Z)", text, re.DOTALL | re.MULTILINE)[1]
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
