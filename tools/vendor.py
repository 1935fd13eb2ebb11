"""Fetches other people's files, pinned in package.json, into src/hedgerow/vendor.

Our own drawings are converted with the art, and lie beside it.
"""

import json
import os
import shutil
import ssl
import subprocess
import unicodedata
from pathlib import Path

import art

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "src" / "hedgerow" / "vendor"
DRAWINGS = ROOT / "tools" / "drawings"

_ANDIKA = "@expo-google-fonts/andika"
# For each npm package, the files that Hedgerow ships.
FILES = {
    "@micropython/micropython-webassembly-pyscript": ("micropython.mjs", "micropython.wasm"),
    "dejavu-fonts-ttf": ("ttf/DejaVuSans.ttf", "ttf/DejaVuSans-Bold.ttf"),
    "@expo-google-fonts/rubik": ("500Medium/Rubik_500Medium.ttf", "700Bold/Rubik_700Bold.ttf"),
    "@expo-google-fonts/lora": ("500Medium/Lora_500Medium.ttf", "700Bold/Lora_700Bold.ttf"),
    "@expo-google-fonts/noto-naskh-arabic": (
        "500Medium/NotoNaskhArabic_500Medium.ttf",
        "700Bold/NotoNaskhArabic_700Bold.ttf",
    ),
    _ANDIKA: ("Andika_400Regular.ttf",),
    "@expo-google-fonts/noto-emoji": ("500Medium/NotoEmoji_500Medium.ttf",),
    "@resvg/resvg-wasm": ("index.mjs", "index_bg.wasm"),
    "harfbuzzjs": ("dist/index.mjs", "dist/harfbuzz.wasm"),
    "smol-toml": ("dist/index.cjs",),
    "uqr": ("dist/index.mjs",),
}
# A package's files that are called index get this name.
_STEMS = {"@resvg/resvg-wasm": "resvg", "harfbuzzjs": "harfbuzz", "smol-toml": "toml", "uqr": "uqr"}
# These lines make a module of a package whose only build in one file is for Node.js.
_AS_MODULE = (
    b"const module = { exports: {} }, exports = module.exports;\n",
    b"\nexport default module.exports;\n",
)
_HARFBUZZ_IMPORT = b'import createHarfBuzz from "./harfbuzz.js";'
ART = "@iconify-json/fluent-emoji-flat"
# A font's package has one licence for the font, and another for code that is not shipped.
_LICENCES = ("LICENSE_FONT", "LICENSE")
# These packages name the MIT licence without holding its text, which is ours too.
_HOLDERS = {
    "@micropython/micropython-webassembly-pyscript": "Damien P. George and MicroPython's authors",
    ART: "Microsoft Corporation",
}
_ANDIKA_HOLDER = (
    "Copyright (c) 2004-2022 SIL International (http://www.sil.org/)"
    ' with Reserved Font Names "Andika" and "SIL".'
)
# This one names its licence without holding its text.
_NOTICES = {
    "@resvg/resvg-wasm": "These files are unchanged, and are subject to the terms of the Mozilla"
    " Public License 2.0:\nhttps://mozilla.org/MPL/2.0/\n\n"
    "Their source is at https://github.com/yisibl/resvg-js\n"
}


class FetchError(Exception):
    """The packages could not be fetched."""


