"""The build backend: setuptools, which also asks for deno and mpy-cross where they have wheels.

An environment marker cannot tell musl from glibc, and one missing build requirement would fail the
whole install.
"""

import platform
import sys

from setuptools.build_meta import (
    build_editable,
    build_sdist,
    build_wheel,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    machine = platform.machine().lower()
    if sys.platform == "linux":
        library, version = platform.libc_ver()
        recent = library == "glibc" and [int(part) for part in version.split(".")[:2]] >= [2, 27]
        has_wheel = recent and machine in ("x86_64", "aarch64")
    else:
        has_wheel = sys.platform == "darwin" or (sys.platform == "win32" and machine == "amd64")
    if not has_wheel:
        return []
    # mpy-cross has a wheel wherever deno has one, except before macOS 11.
    is_old_mac = platform.mac_ver()[0].startswith("10.")
    return ["deno==2.9.8"] if is_old_mac else ["deno==2.9.8", "mpy-cross==1.27.*"]


get_requires_for_build_editable = get_requires_for_build_wheel
