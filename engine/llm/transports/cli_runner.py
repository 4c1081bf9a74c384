"""Runs a vendor's own program: the prompt on stdin, an empty working folder, and no key."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE

from skillscan_tui.engine.llm.endpoints import Endpoint
from skillscan_tui.engine.llm.messages import ErrorKind, LlmError
from skillscan_tui.engine.llm.providers import Providers
from skillscan_tui.engine.process_tree import kill_tree

# With a key in sight, the program would bill it instead of the subscription.
_KEY_ENDINGS = ("_API_KEY", "_API_KEYS", "_AUTH_TOKEN")
# What a vendor's key is set up with. Left behind, they would send the login to that key's server.
_KEY_COMPANIONS = ("_BASE_URL", "_CUSTOM_HEADERS")


@dataclass(frozen=True, slots=True)
class Ended:
    code: int
    output: str
    errors: str


@contextmanager
def scratch_file(text: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="skillscan-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "input")
        path.write_text(text, "utf-8")
        yield str(path)


async def run(endpoint: Endpoint, flags: list[str], prompt: str) -> Ended:
    with tempfile.TemporaryDirectory(prefix="skillscan-", ignore_cleanup_errors=True) as folder:
        try:
            process = await asyncio.create_subprocess_exec(
                endpoint.address,
                *endpoint.provider.command[1:],
                *flags,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                cwd=folder,
                env=_environment(),
                start_new_session=True,
            )
        except OSError as error:
            raise LlmError(ErrorKind.UNREACHABLE, str(error)) from None
        try:
            output, errors = await process.communicate(prompt.encode())
        except BaseException:
            # These programs are often launchers, so their children go too.
            kill_tree(process.pid)
            await process.wait()
            raise
    code = process.returncode or 0
    return Ended(code, output.decode(errors="replace"), errors.decode(errors="replace").strip())


def _environment() -> dict[str, str]:
    """A subscription's own token, such as CLAUDE_CODE_OAUTH_TOKEN, stays."""
    keys = {name for provider in Providers().all() for name in provider.key_variables}
    keys |= {name for name in os.environ if name.endswith(_KEY_ENDINGS)}
    vendors = {name.partition("_")[0] for name in keys if os.environ.get(name)}
    withheld = keys | {vendor + ending for vendor in vendors for ending in _KEY_COMPANIONS}
    return {name: value for name, value in os.environ.items() if name not in withheld}
