"""Finds the engine's modules that a page needs, and packs them for its worker."""

import inspect
import json
from collections.abc import Iterable
from modulefinder import Module, ModuleFinder
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType

from .bytecode import compiled


class Modules:
    """The modules whose sources are given, by path, as `bytecode.engine_sources` gives them."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._bytecode = compiled(sources)

    def imported_with(self, names: Iterable[str]) -> set[str]:
        """The paths of some modules of the engine, and of all that is imported when they are."""
        return self._find(_AtOnce, names)

    def reached_from(self, names: Iterable[str]) -> set[str]:
        """The same, and all that any of their functions may import."""
        return self._find(_Ever, names)

    def bundle(self, paths: Iterable[str]) -> bytes:
        """JSON that has each file by its path, with a character for each of its bytes.

        Any web host compresses JSON, and this form compresses better than Base64.
        """
        files = {}
        for path in sorted(paths):
            if path in self._bytecode:
                files[path.removesuffix(".py") + ".mpy"] = self._bytecode[path].decode("latin-1")
            else:
                files[path] = self._sources[path].encode().decode("latin-1")
        return json.dumps(files, ensure_ascii=False).encode()

    def _find(self, kind: type[ModuleFinder], names: Iterable[str]) -> set[str]:
        # In the installed package, the finder would meet Cython's files, which it cannot read.
        with TemporaryDirectory() as folder:
            for path, source in self._sources.items():
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_bytes(source.encode())
            finder = kind([folder])
            for name in names:
                finder.import_hook(f"hedgerow.engine.{name}")
        stems = {name.replace(".", "/") for name in finder.modules}
        paths = {stem + end for stem in stems for end in (".py", "/__init__.py")}
        return paths & self._sources.keys()


class _AtOnce(ModuleFinder):
    """Leaves out the imports inside functions."""

    def scan_code(self, co: CodeType, m: Module) -> None:
        if not co.co_flags & inspect.CO_OPTIMIZED:
            super().scan_code(co, m)


class _Ever(ModuleFinder):
    """Takes every module of a package that imports its own modules by name, as `tilings` does."""

    def scan_code(self, co: CodeType, m: Module) -> None:
        super().scan_code(co, m)
        if "__import__" in co.co_names and vars(m)["__path__"]:
            self.ensure_fromlist(m, ["*"])
