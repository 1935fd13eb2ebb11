"""No SVG ends or holds up the process that reads it."""

import base64
import subprocess
import sys

import pytest
from clip_art import chick, encoded, on

from hedgerow import HedgerowError, generate
from hedgerow.library import decoding

DISC = '<circle cx="12" cy="12" r="8"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>'.encode()


def nested(depth):
    return "<g>" * depth + DISC + "</g>" * depth


def multiplied(definition, reference, times, levels):
    """Each level refers so many times to the one before."""
    bodies = [DISC] + [reference.format(level) * times for level in range(levels)]
    return "<defs>{}</defs>{}".format(
        "".join(definition.format(level, body) for level, body in enumerate(bodies)),
        reference.format(levels),
    )


def used(times, levels):
    return multiplied('<g id="a{}">{}</g>', '<use href="#a{}"/>', times, levels)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (nested(300), "128 deep"),
        (used(6, 9), "50,000 copies"),
        (f"<filter>{'<feOffset/>' * 5001}</filter>", "5,000 steps"),
        (" " * 20_000_000, "20,000,000 bytes"),
    ],
    ids=["nesting", "use", "filters", "size"],
)
def test_each_limit_is_named(body, cause):
    with pytest.raises(HedgerowError, match=f"over the limit of {cause}"):
        decoding.decoded(svg(body))


@pytest.mark.parametrize("body", [nested(120), used(3, 3), f'<g id="a">{DISC}<use href="#a"/></g>'])
def test_within_the_limits_it_is_painted(body, monkeypatch):
    monkeypatch.setattr(decoding, "_SVG_SIDE", 100)
    assert decoding.decoded(svg(body)).getpixel((50, 50)) == (0, 0, 0, 255)


@pytest.mark.heavy
@pytest.mark.parametrize(
    "body",
    [
        '<filter id="f"><feMorphology radius="6"/></filter><g filter="url(#f)">' + DISC + "</g>",
        multiplied(
            '<mask id="a{}">{}</mask>', '<path d="M0 0h24v24z" fill="#fff" mask="url(#a{})"/>', 6, 9
        ),
        '<image width="24" height="24" href="data:image/svg+xml;base64,'
        + base64.b64encode(svg(used(8, 5))).decode()
        + '"/>',
    ],
    ids=["filter", "masks", "use within an image"],
)
def test_what_no_count_tells_is_stopped_all_the_same(body, monkeypatch):
    monkeypatch.setattr(decoding, "_SVG_SECONDS", 1)
    with pytest.raises(HedgerowError, match=r"limit of 1 seconds|stopped its painter"):
        decoding.decoded(svg(body))


@pytest.mark.heavy
def test_a_script_with_no_main_guard_runs_once(tmp_path):
    (tmp_path / "a.svg").write_bytes(svg(DISC))
    (tmp_path / "a.py").write_text("import hedgerow; print(1); hedgerow.generate(picture='a.svg')")
    done = subprocess.run([sys.executable, "a.py"], cwd=tmp_path, capture_output=True, check=True)
    assert done.stdout.split() == [b"1"]


@pytest.mark.heavy
def test_art_is_painted_as_large_as_it_is_wanted():
    assert decoding.decoded(svg(DISC), 2000, is_art=True).size == (2000, 2000)


def test_a_bigtiff_is_a_picture():
    content = encoded(on(chick(), "white"), "TIFF", big_tiff=True)
    assert content.startswith(b"II+")
    assert decoding.decoded(content).convert("RGB").tobytes() == on(chick(), "white").tobytes()


def test_a_pdf_in_plain_text_is_no_mask(tmp_path):
    (tmp_path / "a.pdf").write_text("%PDF-1.4\n1 0 obj <</Name /A#20B#20C>> endobj\n")
    with pytest.raises(HedgerowError, match="not a PNG, a JPEG or a text file"):
        generate(mask=tmp_path / "a.pdf")
