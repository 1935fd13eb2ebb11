"""The program that paints one SVG as a PNG, from standard input to standard output.

A few lines of SVG can crash resvg, or keep it busy for hours, and no list of such files is
complete. So it runs in a process of its own, which `decoding` ends when its time is up. The counts
here only tell the usual causes sooner. It is run by its path, and imports nothing of Hedgerow.
"""

from __future__ import annotations

import json
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree import ElementTree

REFUSED = 65  # The exit code with which standard output has the cause, and no PNG.
_MOST_MEMORY = 2_000_000_000
_DEEPEST = 128
_MOST_COPIES = 50_000
_MOST_FILTER_STEPS = 5_000
_STACK = 64 << 20  # resvg recurses in large frames, and a main thread on Windows has 1 MB.


class _Refused(Exception):
    pass


def _painted(svg: str | bytes, options: dict[str, Any]) -> bytes:
    """Links that lead out of the file are removed, since resvg would open them."""
    import resvg_py

    root = ElementTree.fromstring(svg.lstrip())
    for element in root.iter():
        for name, value in element.items():
            if _local(name) == "href" and not _is_inward(element.tag, value):
                del element.attrib[name]
    _check_counts(root)
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    return bytes(resvg_py.svg_to_bytes(ElementTree.tostring(root, "unicode"), **options))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _is_inward(tag: str, link: str) -> bool:
    """An image takes anything but well-formed data for the name of a file, even if it has a #."""
    if _local(tag) in ("image", "feImage"):
        return re.match(r"data:[\w/+;=.-]*,", link) is not None
    return link.startswith("#")


def _check_counts(root: ElementTree.Element) -> None:
    elements = list(root.iter())
    by_link = {f"#{element.get('id')}": element for element in elements}
    way: list[ElementTree.Element] = []

    @cache
    def painted_for(element: ElementTree.Element) -> int:
        """How many elements it stands for. resvg passes over one that uses itself."""
        if element in way:
            return 0
        if len(way) > _DEEPEST:
            raise _Refused(f"nests its elements over the limit of {_DEEPEST} deep")
        parts = list(element)
        if _local(element.tag) == "use":
            links = [link for name, link in element.items() if _local(name) == "href"]
            parts += [by_link[link] for link in links[:1] if link in by_link]
        way.append(element)
        count = 1 + sum(map(painted_for, parts))
        way.pop()
        return count

    if painted_for(root) - len(elements) > _MOST_COPIES:
        raise _Refused(f"repeats its elements by <use> over the limit of {_MOST_COPIES:,} copies")
    if sum(len(one) for one in elements if _local(one.tag) == "filter") > _MOST_FILTER_STEPS:
        raise _Refused(f"has filters over the limit of {_MOST_FILTER_STEPS:,} steps")


def _limit(seconds: int) -> None:
    """Where the system can, it bounds the memory, and ends a painter whose parent was killed."""
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_DATA: _MOST_MEMORY,
            resource.RLIMIT_CPU: 2 * seconds,
        }
        for kind, most in limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def _main(seconds: int, is_utf8: bool, options: dict[str, Any]) -> int:
    _limit(seconds)
    svg = sys.stdin.buffer.read()
    threading.stack_size(_STACK)
    try:
        with ThreadPoolExecutor(1) as thread:
            png = thread.submit(_painted, svg.decode() if is_utf8 else svg, options).result()
    except _Refused as refusal:
        sys.stdout.write(f"{refusal}: save it as a PNG")
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError):
        sys.stdout.write("is damaged or cut short: save it again")
    else:
        sys.stdout.buffer.write(png)
        return 0
    return REFUSED


if __name__ == "__main__":
    sys.exit(_main(*json.loads(sys.argv[1])))
