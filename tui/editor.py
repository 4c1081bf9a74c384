"""Opens a file at a line in the user's editor."""

import asyncio
import os
import shlex
import signal
from pathlib import Path

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.programs import find_program, program_environment

_DEFAULT_EDITORS = ("nano", "vi", "notepad")
_TAKE_GOTO_FLAG = {"code", "code-insiders", "codium", "cursor", "windsurf"}
_TAKE_PATH_COLON_LINE = {"subl", "zed", "hx", "helix"}
_TAKE_LINE_FLAG = {"idea", "pycharm", "kate"}
_TAKE_NO_LINE = {"notepad", "open", "xdg-open"}


def editor_command(path: Path, line: int) -> list[str]:
    """The command that opens `path` at `line` in $VISUAL or $EDITOR.

    `path` must be absolute, so that the editor cannot take it for an option.
    """
    setting = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    setting = setting or next(filter(find_program, _DEFAULT_EDITORS), "")
    if not setting:
        raise ScanError("Set $VISUAL or $EDITOR to your editor, then start again.")
    try:
        words = [word.strip('"') for word in shlex.split(setting, posix=os.name == "posix")]
    except ValueError as error:
        raise ScanError(f"Cannot read the editor setting {setting!r}: {error}.") from None
    program = find_program(words[0])
    if program is None:
        raise ScanError(f"Your editor, {words[0]}, was not found. Name it by its absolute path.")
    return [program, *words[1:], *_file_arguments(Path(words[0]).stem.lower(), path, line)]


async def run_editor(command: list[str]) -> str:
    """Wait for the editor, and return an error message or "".

    It returns errors instead of raising them, because the app is suspended while it runs.
    """
    name = Path(command[0]).name
    # Ignore ctrl+c while the editor has the terminal.
    ours = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        print(f"Waiting for {name} to close the file…", flush=True)
        process = await asyncio.create_subprocess_exec(*command, env=program_environment())
        code = await process.wait()
    except OSError as error:
        return f"Cannot start {name}: {error.strerror}."
    finally:
        signal.signal(signal.SIGINT, ours)
    return f"{name} ended with code {code}." if code else ""


def _file_arguments(editor: str, path: Path, line: int) -> list[str]:
    if editor in _TAKE_GOTO_FLAG:
        return ["--goto", f"{path}:{line}"]
    if editor in _TAKE_PATH_COLON_LINE:
        return [f"{path}:{line}"]
    if editor in _TAKE_LINE_FLAG:
        return ["--line", str(line), str(path)]
    return [str(path)] if editor in _TAKE_NO_LINE else [f"+{line}", str(path)]
