"""Sets up this checkout and runs it. Needs nothing but Python 3.11 or later.

python dev.py serve [OPTION ...]    open the page
python dev.py check [PYTEST ARG]    run the checks, browser tests included; --thorough adds more
python dev.py quick [PYTEST ARG]    run the quick ones: no browser, server or build
python dev.py hedgerow ARG ...      run the command
python dev.py python ARG ...        run Python with Hedgerow installed
"""

import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0

# Programs that the tests drive, and the Debian package of each.
PROGRAMS = {
    "chromium-headless-shell": "chromium-headless-shell",  # It opens a page in half the time.
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "pg_ctlcluster": "postgresql",
    "tmxrasterizer": "tiled",
    "sgt-net": "sgt-puzzles",
    "openscad": "openscad",
}
# The same for other files.
FILES = {
    "/usr/share/color/icc/ghostscript/default_cmyk.icc": "libgs-common",
    "/usr/share/hunspell/en_US.dic": "hunspell-en-us",
    "/usr/share/doc/libhunspell-1.7-0": "libhunspell-1.7-0",
}
# The checks that run beside pytest.
TOOLS = [
    "mypy",
    "ruff check",
    "ruff format --check",
    "lint-imports --no-cache --no-logo",
    "deno fmt --check --quiet",
    "deno lint --quiet",
    "deno check --quiet src/hedgerow/web",
    "deno test --quiet --reporter=dot tests/web",
]


def run(*command: str, cwd: "Path | None" = ROOT) -> None:
    """Run a command, and stop if it fails."""
    code = subprocess.call(command, cwd=cwd)
    if code:
        sys.exit(code)


def install(extras: str = "") -> None:
    """Install into .venv, again whenever something that the build reads has changed."""
    headers = sorted((ROOT / "src").rglob("*.pxd"))
    inputs = [ROOT / name for name in ("pyproject.toml", "setup.py", "deno.lock")]
    converters = ("vendor", "art", "facing", "line_art", "touches")
    inputs += [ROOT / f"tools/{name}.py" for name in converters]
    inputs += sorted((ROOT / "tools/drawings").glob("*.svg"))
    inputs += headers + [header.with_suffix(".py") for header in headers]
    if not extras and not shutil.which("deno") and not shutil.which("node"):
        inputs += sorted((ROOT / "src").rglob("*.js"))  # Only the build can then bundle them.
    contents = [path.name.encode() + path.read_bytes() for path in inputs]
    digest = hashlib.sha256(b"".join(contents)).hexdigest()
    stamp = VENV / "installed.txt"
    fetched = (ROOT / "src/hedgerow/vendor/licences.txt").exists()
    enough = [digest + wider for wider in (extras, extras or "[solve]", "[dev]")]
    if fetched and stamp.exists() and stamp.read_text() in enough:
        return
    print("Setting up in .venv. This takes a minute or two.", file=sys.stderr, flush=True)
    if not stamp.exists():
        run(sys.executable, "-m", "venv", str(VENV))
    options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    run(PYTHON, "-m", "pip", "install", *options, "-e", "." + extras)
    stamp.write_text(digest + extras)


def missing_programs() -> "list[str]":
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games"])
    missing = [package for name, package in PROGRAMS.items() if not shutil.which(name, path=path)]
    return missing + [package for name, package in FILES.items() if not Path(name).exists()]


def install_programs() -> None:
    """As root on Debian, install what the tests drive."""
    release = Path("/etc/os-release")
    if missing_programs() and IS_ROOT and release.exists() and "\nID=debian" in release.read_text():
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        options = ["-qq", "--yes", "--no-install-recommends", "-oDpkg::Options::=--force-unsafe-io"]
        run("apt-get", "install", *options, *missing_programs())


def check(arguments: "list[str]") -> None:
    if os.environ.get("CI"):
        os.environ["HEDGEROW_BUILD"] = "strict"
    with ThreadPoolExecutor() as pool:
        programs = pool.submit(install_programs)
        install("[dev]")
        programs.result()
    has_chromium = os.environ.get("HEDGEROW_CHROMIUM") or shutil.which("chromium")
    if "chromium-headless-shell" in missing_programs() and not has_chromium:
        run(PYTHON, "-m", "playwright", "install", *["--with-deps"] * IS_ROOT, "chromium")
    run_checks(["--numprocesses=3", *arguments])  # Some tests wait, so two cores feed three.


def quick(arguments: "list[str]") -> None:
    install("[dev]")
    run_checks(["--numprocesses=auto", "-m", "not heavy", *arguments])


def run_checks(arguments: "list[str]") -> None:
    """Run the tools and pytest side by side. What the tools found is told last."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python hundreds of times.
    pytest = [PYTHON, "-m", "pytest"]
    with ThreadPoolExecutor() as pool:
        findings = pool.map(findings_of, TOOLS)
        if not (ROOT / ".pytest_cache").exists():
            # This compiles once what each of pytest's workers would otherwise compile for itself.
            subprocess.run([*pytest, "--collect-only"], cwd=ROOT, capture_output=True, check=False)
        code = subprocess.call([*pytest, "--dist=worksteal", *arguments], cwd=ROOT)
    sys.exit("".join(findings) or code)


def findings_of(tool: str) -> str:
    """What a tool said if it failed, or else nothing."""
    name, *options = tool.split()
    command = [shutil.which(name) or name, *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    output = (done.stdout + done.stderr).decode(errors="replace")
    return f"\n{tool} failed:\n{output}" if done.returncode else ""


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Hedgerow needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    task, *arguments = sys.argv[1:] or [""]
    commands = {"serve": ["-m", "hedgerow", "serve"], "hedgerow": ["-m", "hedgerow"], "python": []}
    if task == "check":
        check(arguments)
    elif task == "quick":
        quick(arguments)
    elif task in commands:
        install("" if task == "serve" else "[solve]")
        run(PYTHON, *commands[task], *arguments, cwd=None)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
