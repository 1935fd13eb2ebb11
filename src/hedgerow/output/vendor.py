"""Other people's files, which the build fetches: the page's Python runtime, fonts, art, jsPDF."""

from pathlib import Path

from ..engine.core.errors import HedgerowError

FOLDER = Path(__file__).parent.parent / "vendor"
FONT = "DejaVuSans.ttf"
BOLD_FONT = "DejaVuSans-Bold.ttf"
EMOJI_FONT = "NotoEmoji_500Medium.ttf"
# For each face of headings, its fonts in the order in which they are tried: regular, and bold.
FACE_FONTS = {
    "friendly": [("Rubik_500Medium.ttf", "Rubik_700Bold.ttf")],
    "elegant": [
        ("Lora_500Medium.ttf", "Lora_700Bold.ttf"),
        ("NotoNaskhArabic_500Medium.ttf", "NotoNaskhArabic_700Bold.ttf"),
    ],
}


def vendor_file(name: str) -> Path:
    path = FOLDER / name
    if not path.is_file():
        raise HedgerowError(
            f"{name} could not be fetched when Hedgerow was installed: install it again while"
            " online (on Alpine Linux or Windows on Arm, install Node.js first)"
        )
    return path


def vendor_text(name: str) -> str:
    return vendor_file(name).read_text(encoding="utf-8")
