"""Compiles YARA rules: our own, and the user's."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import yara_x

from skillscan_tui.analyzers.disk_cache import disk_cached
from skillscan_tui.analyzers.plugins import stamp
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.text.decoding import read_user_file

_BUILT_IN = Path(__file__).with_name("built_in.yar")


@cache
def built_in() -> yara_x.Rules:
    """Loading compiled rules takes a fifteenth of the time that compiling them does."""
    stored = disk_cached("signatures", stamp([_BUILT_IN, Path(yara_x.__file__)]), _serialized)
    try:
        return yara_x.Rules.deserialize_from(io.BytesIO(stored))
    except (OSError, ValueError):
        return yara_x.Rules.deserialize_from(io.BytesIO(_serialized()))


def _serialized() -> bytes:
    buffer = io.BytesIO()
    _compile({_BUILT_IN.name: _BUILT_IN}, _BUILT_IN.parent).serialize_into(buffer)
    return buffer.getvalue()


def user_rules(folder: Path) -> yara_x.Rules:
    """The .yar and .yara files under a folder.

    A missing folder or a broken rule raises `ScanError`, so this also checks them up front.
    """
    if not folder.is_dir():
        raise ScanError(f"{folder}: there is no such folder of YARA rules")
    return _folder_rules(folder, stamp([folder]))


@lru_cache(maxsize=1)
def _folder_rules(folder: Path, version: str) -> yara_x.Rules:
    """`version` makes an edit miss the cache."""
    paths = sorted(p for p in folder.rglob("*") if p.suffix.lower() in (".yar", ".yara"))
    if not paths:
        raise ScanError(f"{folder}: the folder holds no .yar or .yara files")
    return _compile({path.relative_to(folder).as_posix(): path for path in paths}, folder)


def _compile(namespaces: Mapping[str, Path], folder: Path) -> yara_x.Rules:
    # Relaxed, because most published rules were written for the older YARA.
    compiler = yara_x.Compiler(relaxed_re_syntax=True)
    compiler.add_include_dir(str(folder))
    for namespace, path in namespaces.items():
        compiler.new_namespace(namespace)
        try:
            compiler.add_source(read_user_file(path), origin=str(path))
        except yara_x.CompileError:
            fault = compiler.errors()[0]
            label = fault["labels"][0]
            where = f"{label['code_origin'] or path}:{label['line']}"
            raise ScanError(f"{where}: {fault['title']}: {label['text']}") from None
    return compiler.build()
