"""Compiles and caches the built-in YARA rules and the user's."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import yara_x

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.analyzers.plugins import stat_hash
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.decoding import read_user_file

_BUILT_IN_FILE = Path(__file__).with_name("built_in.yar")


@cache
def built_in_signatures() -> yara_x.Rules:
    """Returns the built-in rules.

    They are cached on disk, since loading them is 15 times faster than compiling them.
    """
    stored = disk_cached(
        "signatures", stat_hash([_BUILT_IN_FILE, Path(yara_x.__file__)]), _serialize_built_in
    )
    try:
        return yara_x.Rules.deserialize_from(io.BytesIO(stored))
    except (OSError, ValueError):
        return yara_x.Rules.deserialize_from(io.BytesIO(_serialize_built_in()))


def _serialize_built_in() -> bytes:
    buffer = io.BytesIO()
    _compile({_BUILT_IN_FILE.name: _BUILT_IN_FILE}, _BUILT_IN_FILE.parent).serialize_into(buffer)
    return buffer.getvalue()


def user_signatures(folder: Path) -> yara_x.Rules:
    """Compiles the .yar and .yara files under a folder.

    A missing folder or a broken rule raises `ScanError`, so this also validates them before a scan.
    """
    if not folder.is_dir():
        raise ScanError(f"{folder}: there is no such folder of YARA rules")
    return _compile_folder(folder, stat_hash([folder]))


@lru_cache(maxsize=1)
def _compile_folder(folder: Path, version: str) -> yara_x.Rules:
    """Compiles a folder's rules. `version` is only a cache key, which changes with any edit."""
    paths = sorted(p for p in folder.rglob("*") if p.suffix.lower() in (".yar", ".yara"))
    if not paths:
        raise ScanError(f"{folder}: the folder holds no .yar or .yara files")
    return _compile({path.relative_to(folder).as_posix(): path for path in paths}, folder)


def _compile(namespaces: Mapping[str, Path], folder: Path) -> yara_x.Rules:
    # Most published rules were written for classic YARA, whose regex syntax is looser.
    compiler = yara_x.Compiler(relaxed_re_syntax=True)
    compiler.add_include_dir(str(folder))
    for namespace, path in namespaces.items():
        compiler.new_namespace(namespace)
        try:
            compiler.add_source(read_user_file(path), origin=str(path))
        except yara_x.CompileError:
            error = compiler.errors()[0]
            label = error["labels"][0]
            where = f"{label['code_origin'] or path}:{label['line']}"
            raise ScanError(f"{where}: {error['title']}: {label['text']}") from None
    return compiler.build()
