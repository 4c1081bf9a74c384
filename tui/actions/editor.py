"""Opens a file at a line in the user's editor."""

import asyncio
import os
import shlex
import shutil
import signal
from pathlib import Path

from skillscan_tui.engine.errors import ScanError

_FALLBACKS = ("nano", "vi", "notepad")
_GOTO = {"code", "code-insiders", "codium", "cursor", "windsurf"}
_COLON = {"subl", "zed", "hx", "helix"}
_LINE_FLAG = {"idea", "pycharm", "kate"}
_NO_LINE = {"notepad", "open", "xdg-open"}


def editor_command(path: Path, line: int) -> list[str]:
    """`path` must be absolute, so that no file name can read as an option."""
    setting = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    setting = setting or next(filter(shutil.which, _FALLBACKS), "")
    if not setting:
        raise ScanError("Set $VISUAL or $EDITOR to your editor, then start again.")
    try:
        words = [word.strip('"') for word in shlex.split(setting, posix=os.name == "posix")]
    except ValueError as error:
        raise ScanError(f"Cannot read the editor setting {setting!r}: {error}.") from None
    program = shutil.which(words[0])
    if program is None:
        raise ScanError(f"Your editor, {words[0]}, was not found.")
    return [program, *words[1:], *_arguments(Path(words[0]).stem.lower(), path, line)]


async def run_editor(command: list[str]) -> str:
    """What went wrong, if anything. It must not raise while the screen is handed over."""
    name = Path(command[0]).name
    # Meanwhile ctrl+c is the editor's.
    ours = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        print(f"Waiting for {name} to close the file…", flush=True)
        code = await (await asyncio.create_subprocess_exec(*command)).wait()
    except OSError as error:
        return f"Cannot start {name}: {error.strerror}."
    finally:
        signal.signal(signal.SIGINT, ours)
    return f"{name} ended with code {code}." if code else ""


def _arguments(editor: str, path: Path, line: int) -> list[str]:
    if editor in _GOTO:
        return ["--goto", f"{path}:{line}"]
    if editor in _COLON:
        return [f"{path}:{line}"]
    if editor in _LINE_FLAG:
        return ["--line", str(line), str(path)]
    return [str(path)] if editor in _NO_LINE else [f"+{line}", str(path)]
