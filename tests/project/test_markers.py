"""A package that has no wheel for a platform is not asked for there."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("platform", "machine", "expected"),
    [
        ("linux", "x86_64", {"psycopg-binary", "uharfbuzz"}),
        ("linux", "aarch64", {"psycopg-binary", "uharfbuzz"}),
        ("darwin", "arm64", {"psycopg-binary", "uharfbuzz"}),
        ("linux", "i686", {"uharfbuzz"}),
        ("win32", "x86", {"uharfbuzz"}),
        ("win32", "AMD64", {"uharfbuzz"}),  # 32-bit Python on 64-bit Windows says this too.
        ("win32", "ARM64", set()),
    ],
)
def test_binary_packages(platform, machine, expected):
    environment = {"sys_platform": platform, "platform_machine": machine}
    needs = map(Requirement, PROJECT["project"]["dependencies"])
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(environment)}
    assert names & {"psycopg-binary", "uharfbuzz"} == expected
