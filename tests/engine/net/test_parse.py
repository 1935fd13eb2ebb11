"""Whatever a player pastes gives the board that it holds, or the true cause of its refusal."""

import json
from urllib.parse import quote

import probe
import pytest
from browser_engine import call_in_browser
from checks import assert_refused, call

from hedgerow import HedgerowError, net
from hedgerow.engine.net.parse import read_puzzle

TILES = "142763de6a4ed22cded412654"
ID, SOLUTION = f"5x5:{TILES}", "881dc37d6a1de829eb7422354"
WRAPPED = "e72bvc1deeva6ada2h12b8868v48v3"
TATHAM = "www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"
DEAL = net.deal(7, 7, deal=12).id


def save(game="Net", params="5x5", desc=TILES):
    records = {"SAVEFILE": "Simon Tatham's Portable Puzzle Collection", "VERSION": "1"}
    records |= {"GAME": game, "PARAMS": params, "CPARAMS": "9x9w", "SEED": "a:1:#", "DESC": desc}
    records |= {"UI": "O0,0;C2,2", "NSTATES": "2", "STATEPOS": "2", "MOVE": "C0,0"}
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records.items())


READ = [
    *[(f"{start}:{TILES}", ID) for start in ("5x5", "5", "5x5b0.5", "5a", "5X5B1", "٥×٥")],
    *[(f"{start}:{WRAPPED}", f"5x5w:{WRAPPED}") for start in ("5w", "5x5wb0.2a", "5x5b0.2w")],
    *[
        (f"{address}#{ID}", ID)
        for address in ("", f"https://{TATHAM}net.html", f"{TATHAM}net.html", "10.0.0.2:8000/play/")
    ],
    (f"{TATHAM}net.html#5x5%3a{TILES}", ID),
    (quote(f"https://{TATHAM}net.html#{ID}", safe=""), ID),
    ("https://example.org/?to=" + quote(f"https://example.org/#{quote(ID)}") + "&from=mail", ID),
    (f"I got 100% on <https://example.org/play/#{ID}>. And you?", ID),
    (f"Day #3, 100%: https://example.org/play/#{quote(ID)}", ID),
    (f"\ufeff“{ID}”.\r\n", ID),
    *[
        (name, DEAL)
        for name in ("7x7/12", "#7x7/12", "7X7/12/any/", "7 by 7/12", "example.org/play/#7x7%2F12")
    ],
    ("example.org/play/#" + quote("٧×٧/١٢"), DEAL),
    ("9x5w/3/hard", net.deal(9, 5, deal=3, wrap=True, grade="hard").id),
    *[(save().replace("\n", end), ID) for end in ("\n", "\r\n", " ", "")],
    (save(params="5x5w", desc=WRAPPED), f"5x5w:{WRAPPED}"),
    (save()[:-9], ID),
]
REFUSED = [
    *[(text, ["seed", None]) for text in ("5x5#12", "5#12", "5x5wb0.2#12", "5x5%2312")],
    *[(f"https://{TATHAM}net.html#5x5{mark}12", ["seed", None]) for mark in ("#", "%23")],
    *[(text, ["start", None]) for text in ("", "#", "example.org/play/", f"5x5q:{TILES}", "%ff")],
    (f"{TATHAM}netslide.html#{ID}", ["game", None]),
    (f"{TATHAM}loopy.html#5x5t0:a2b", ["game", None]),
    (save(game="Netslide"), ["game", None]),
    (save()[:90], ["save", None]),
    (save().replace(TILES, TILES + "1"), ["save", None]),
    (save().replace("PARAMS  :3:5x5\n", ""), ["save", None]),
    (save().split(TILES)[0] + TILES[:9], ["short", None]),
    ("2:12g4", ["character", 5]),
    ("2x2b0.5:12g4", ["character", 11]),
    ("2x2:12%4", ["character", 7]),
    ("201:1", ["size", None]),
]


@pytest.mark.parametrize(("text", "expected"), READ + REFUSED, ids=lambda value: ascii(value)[:40])
def test_what_is_pasted(text, expected):
    assert probe.pasted(text) == expected


def test_the_browser_reads_the_same(new_page, server):
    calls = json.dumps([["probe", "pasted", text] for text, _ in READ + REFUSED])
    answers = json.loads(call_in_browser(new_page(), server, calls))
    assert answers == [expected for _, expected in READ + REFUSED]


def test_a_caller_sets_its_own_limits():
    with pytest.raises(HedgerowError, match="1 to 4 cells"):
        read_puzzle(save(), 4)
    name = read_puzzle("#300x9w/12/hard")
    assert vars(name) == {
        "width": "300",
        "height": "9",
        "wrap": True,
        "number": "12",
        "grade": "hard",
        "grid": "square",
        "shape": "",
    }


def test_the_library_takes_them_all():
    assert net.solve(f"{TATHAM}net.html#5:{TILES}") == net.Answer(ID, 1, SOLUTION)
    assert net.hint("7x7/12") == net.hint(DEAL)
    for name, words in [("7x7/0", "deal number"), ("7x2/1", "height"), ("7x7/1/hex", "grade")]:
        with pytest.raises(HedgerowError, match=words):
            net.solve(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_files_and_pipes(tmp_path, monkeypatch, encoding):
    path = tmp_path / "games"
    path.write_text(f"#{ID}\n\n{save()}{save()}\n7x7/12\n{save()}", encoding, newline="\r\n")
    expected = [SOLUTION] * 3 + [net.solve(DEAL).solution, SOLUTION]
    assert call("net", "solve", path, ID).stdout.split() == [*expected, SOLUTION]
    with path.open() as source:
        monkeypatch.setattr("sys.stdin", source)
        assert call("net", "solve").stdout.split() == expected


def test_the_command_names_the_place_of_a_fault(tmp_path):
    path = tmp_path / "game.sav"
    assert_refused(call("net", "solve", str(path)), "cannot read")
    path.write_text("\n")
    assert_refused(call("net", "solve", str(path)), "is empty")
    path.write_text("\n" + save(game="Mines"))
    assert_refused(call("net", "solve", str(path)), "line 2: the save file is of 'Mines'")
