"""Walls that show a photo: measured on the rendered ink, and on the geometry."""

import io
import statistics
import zipfile

import pytest
import resvg_py
from cases import further
from checks import assert_refused, call
from clip_art import portrait
from maze_checks import GRIDS, Drawn, assert_route_is_clear
from PIL import Image, ImageOps
from shapely import LineString, MultiLineString

from hedgerow import HedgerowError, from_recipe, generate

MM = 72 / 25.4


@pytest.fixture
def photo(tmp_path):
    portrait().save(tmp_path / "face.jpg")
    return tmp_path / "face.jpg"


def from_afar(svg):
    """The maze's box as 18 by 24 greys."""
    xs, ys = zip(*[point for line in Drawn(svg, 0.1).lines("walls") for point in line], strict=True)
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=72, zoom=2, skip_system_fonts=True)
    box = [2 * side for side in (min(xs), min(ys), max(xs), max(ys))]
    return Image.open(io.BytesIO(png)).convert("L").resize((18, 24), Image.BOX, box).tobytes()


def likeness(svg):
    return statistics.correlation(
        list(from_afar(svg)), list(portrait().resize((18, 24), Image.BOX).tobytes())
    )


@pytest.mark.heavy
@pytest.mark.parametrize("grid", GRIDS[:3])
def test_from_afar_the_maze_is_the_photo(grid, photo):
    maze = generate(photo=photo, grid=grid, sheet=1)
    assert likeness(maze.to_svg()) > 0.85
    if grid == "square":
        assert abs(likeness(from_recipe(maze.recipe).to_svg())) < 0.3
        assert likeness(maze.to_svg(background="black")) > 0.85


@pytest.mark.heavy
def test_a_dull_photo_gets_its_contrast_back_and_a_turned_one_stands_up(tmp_path):
    exif = Image.Exif()
    exif[0x112] = 6
    dull = ImageOps.colorize(portrait(), "#303030", "#505050").rotate(90, expand=True)
    dull.save(tmp_path / "dull.jpg", exif=exif, quality=95)
    svg = generate(photo=tmp_path / "dull.jpg", sheet=1).to_svg()
    assert likeness(svg) > 0.85
    greys = from_afar(svg)
    assert max(greys) - min(greys) > 100


@pytest.mark.heavy
@pytest.mark.parametrize(
    "kind",
    [{"grid": grid} for grid in GRIDS]
    + [
        {"weave": 1},
        {"levels": 2},
        *further({"algorithm": "designed"}),
    ],
    ids=str,
)
def test_a_pencil_passes_through_any_maze(kind, photo):
    maze = generate(photo=photo, sheet=2, **kind)
    drawn = assert_route_is_clear(maze)
    # A stretch ends at a rail where it goes under a bridge.
    route = MultiLineString([line[1:-1] for line in drawn.lines("route") if len(line) > 3])
    for path in list(drawn.paths["walls"]):
        drawn.paths["one"] = [path]
        scale = float(path.get("transform").split("scale(")[1][:-1])
        nearest = min(route.distance(LineString(line)) for line in drawn.lines("one"))
        assert nearest - float(path.get("stroke-width")) * scale / 2 > 0.45 * MM


@pytest.mark.heavy
def test_it_is_a_look_for_any_maze_and_sizes_only_one_that_has_no_size(photo):
    fine = generate(photo=photo, sheet=4)
    assert fine.cells > 5000
    assert fine.width / fine.height == pytest.approx(3 / 4, abs=0.02)
    assert from_recipe(fine.recipe).to_svg(photo=photo) == fine.to_svg()
    assert generate(size="easy", photo=photo, sheet=4).recipe == "10x14/4"
    assert generate(photo=photo, paper="a3").cells > 2 * fine.cells
    assert_route_is_clear(generate(shape="heart", photo=photo, sheet=4))
    fine.save(photo.with_suffix(".json"))


@pytest.mark.heavy
def test_the_command_draws_the_same_also_in_workers(photo, tmp_path):
    svg = generate(20, 20, photo=photo, sheet=4).to_svg().encode()
    options = ["--photo", photo, "--size", "20x20", "--sheet", "4"]
    assert call("maze", *options, "-o", tmp_path / "one.svg").returncode == 0
    assert (tmp_path / "one.svg").read_bytes() == svg
    call(
        "maze", *options, "--count", "8", "--jobs", "2", "--format", "svg", "-o", tmp_path / "a.zip"
    )
    assert zipfile.ZipFile(tmp_path / "a.zip").read("maze-001.svg") == svg


def test_refusals(photo, tmp_path):
    Image.new("RGB", (90, 60), "teal").save(tmp_path / "flat.png")
    (tmp_path / "words.jpg").write_text("No photo")
    out = tmp_path / "maze.png"
    for options, words in [
        (["--photo", tmp_path / "flat.png"], "nearly all one tone"),
        (["--photo", tmp_path / "words.jpg"], "not a picture"),
        (["--photo", tmp_path / "none.jpg"], "none.jpg"),
        (["--photo", photo, "--style", "corridor"], "leave the style out"),
        (["--photo", photo, "--wall-thickness", "0.2"], "leave the wall thickness out"),
    ]:
        assert_refused(call("maze", *options, "-o", out), words)
    assert_refused(call("maze", "--photo", photo), "photo does not apply to text")
    assert not out.exists()
    portrait().save(out)
    before = out.read_bytes()
    assert call("maze", "--photo", out, "-o", out).returncode == 2
    with pytest.raises(HedgerowError):
        generate(9, 9).save(out, photo=out)
    assert out.read_bytes() == before
