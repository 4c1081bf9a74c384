"""The hook that `guard install` gives to agents. It runs on every call of a tool.

Agents' settings name `main` and its arguments, so those must keep working in every release:

    python -I -c "from skillscan_tui.tui.hook import main; main()" AGENT CACHE NAME=VALUE...

The variables replace the agent's environment, which a project can set. Start-up is nearly all of
the hook's time. So only `check.py` may import the engine, `typing` or `dataclasses`.
"""

import sys

# A call that holds none of these is let through unparsed: importing `json` takes over half as long
# as starting Python. They are in each path of a skill, each installer, and each prompt's event.
_WORDS = (b"skill", b"plugin", b"extension", b"claw", b"userprompt", b"submitprompt")
# Every agent takes this exit code as a denial. On 1, most let the call through.
_DENY_EXIT_CODE = 2
# Agents also let a call through when its hook times out, so the hook gives up first. Copilot's
# default of 30 seconds is the shortest.
DEADLINE_SECONDS = 25


def main() -> None:
    payload = sys.stdin.buffer.read()
    if not any(map(payload.lower().__contains__, _WORDS)):
        return
    try:
        import signal

        from skillscan_tui.tui.hook.respond import respond

        # The scan has its own deadline. This ends all else, such as a wildcard that has no end.
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, lambda *_: _deny("it took too long"))
            signal.alarm(DEADLINE_SECONDS + 2)
        sys.stdout.write(respond(payload, *sys.argv[1:]))
        sys.stdout.flush()
    except Exception as error:
        advice = "`skillscan-tui guard install` may repair the guard"
        _deny(f"{type(error).__name__}; {advice}")


def _deny(cause: str) -> None:
    sys.stderr.write(f"skillscan-tui could not check this call: {cause}.\n")
    sys.exit(_DENY_EXIT_CODE)
