"""Runs a vendor's CLI with the prompt on stdin, in an empty folder, and without API keys."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.programs import kill_tree, program_environment
from skillscan_tui.engine.storage.disk_errors import describe_error

# If the CLI found an API key, it would bill the key instead of the subscription.
_KEY_SUFFIXES = ("_API_KEY", "_API_KEYS", "_AUTH_TOKEN")
# Variables that go with a vendor's key. If they stayed, the CLI would send the subscription's login
# to that key's server.
_KEY_SETTING_SUFFIXES = ("_BASE_URL", "_CUSTOM_HEADERS")


@record
class CliOutput:
    """The exit code and output of a CLI that has finished."""

    exit_code: int
    stdout: str
    stderr: str


@contextmanager
def scratch_file(text: str) -> Iterator[str]:
    """Write text to a temporary file, and yield its path."""
    with _scratch_folder() as folder:
        path = Path(folder, "input")
        path.write_text(text, "utf-8")
        yield str(path)


async def run_cli(endpoint: Endpoint, flags: list[str], prompt: str) -> CliOutput:
    """Run the endpoint's program to its end. If cancelled, kill it and its children."""
    with _scratch_folder() as folder:
        try:
            process = await asyncio.create_subprocess_exec(
                endpoint.address,
                *endpoint.provider.command[1:],
                *flags,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=folder,
                env=_environment_without_keys(),
                start_new_session=True,
            )
        except OSError as error:
            raise LlmError(ErrorKind.UNREACHABLE, str(error)) from None
        try:
            output, errors = await process.communicate(prompt.encode())
        except BaseException:
            # These programs are often launchers, so their children must be killed too.
            kill_tree(process.pid)
            await process.wait()
            raise
    code = process.returncode or 0
    return CliOutput(code, output.decode(errors="replace"), errors.decode(errors="replace").strip())


@contextmanager
def _scratch_folder() -> Iterator[str]:
    try:
        with tempfile.TemporaryDirectory(prefix="skillscan-", ignore_cleanup_errors=True) as folder:
            yield folder
    except OSError as error:
        detail = f"no temporary file for the program: {describe_error(error)}"
        raise LlmError(ErrorKind.UNREACHABLE, detail) from None


def _environment_without_keys() -> dict[str, str]:
    """The environment without API keys.

    Logins such as CLAUDE_CODE_OAUTH_TOKEN stay. So does a cloud's key: a CLI uses it only when it
    is set up for that cloud, and then has no other login.
    """
    providers = [provider for provider in Providers().all() if not provider.is_cloud]
    keys = {name for p in providers for name in (*p.key_variables, *p.headers_variables)}
    keys |= {name for name in os.environ if name.endswith(_KEY_SUFFIXES)}
    vendors = {name.partition("_")[0] for name in keys if os.environ.get(name)}
    withheld = keys | {vendor + suffix for vendor in vendors for suffix in _KEY_SETTING_SUFFIXES}
    return {name: value for name, value in program_environment().items() if name not in withheld}
