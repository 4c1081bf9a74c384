"""Knows the swap file that Vim or nano keeps beside a file that the user has open."""

import os
import re

_NAME = re.compile(r"\.(.+)\.sw[a-p]")
# The header's fields.
_USER, _HOST = slice(28, 68), slice(68, 108)


def is_own_swap_file(real: str) -> bool:
    """Its header must name this user and this machine, which a skill's author cannot know."""
    folder, name = os.path.split(real)
    edited = _NAME.fullmatch(name)
    if not edited or not os.path.isfile(os.path.join(folder, edited[1])):
        return False
    # Few scans get this far, and the rest should not pay for these imports.
    import getpass
    import socket

    try:
        with open(real, "rb") as file:
            header = file.read(_HOST.stop)
        expected = [os.fsencode(getpass.getuser()), os.fsencode(socket.gethostname())]
    except (OSError, KeyError):
        return False
    found = [header[field].partition(b"\0")[0] for field in (_USER, _HOST)]
    return header.startswith(b"b0") and found == [value[:39] for value in expected]
