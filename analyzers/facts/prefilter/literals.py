"""Works out which pieces of words a pattern cannot match without.

RE2's own Filter does this too, but only by compiling every pattern, which takes longer than a
whole scan of a small skill may.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from skillscan_tui.analyzers.facts.prefilter.conjunctions import Conjunction, Requirement, any_of
from skillscan_tui.analyzers.facts.prefilter.index import (
    LONGEST_ATOM,
    LONGEST_OPENING,
    LONGEST_WIDE_ATOM,
    MARKS,
    Clause,
)

_TOKEN = re.compile(
    r"(?:([A-Za-z0-9]+|[^\x00-\x7f]+)"
    r"|\[([^\W\x00-\x7f]+)\]"
    r"|\{([a-z_]\w*)\}"
    r"|(\((?:\?(?:P?<\w+>|[a-zA-Z-]*:))?)(?!\?)"
    r"|([|)])"
    r"|(\\[bsWnt]|\\[^\w]|\[-?(?:[_ ,:;/.'\"`()<>=|&!?]|\\[snt]|\\x27)+-?\]|[^\\\[.(])"
    r"|\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\.|\(\?[a-zA-Z-]*\)"
    r"|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|.)"
    r"((?:[?*+]|\{\d+(?:,\d*)?\})\??)?",
    re.S,
)
# How a pattern spells each mark that counts as an atom.
_MARKS = {re.escape(mark): mark for mark in MARKS} | {"~": "~", "&": "&"}
_Token = tuple[str, ...]


class _Stretch(NamedTuple):
    """What a stretch of pattern needs."""

    needs: Conjunction = ()
    # The same if a word's edge follows it, which makes its last word a whole one.
    before_edge: Conjunction = ()
    # What is sure to stand at its end: " " for a word's edge, "." for a dot, or nothing.
    end: str = ""


class Literals:
    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._known: dict[tuple[str, str], _Stretch] = {}

    def needs(self, pattern: str, at_edge: bool) -> Conjunction:
        """What is there wherever `pattern` matches."""
        return _either(self._alternatives(pattern, " " * at_edge)).needs

    def _alternatives(self, pattern: str, edge: str) -> list[_Stretch]:
        return self._branches(iter(_TOKEN.findall(pattern)), edge)[0]

    def _branches(self, tokens: Iterator[_Token], edge: str) -> tuple[list[_Stretch], str]:
        """The alternatives up to the closing bracket, and that bracket's quantifier."""
        branches = [_Stretch(end=edge)]
        for letters, choice, name, opening, closing, mark, repeat in tokens:
            so_far = branches[-1]
            if closing == ")":
                return branches, repeat
            if closing:
                branches.append(_Stretch(end=edge))
            elif letters:
                branches[-1] = _then(so_far, _letters(letters, so_far.end, repeat))
            elif choice:
                options = [_letters(letter, so_far.end, "") for letter in choice]
                branches[-1] = _then(so_far, _either(options), repeat)
            elif mark:
                branches[-1] = _then_mark(so_far, mark, repeat)
            elif opening:
                inner, repeat = self._branches(tokens, so_far.end)
                branches[-1] = _then(so_far, _either(inner), repeat)
            else:
                piece = self._list(name, so_far.end) if name else _Stretch()
                branches[-1] = _then(so_far, piece, repeat)
        return branches, ""

    def _list(self, name: str, edge: str) -> _Stretch:
        if (name, edge) not in self._known:
            # A list that is unknown or holds itself needs nothing here, and fails when compiled.
            self._known[name, edge] = _Stretch()
            words = self._lists.get(name, ("",))
            branches = [branch for word in words for branch in self._alternatives(word, edge)]
            self._known[name, edge] = _either(branches)
        return self._known[name, edge]


def _then(first: _Stretch, second: _Stretch, repeat: str = "") -> _Stretch:
    if _is_optional(repeat):
        return _Stretch(first.needs, first.needs, _common_edge(first.end, second.end))
    # A group that repeats was read for its first turn, and an edge follows only its last.
    last = second.needs if repeat else second.before_edge
    return _Stretch(first.needs + second.needs, first.needs + last, second.end)


def _then_mark(first: _Stretch, spelling: str, repeat: str) -> _Stretch:
    end = "." if spelling == r"\." else " "
    if _is_optional(repeat):
        return first._replace(end=_common_edge(first.end, end))
    needs = first.before_edge + (_atom(_MARKS[spelling]) if spelling in _MARKS else ())
    return _Stretch(needs, needs, end)


def _either(branches: list[_Stretch]) -> _Stretch:
    needs, before_edge, ends = zip(*branches, strict=True)
    merged = any_of(needs)
    return _Stretch(
        merged, merged if before_edge == needs else any_of(before_edge), _common_edge(*ends)
    )


def _common_edge(*edges: str) -> str:
    return edges[0] if len(set(edges)) == 1 else " " * all(edges)


def _is_optional(repeat: str) -> bool:
    return repeat.startswith(("?", "*", "{0"))


def _letters(letters: str, edge: str, repeat: str) -> _Stretch:
    """The quantifier is that of the last letter."""
    sure = (letters[:-1] if _is_optional(repeat) else letters).lower()
    word = edge + sure if sure.isascii() else sure
    return _Stretch(_word(word), _word(word if repeat else word + " "))


def _word(word: str) -> Conjunction:
    if not word.isascii():
        return _atom(word.strip()[:LONGEST_WIDE_ATOM])
    if len(word) < 2 or not word.strip(" ."):
        return ()
    if word[0] in " .":
        return _atom(word[:LONGEST_OPENING])
    head, tail = word[:LONGEST_ATOM], word[-LONGEST_ATOM:]
    return _atom(head) + (_atom(tail) if len(word) > LONGEST_ATOM + 1 else ())


def _atom(atom: str) -> Conjunction:
    return (Requirement((Clause([atom]),)),)