def fetch() -> None:
    if deno := shutil.which("deno"):
        command = [deno, "install", "--frozen", "--quiet"]
    elif npm := shutil.which("npm"):
        command = [npm, "install", "--ignore-scripts", "--no-package-lock", "--include=dev"]
    else:
        raise FetchError("neither deno nor npm is installed")
    environment = _trust() | {"NO_COLOR": "1"} | dict(os.environ)
    try:
        subprocess.run(
            command, cwd=ROOT, env=environment, check=True, timeout=600, stderr=subprocess.PIPE
        )
    except subprocess.CalledProcessError as error:
        raise FetchError(error.stderr.decode("ascii", "ignore").strip() or str(error)) from error
    except (OSError, subprocess.SubprocessError) as error:
        raise FetchError(str(error)) from error

    TARGET.mkdir(exist_ok=True)
    for stale in (*TARGET.glob("*.*js"), *TARGET.glob("scripts.json")):
        stale.unlink()
    notices = ["Hedgerow\n\n" + (ROOT / "LICENSE").read_text(encoding="utf-8")]
    for package, names in FILES.items():
        folder = ROOT / "node_modules" / package
        copies = [_copy_of(package, Path(name)) for name in names]
        for name, copy in zip(names, copies, strict=True):
            (TARGET / copy).write_bytes(_in_one_file(folder / name))
        notices.append(_notice(package, ", ".join(copies)))
    (TARGET / "characters.json").write_text(json.dumps(_kinds()), encoding="ascii")
    art.convert(ROOT / "node_modules" / ART / "icons.json", DRAWINGS, TARGET / "art")
    files = "art/ (Fluent Emoji), except the files marked is_own, which are Hedgerow's,"
    notices.append(_notice(ART, files))
    notices.append(_notice("fflate", "The unpacking of the one file's contents"))
    notices.append(_notice("rolldown", "The few lines that join the modules of a bundled script"))
    text = ("\n" + "=" * 80 + "\n\n").join(notices)
    (TARGET / "licences.txt").write_text(text, encoding="utf-8", newline="\n")


def _copy_of(package: str, path: Path) -> str:
    if not path.name.startswith("index"):
        return path.name
    return _STEMS[package] + path.suffix.replace(".cjs", ".mjs")


def _in_one_file(path: Path) -> bytes:
    """A page can try a failed import again under another address, but not that module's own."""
    content = path.read_bytes()
    if path.suffix == ".cjs":
        return content.join(_AS_MODULE)
    if content.startswith(_HARFBUZZ_IMPORT):
        return content.replace(_HARFBUZZ_IMPORT, path.with_name("harfbuzz.js").read_bytes())
    return content


def _kinds() -> list[tuple[int, str]]:
    """The table of engine/text/characters.py. A character newer than this Python is neutral."""
    table = [(0, "BN")]
    for code in range(0xF0001):
        is_mark = unicodedata.category(chr(code)).startswith("M")
        kind = "NSM" if is_mark else unicodedata.bidirectional(chr(code)) or "ON"
        if kind != table[-1][1]:
            table.append((code, kind))
    return table


def _trust() -> dict[str, str]:
    """Have deno and npm trust what the system and pip trust, for a network that inspects TLS."""
    trust = {"DENO_TLS_CA_STORE": "system,mozilla", "NODE_USE_SYSTEM_CA": "1"}
    named = [os.environ.get(name) for name in ("PIP_CERT", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")]
    for path in (*named, ssl.get_default_verify_paths().cafile):
        if path and Path(path).is_file():
            return trust | dict.fromkeys(("DENO_CERT", "NODE_EXTRA_CA_CERTS"), path)
    return trust


def _notice(package: str, files: str) -> str:
    folder = ROOT / "node_modules" / package
    version = json.loads((folder / "package.json").read_text(encoding="utf-8"))["version"]
    return f"{files}\nfrom {package} {version}\n\n{_licence(package, folder)}"


def _licence(package: str, folder: Path) -> str:
    if package in _NOTICES:
        return _NOTICES[package]
    if package == _ANDIKA:  # It lacks the font's licence, whose terms are the same as Lora's.
        terms = (folder.with_name("lora") / _LICENCES[0]).read_text(encoding="utf-8")
        return _ANDIKA_HOLDER + terms[terms.index("\n") :]
    if package not in _HOLDERS:
        name = next(name for name in _LICENCES if (folder / name).exists())
        return (folder / name).read_text(encoding="utf-8")
    terms = (ROOT / "LICENSE").read_text(encoding="utf-8").split("\n\n", 2)[2]
    return f"MIT License\n\nCopyright (c) {_HOLDERS[package]}\n\n{terms}"


if __name__ == "__main__":
    fetch()
