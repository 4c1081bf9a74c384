"""Works out which pieces of words a pattern cannot match without.

RE2's own Filter does this too, but only by compiling every pattern, which takes longer than a
whole scan of a small skill may.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from skillscan_tui.analyzers.patterns.index import (
    LONGEST_ATOM,
    LONGEST_OPENING,
    LONGEST_WIDE_ATOM,
    MARKS,
    Clause,
)
from skillscan_tui.analyzers.patterns.ways import Need, Way, any_of

_TOKEN = re.compile(
    r"(?:([A-Za-z0-9]+|[^\x00-\x7f]+)"
    r"|\{([a-z_]\w*)\}"
    r"|(\((?:\?(?:P?<\w+>|[a-zA-Z-]*:))?)(?!\?)"
    r"|([|)])"
    r"|(\\[bsWnt]|\\[^\w]|\[[-_ ,:;/.'\"]+\]|[^\\\[.(])"
    r"|\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\.|\(\?[a-zA-Z-]*\)"
    r"|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|.)"
    r"((?:[?*+]|\{\d+(?:,\d*)?\})\??)?",
    re.S,
)
# How a pattern spells each mark that counts as an atom.
_MARKS = {re.escape(mark): mark for mark in MARKS} | {"~": "~", "&": "&"}
_Token = tuple[str, ...]
# What a stretch of pattern needs, and what is sure to stand at its end: " " for a word's edge,
# "." for a dot, or "" if nothing is.
_Stretch = tuple[Way, str]


class Literals:
    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._known: dict[tuple[str, str], _Stretch] = {}

    def needs(self, pattern: str, at_edge: bool) -> Way:
        """What is there wherever `pattern` matches."""
        return _either(self._alternatives(pattern, " " * at_edge))[0]

    def _alternatives(self, pattern: str, edge: str) -> list[_Stretch]:
        return self._branches(iter(_TOKEN.findall(pattern)), edge)[0]

    def _branches(self, tokens: Iterator[_Token], first_edge: str) -> tuple[list[_Stretch], str]:
        """The alternatives up to the closing bracket, and that bracket's quantifier."""
        branches: list[_Stretch] = []
        way: Way = ()
        edge, word = first_edge, ""
        for letters, name, opening, closing, mark, repeat in tokens:
            if word:
                way += _word(word + " " if mark and not _is_optional(repeat) else word)
                word = ""
            if closing:
                branches.append((way, edge))
                if closing == ")":
                    return branches, repeat
                way, edge = (), first_edge
            elif letters:
                letters = (letters[:-1] if _is_optional(repeat) else letters).lower()
                word, edge = edge + letters if letters.isascii() else letters, ""
                if repeat:
                    way += _word(word)
                    word = ""
            else:
                if opening:
                    inner, repeat = self._branches(tokens, edge)
                    needed, end = _either(inner)
                else:
                    needed, end = self._list(name, edge) if name else _mark(mark)
                way += () if _is_optional(repeat) else needed
                edge = _common_edge(edge, end) if _is_optional(repeat) else end
        return [*branches, (way + _word(word), edge)], ""

    def _list(self, name: str, edge: str) -> _Stretch:
        if (name, edge) not in self._known:
            # A list that is unknown or holds itself needs nothing here, and fails when compiled.
            self._known[name, edge] = ((), "")
            words = self._lists.get(name, ("",))
            branches = [branch for word in words for branch in self._alternatives(word, edge)]
            self._known[name, edge] = _either(branches)
        return self._known[name, edge]


def _either(branches: list[_Stretch]) -> _Stretch:
    ways, edges = zip(*branches, strict=True)
    return any_of(ways), _common_edge(*edges)


def _common_edge(*edges: str) -> str:
    return edges[0] if len(set(edges)) == 1 else " " * all(edges)


def _is_optional(repeat: str) -> bool:
    return repeat.startswith(("?", "*", "{0"))


def _mark(spelling: str) -> _Stretch:
    needed = _atom(_MARKS[spelling]) if spelling in _MARKS else ()
    return needed, "." if spelling == r"\." else " " * bool(spelling)


def _word(word: str) -> Way:
    if not word.isascii():
        return _atom(word.strip()[:LONGEST_WIDE_ATOM])
    if len(word) < 2 or not word.strip(" ."):
        return ()
    if word[0] in " .":
        return _atom(word[:LONGEST_OPENING])
    head, tail = word[:LONGEST_ATOM], word[-LONGEST_ATOM:]
    return _atom(head) + (_atom(tail) if len(word) > LONGEST_ATOM + 1 else ())


def _atom(atom: str) -> Way:
    return (Need((Clause([atom]),)),)
