"""Runs git hardened: it never prompts, and never runs a program that a repository configures."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.programs import find_program, kill_tree, program_environment
from skillscan_tui.engine.storage.disk_errors import DISK_FULL, QUOTA_FULL, full_disk_cause
from skillscan_tui.engine.text.escaping import one_line

_HARDENED_CONFIG = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "core.untrackedCache=false",
    "core.askPass=",
    "gc.auto=0",
    "maintenance.auto=false",
    "fetch.unpackLimit=1",
    "fetch.recurseSubmodules=false",
)
_HARDENED_ENVIRONMENT = {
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
# The GIT_ variables that are passed on, because they hold the user's own configuration. The others
# are dropped: they may point at another repository, as they do inside a hook.
_INHERITED_PREFIXES = ("GIT_SSH", "GIT_SSL_", "GIT_CONFIG_", "GIT_EXEC_PATH", "GIT_PROXY_")
_PLAIN_CAUSES = {
    "No space left on device": DISK_FULL,
    "Disk quota exceeded": QUOTA_FULL,
    # A host asks for a login for a missing repository too, so as not to reveal private ones.
    "could not read Username": "there is no such repository, or it needs a login",
}
_MAX_OUTPUT_BYTES = 64 * 2**20
_POLL_SECONDS = 0.05


class GitError(ScanError):
    """Git failed or could not be run. The message is usually git's own."""


def run_git(
    folder: str,
    *arguments: str,
    protocols: str = "none",
    stdin: bytes = b"",
    max_output: int = _MAX_OUTPUT_BYTES,
    on_poll: Callable[[], None] = lambda: None,
) -> bytes:
    """Runs git in `folder` and returns its standard output. Raises GitError if it fails.

    `protocols` lists the transports that git may use, separated by colons. `on_poll` is called
    repeatedly while git runs, and can abort it by raising.
    """
    options = [word for setting in _HARDENED_CONFIG for word in ("-c", setting)]
    command = [_find_git(), "--no-pager", "-C", folder, *options, *arguments]
    with (
        tempfile.TemporaryFile() as input_file,
        tempfile.TemporaryFile() as output_file,
        tempfile.TemporaryFile() as error_file,
    ):
        input_file.write(stdin)
        input_file.seek(0)
        # In a new session git has no controlling terminal, so it cannot prompt.
        process = subprocess.Popen(
            command,
            stdin=input_file,
            stdout=output_file,
            stderr=error_file,
            env=_build_environment(protocols),
            start_new_session=True,
        )
        try:
            while process.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                on_poll()
                if (
                    max(os.fstat(file.fileno()).st_size for file in (output_file, error_file))
                    > max_output
                ):
                    raise GitError("the repository is too large to list")
        finally:
            _kill_if_running(process)
        if process.returncode:
            error_file.seek(0)
            raise GitError(_error_message(error_file.read(4096).decode("utf-8", "replace")))
        output_file.seek(0)
        return output_file.read()


def parse_listing(output: bytes) -> list[tuple[list[str], str]]:
    """Splits the output of `ls-tree -z` or `ls-files --stage -z` into (fields, path) pairs.

    The fields of ls-tree are mode, type, object id and, with -l, size. Those of ls-files are mode,
    object id and stage.
    """
    lines = (line.partition(b"\t") for line in output.split(b"\0") if line)
    return [(fields.decode().split(), os.fsdecode(path)) for fields, _, path in lines]


def _find_git() -> str:
    # Never a batch file, whose arguments a shell would interpret.
    if path := find_program("git.exe" if sys.platform == "win32" else "git"):
        return path
    raise GitError("git is not installed")


def _build_environment(protocols: str) -> dict[str, str]:
    inherited = {
        k: v
        for k, v in program_environment().items()
        if not k.startswith("GIT_") or k.startswith(_INHERITED_PREFIXES)
    }
    return inherited | _HARDENED_ENVIRONMENT | {"GIT_ALLOW_PROTOCOL": protocols}


def _kill_if_running(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        kill_tree(process.pid)
        process.wait()


def _error_message(stderr: str) -> str:
    """Picks the line of git's standard error that explains the failure."""
    lines = [line for line in stderr.splitlines() if line.strip()]
    for phrase, cause in _PLAIN_CAUSES.items():
        if any(phrase in line and not line.startswith("remote:") for line in lines):
            return cause
    # Standard error is a temporary file, so a full disk loses the message.
    if cause := full_disk_cause(Path(tempfile.gettempdir())):
        return cause
    causes = [line for line in lines if not line.lower().startswith(("warning:", "hint:"))]
    return one_line((causes or ["git failed"])[0]).removeprefix("fatal: ")
