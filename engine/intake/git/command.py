"""Runs git so that it asks nothing, and runs nothing that a repository configures."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.process_tree import kill_tree
from skillscan_tui.engine.text.escaping import one_line

_CONFIG = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "core.untrackedCache=false",
    "core.askPass=",
    "gc.auto=0",
    "maintenance.auto=false",
    "fetch.unpackLimit=1",
    "fetch.recurseSubmodules=false",
)
_ENVIRONMENT = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_HTTP_LOW_SPEED_LIMIT": "1",
    "GIT_HTTP_LOW_SPEED_TIME": "60",
    "LC_ALL": "C",
}
# The user's own set-up. The other variables point at a repository, as they do inside a hook.
_KEPT = ("GIT_SSH", "GIT_SSL_", "GIT_CONFIG_", "GIT_EXEC_PATH", "GIT_PROXY_")
_MAX_OUTPUT = 64 * 2**20
_TICK_SECONDS = 0.05


class GitError(ScanError):
    """Git failed. The message is its own."""


def git(
    folder: str,
    *arguments: str,
    protocols: str = "none",
    stdin: bytes = b"",
    max_output: int = _MAX_OUTPUT,
    tick: Callable[[], None] = lambda: None,
) -> bytes:
    """Its output. `tick` is called while it runs, and ends it by raising."""
    options = [word for setting in _CONFIG for word in ("-c", setting)]
    command = [_program(), "--no-pager", "-C", folder, *options, *arguments]
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as errors,
    ):
        source.write(stdin)
        source.seek(0)
        # In a session of its own it has no terminal to prompt on.
        process = subprocess.Popen(
            command,
            stdin=source,
            stdout=out,
            stderr=errors,
            env=_environment(protocols),
            start_new_session=True,
        )
        try:
            while process.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_TICK_SECONDS)
                tick()
                if max(os.fstat(file.fileno()).st_size for file in (out, errors)) > max_output:
                    raise GitError("the repository is too large to list")
        finally:
            _end(process)
        if process.returncode:
            errors.seek(0)
            raise GitError(_cause(errors.read(4096).decode("utf-8", "replace")))
        out.seek(0)
        return out.read()


def records(output: bytes) -> list[tuple[list[str], str]]:
    """The fields and the path of each line of `ls-tree -z` or `ls-files --stage -z`."""
    lines = (line.partition(b"\t") for line in output.split(b"\0") if line)
    return [(fields.decode().split(), os.fsdecode(path)) for fields, _, path in lines]


def _program() -> str:
    """Never from the current folder, which may be the one under review."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for folder in filter(os.path.isabs, os.get_exec_path()):
        if os.path.isfile(path := os.path.join(folder, name)) and os.access(path, os.X_OK):
            return path
    raise GitError("git is not installed")


def _environment(protocols: str) -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(_KEPT)}
    return kept | _ENVIRONMENT | {"GIT_ALLOW_PROTOCOL": protocols}


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        kill_tree(process.pid)
        process.wait()


def _cause(errors: str) -> str:
    lines = [line for line in errors.splitlines() if line.strip()]
    causes = [line for line in lines if not line.lower().startswith(("warning:", "hint:"))]
    return one_line((causes or ["git failed"])[0]).removeprefix("fatal: ")
