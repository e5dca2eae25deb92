import os
import subprocess
import sys

import pytest

from tests.support.server import ROOT


@pytest.mark.slow
def test_every_benchmark_and_script_loads_without_the_settings_that_pytest_gives():
    files = [*ROOT.glob("benchmarks/*.py"), *ROOT.glob("scripts/*.py")]
    modules = ", ".join(f"{each.parent.name}.{each.stem}" for each in files)
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    subprocess.run([sys.executable, "-c", f"import {modules}"], cwd=ROOT, env=env, check=True)
