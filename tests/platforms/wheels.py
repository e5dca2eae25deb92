"""`pip install .` needs no compiler on any of these. Their wheels are found, but not run."""

import os
import re
import sys
from functools import cache
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from packaging.requirements import Requirement

from tests.support.installing import documented, requirements, run, uv

VERSIONS = ["3.11", "3.12", "3.13", "3.14"]


class Machine(NamedTuple):
    sys_platform: str
    platform_machine: str
    uv_name: str
    solver_on: list[str]
    pip_tags: tuple[str, ...] = ()
    """For a machine that uv does not know. Then `uv_name` is only the nearest."""


_PI = "aarch64-unknown-linux-gnu"
_ARMV7 = ("manylinux_2_31_armv7l", "manylinux2014_armv7l")
MACHINES = {
    "Linux": Machine("linux", "x86_64", "x86_64-manylinux_2_28", VERSIONS),
    "64-bit Pi": Machine("linux", "aarch64", "aarch64-manylinux_2_28", VERSIONS),
    "32-bit Pi": Machine("linux", "armv7l", _PI, [], _ARMV7),
    "32-bit Pi, newer processor": Machine("linux", "armv8l", _PI, [], _ARMV7),
    "Pi Zero": Machine("linux", "armv6l", _PI, [], ("linux_armv6l",)),
    "Apple silicon": Machine("darwin", "arm64", "aarch64-apple-darwin", VERSIONS),
    "Intel Mac": Machine("darwin", "x86_64", "x86_64-apple-darwin", VERSIONS[:3]),
    "Windows": Machine("win32", "AMD64", "x86_64-pc-windows-msvc", VERSIONS),
    "Windows on Arm": Machine("win32", "ARM64", "aarch64-pc-windows-msvc", VERSIONS[2:]),
}


def resolve(needs, platform, version, *options):
    return uv(
        *("pip", "compile", "-", "--no-header", "--no-annotate", *options),
        *("--python-platform", platform, "--python-version", version),
        input="\n".join(needs),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "12.0"},
    ).split()


def assert_all_have_wheels(needs, platform, version):
    """pip takes the newest release even if it must build it, so an older wheel is no help."""
    chosen = resolve(needs, platform, version)
    assert resolve(needs, platform, version, "--only-binary", ":all:") == chosen
    return chosen


@cache
def assert_pip_finds_wheels(chosen, tags, version):
    with TemporaryDirectory() as folder:
        run(
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"),
            *(f"--platform={tag}" for tag in tags),
            *("--python-version", version, "--dest", folder, *chosen),
        )


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_every_dependency_has_a_wheel(machine, version):
    needs = requirements(
        sys_platform=machine.sys_platform,
        platform_machine=machine.platform_machine,
        python_version=version,
    )
    chosen = assert_all_have_wheels(needs, machine.uv_name, version)
    assert any(each.startswith("numba==") for each in chosen) == (version in machine.solver_on)
    if machine.pip_tags:
        assert_pip_finds_wheels(tuple(chosen), machine.pip_tags, version)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize(
    "platform", ["x86_64-unknown-linux-musl", "aarch64-unknown-linux-musl", "i686-pc-windows-msvc"]
)
def test_what_the_docs_install_by_name_is_what_a_pi_gets_and_has_wheels(platform, version):
    named = re.findall(
        r'"(.+?)"', documented("docs/hosts/installing.md", "sh", "If pip tries to compile LLVM")[0]
    )
    on_a_pi = requirements(sys_platform="linux", platform_machine="armv7l")
    assert set(map(Requirement, named)) == set(map(Requirement, on_a_pi))
    assert_all_have_wheels(named, platform, version)
