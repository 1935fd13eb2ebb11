"""Finds the engine's modules that a page needs, and packs them for its worker."""

import ast
import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from posixpath import dirname

from .bytecode import compiled


class Modules:
    """The modules whose sources are given, by path, as `bytecode.engine_sources` gives them."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._bytecode = compiled(sources)
        self._paths = {_module_at(path): path for path in sources}

    def imported_with(self, names: Iterable[str]) -> set[str]:
        """The paths of some modules of the engine, and of all that is imported when they are."""
        return self._find(names, ever=False)

    def reached_from(self, names: Iterable[str]) -> set[str]:
        """The same, and all that any of their functions may import."""
        return self._find(names, ever=True)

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

    def _find(self, names: Iterable[str], ever: bool) -> set[str]:
        waiting = [f"hedgerow.engine.{name}" for name in names]
        if unknown := sorted(set(waiting) - self._paths.keys()):
            raise ImportError(f"No module named {unknown[0]}")
        found = set()
        while waiting:
            name = waiting.pop()
            path = self._paths.get(name)
            if not path or path in found:
                continue
            found.add(path)
            source, parent = self._sources[path], name.rpartition(".")[0]
            package = name if path.endswith("/__init__.py") else parent
            waiting.append(parent)
            waiting += [one for one, is_late in _imports(source, package) if ever or not is_late]
            # A package may import its own modules by name, as `tilings` does.
            if ever and name == package and "__import__(" in source:
                folder = dirname(path)
                waiting += [_module_at(one) for one in self._sources if dirname(one) == folder]
        return found


def _module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def _imports(source: str, package: str) -> list[tuple[str, bool]]:
    """Each name that a module imports, which may be no module's, and whether a function does."""
    return list(_imports_in(ast.parse(source), package, False))


def _imports_in(node: ast.AST, package: str, is_late: bool) -> Iterator[tuple[str, bool]]:
    inner: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            yield from ((one.name, is_late) for one in names)
        case ast.ImportFrom(module, names, level):
            origin = resolve_name("." * level + (module or ""), package)
            yield origin, is_late
            yield from ((f"{origin}.{one.name}", is_late) for one in names)
        case ast.If(test=ast.Constant(False)):
            inner = node.orelse
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            is_late = True
    for child in inner:
        if not isinstance(child, ast.expr):
            yield from _imports_in(child, package, is_late)
