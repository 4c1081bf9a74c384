"""Makes untrusted text safe to show."""

import unicodedata

_HIDDEN = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Printable by category, yet drawn as nothing: variation selectors and blank fillers.
_BLANK = frozenset([*range(0xE0100, 0xE01F0), 0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0])
_BLANK_CHARACTERS = frozenset(map(chr, _BLANK))


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) in _HIDDEN or character in _BLANK_CHARACTERS


def escape_invisible(text: str, keep: str = "") -> str:
    """`text` with control and invisible characters, but those in `keep`, spelled as <U+XXXX>.

    All skill text, paths, model output and errors pass through here on their way to a person.
    """
    if text.isprintable() and (text.isascii() or _BLANK_CHARACTERS.isdisjoint(text)):
        return text
    return "".join(f"<U+{ord(c):04X}>" if c not in keep and is_invisible(c) else c for c in text)


def one_line(text: str) -> str:
    """`escape_invisible`, with line breaks and tabs folded into single spaces."""
    return " ".join(escape_invisible(text, keep="\n\t").split())
