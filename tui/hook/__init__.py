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
# Every agent takes this as a denial. Most let the call through on any other.
_DENY_EXIT_CODE = 2


def main() -> None:
    payload = sys.stdin.buffer.read()
    if not any(map(payload.lower().__contains__, _WORDS)):
        return
    try:
        from skillscan_tui.tui.hook.gate import respond

        sys.stdout.write(respond(payload, *sys.argv[1:]))
        sys.stdout.flush()
    except Exception as error:
        cause = type(error).__name__
        advice = "The user can repair the guard with `skillscan-tui guard install`."
        sys.stderr.write(f"skillscan-tui could not check this call ({cause}). {advice}\n")
        sys.exit(_DENY_EXIT_CODE)
