"""Moves a file, link or folder. It overwrites nothing, and a kill at any point loses nothing."""

import errno
import filecmp
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def move(source: Path, destination: Path, tag: str) -> None:
    """Raises OSError if it cannot, and `source` is then whole.

    Between disks it copies, compares, and only then removes `source`. After a kill, call it again
    with the same `tag`, which names its temporary folders. That finishes the move, or tidies up.
    """
    for folder in source.parent, destination.parent:
        remove_leftovers(folder, tag)
    if not os.path.lexists(source):
        return
    if not os.path.lexists(destination):
        destination.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.rename(source, destination)
            return
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
        with temporary_path(destination.parent, tag) as copy:
            _copy(source, copy)
            if not os.path.lexists(destination):
                os.rename(copy, destination)
    if not is_identical(source, destination):
        raise FileExistsError(errno.EEXIST, f"{destination} is in the way")
    # In one step, so that half a folder is never taken for the whole.
    with temporary_path(source.parent, tag) as removed:
        os.rename(source, removed)


def is_identical(one: Path, other: Path) -> bool:
    """Whether two paths hold the same names, links and bytes."""
    kinds = {stat.S_IFMT(path.lstat().st_mode) for path in (one, other)}
    if kinds == {stat.S_IFLNK}:
        return os.readlink(one) == os.readlink(other)
    if kinds == {stat.S_IFDIR}:
        names = set(os.listdir(one))
        is_same_listing = names == set(os.listdir(other))
        return is_same_listing and all(is_identical(one / name, other / name) for name in names)
    filecmp.clear_cache()
    return kinds == {stat.S_IFREG} and filecmp.cmp(one, other, shallow=False)


@contextmanager
def temporary_path(folder: Path, tag: str) -> Iterator[Path]:
    """A free path in a hidden subfolder of `folder`. The subfolder is removed afterwards."""
    with tempfile.TemporaryDirectory(prefix=f".skillscan-{tag}-", dir=folder) as temporary:
        yield Path(temporary, "content")


def remove_leftovers(folder: Path, tag: str) -> None:
    """Removes the temporary paths that a killed process left."""
    for leftover in folder.glob(f".skillscan-{tag}-*"):
        shutil.rmtree(leftover, ignore_errors=True)


def _copy(source: Path, destination: Path) -> None:
    """Copies with modes, times and links, and waits until the bytes are on the disk."""
    mode = source.lstat().st_mode
    if stat.S_ISLNK(mode):
        destination.symlink_to(os.readlink(source))
        return
    if stat.S_ISDIR(mode):
        destination.mkdir()
        for child in source.iterdir():
            _copy(child, destination / child.name)
    elif stat.S_ISREG(mode):
        with source.open("rb") as old, destination.open("xb") as new:
            shutil.copyfileobj(old, new)
            new.flush()
            os.fsync(new.fileno())
    else:
        raise OSError(f"{source} is a pipe, socket or device, which cannot go to another disk")
    shutil.copystat(source, destination)
