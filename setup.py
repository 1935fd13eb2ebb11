"""Two parts of the build: fetching the fonts, art and page's files, and compiling the hot modules.

Only the compiling may fail, since pip shows no warning of a build that ends well.
HEDGEROW_BUILD=pure skips it, and HEDGEROW_BUILD=strict makes its failure fatal too.
"""

import os
import runpy
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

sys.path.insert(0, str(Path(__file__).parent / "tools"))
import vendor
from backend import is_whole_sdist

MODE = os.environ.get("HEDGEROW_BUILD", "")
# Cython also enters this module in sys.modules by its last name, which must be nobody else's.
SHARED = "hedgerow.engine._hedgerow_cython"
CANNOT_FETCH = """
Hedgerow was not installed: its fonts, its art and its pages' files could not be fetched.
Cause: {}
- If a certificate is not trusted, the network inspects TLS. Add its certificate to the system's
  store, or name its file in PIP_CERT.
- Behind a proxy, set HTTPS_PROXY. For a mirror of npm's registry, set NPM_CONFIG_REGISTRY.
- If neither deno nor npm is installed, install Node.js.
- A wheel or an sdist that was built on another machine holds these files, and fetches nothing.
"""


def fetch() -> None:
    if not is_whole_sdist():
        try:
            vendor.fetch()
        except vendor.FetchError as error:
            sys.exit(CANNOT_FETCH.format(error))
    runpy.run_path("src/hedgerow/site/bytecode.py")["store"]()
    runpy.run_path("src/hedgerow/site/scripts.py")["bundled"]()


class FetchFirst(build_py):
    def run(self) -> None:
        fetch()
        self.__dict__.pop("data_files", None)  # Listed before the fetch, if at all.
        super().run()


class WholeSdist(sdist):
    def run(self) -> None:
        fetch()
        super().run()


class AllOrNone(build_ext):
    """The compiled modules call each other directly, so one cannot fall back to Python alone."""

    def build_extensions(self) -> None:
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(module.name)) for module in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


def lacks_compiler() -> bool:
    """Spares a long translation to C. Windows names no compiler, and finds out by trying."""
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    return os.name == "posix" and bool(command) and not shutil.which(command[0])


def extensions() -> list[Extension]:
    """Each engine module that has a .pxd file beside it."""
    if MODE == "pure" or (MODE != "strict" and lacks_compiler()):
        return []
    from Cython.Build import cythonize

    modules = [
        Extension(".".join(path.with_suffix("").parts[1:]), [path.with_suffix(".py").as_posix()])
        for path in sorted(Path("src").rglob("*.pxd"))
    ]
    # What every module would otherwise hold its own copy of. That saves most of the compiling.
    modules.append(Extension(SHARED, ["src/" + SHARED.replace(".", "/") + ".c"]))
    # The engine uses no negative index and divides no negative number. Bounds stay checked.
    directives = {"annotation_typing": False, "wraparound": False, "cdivision": True}
    directives["initializedcheck"] = False  # Each table is set in __init__, before any use.
    compiled: list[Extension] = cythonize(
        modules,
        build_dir="build/cython",
        include_path=["src"],
        language_level=3,
        compiler_directives=directives,
        shared_utility_qualified_name=SHARED,
        quiet=True,
    )
    for module in compiled:
        module.optional = MODE != "strict"
        module.extra_compile_args = [] if os.name == "nt" else ["-g0"]
    return compiled


setup(
    ext_modules=extensions(),
    cmdclass={"build_py": FetchFirst, "build_ext": AllOrNone, "sdist": WholeSdist},
    options={"build_ext": {"parallel": str(os.cpu_count() or 1)}},
)
