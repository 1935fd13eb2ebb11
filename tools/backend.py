"""The build backend: setuptools, which also asks for deno and mpy-cross where they have wheels.

An environment marker cannot tell musl from glibc, and one missing build requirement would fail the
whole install.
"""

import platform
import sys
from pathlib import Path

from setuptools.build_meta import *  # noqa: F403


def is_whole_sdist() -> bool:
    """Whether this is no checkout but an sdist, with the files that its own build fetched."""
    return all(Path(one).exists() for one in ("PKG-INFO", "src/hedgerow/vendor/licences.txt"))


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:  # type: ignore[no-redef]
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
    return ["deno==2.9.8"] * (not is_whole_sdist()) + ["mpy-cross==1.27.*"] * (not is_old_mac)


get_requires_for_build_editable = get_requires_for_build_sdist = get_requires_for_build_wheel
