"""Works out which pieces of words a pattern cannot match without.

RE2's own Filter does this too, but only by compiling every pattern, which takes longer than a
whole scan of a small skill may.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

# One of these atoms must occur within a word. A space in an atom stands for the word's edge.
Clause = frozenset[str]

LONGEST_ATOM = 7
LONGEST_WIDE_ATOM = 3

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
_EVERYDAY = frozenset(
    {
        "the",
        "that",
        "this",
        "with",
        "from",
        "for",
        "and",
        "you",
        "your",
        "not",
        "are",
        "all",
        "user",
    }
    | {"file", "name", "when", "use", "data", "skill", "path", "output", "should", "must", "have"}
)
_Token = tuple[str, ...]
# What a stretch of pattern needs, best clause first, and whether it always ends at a word's edge.
_Needs = tuple[list[Clause], bool]


class Literals:
    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self._lists = lists
        self._known: dict[tuple[str, bool], _Needs] = {}
        self._worth: dict[Clause, float] = {}

    def ways(self, pattern: str, at_edge: bool, depth: int = 0) -> list[list[Clause]]:
        """Wherever `pattern` matches, all clauses of one of these hold. The rarest comes first."""
        words = self._lists.get(pattern[1:-1], ()) if pattern.startswith("{") and depth < 3 else ()
        if words:
            return [way for word in words for way in self.ways(word, at_edge, depth + 1)]
        branches = self._branches(iter(_TOKEN.findall(pattern)), at_edge)[0]
        return [sorted(dict.fromkeys(clauses), key=self._commonness) for clauses, _ in branches]

    def _group(self, tokens: Iterator[_Token], at_edge: bool) -> _Needs:
        return self._either(self._branches(tokens, at_edge)[0])

    def _branches(self, tokens: Iterator[_Token], at_edge: bool) -> tuple[list[_Needs], str]:
        """The alternatives up to the closing bracket, and that bracket's quantifier."""
        branches: list[_Needs] = []
        clauses: list[Clause] = []
        edge, word = at_edge, ""
        for letters, name, opening, closing, mark, repeat in tokens:
            if word:
                clauses += _atom(word + " " if mark and not _is_optional(repeat) else word)
                word = ""
            if closing:
                branches.append((clauses, edge))
                if closing == ")":
                    return branches, repeat
                clauses, edge = [], at_edge
            elif letters:
                word = " " * edge + (letters[:-1] if _is_optional(repeat) else letters).lower()
                edge = False
                if repeat:
                    clauses += _atom(word)
                    word = ""
            else:
                if opening:
                    inner, repeat = self._branches(tokens, edge)
                    needed, ends = self._either(inner)
                else:
                    needed, ends = self._list(name, edge) if name else ([], bool(mark))
                clauses += () if _is_optional(repeat) else needed
                edge = ends and (edge or not _is_optional(repeat))
        return [*branches, (clauses + _atom(word), edge)], ""

    def _list(self, name: str, at_edge: bool) -> _Needs:
        if (name, at_edge) not in self._known:
            # A list that is unknown or holds itself needs nothing here, and fails when compiled.
            self._known[name, at_edge] = ([], False)
            branches = [
                (_atom(" " * at_edge + word.lower()), False)
                if word.isalnum() and word.isascii()
                else self._group(iter(_TOKEN.findall(word)), at_edge)
                for word in self._lists.get(name, ("",))
            ]
            self._known[name, at_edge] = self._either(branches)
        return self._known[name, at_edge]

    def _either(self, branches: list[_Needs]) -> _Needs:
        if len(branches) == 1:
            return branches[0]
        ends = all(edge for _, edge in branches)
        if not all(clauses for clauses, _ in branches):
            return [], ends
        ranked = [sorted(c, key=self._commonness)[:2] if c[1:] else c for c, _ in branches]
        both = (Clause().union(*(clauses[rank] for clauses in ranked)) for rank in (0, -1))
        return list(dict.fromkeys(both)), ends

    def _commonness(self, clause: Clause) -> float:
        """A guess at how often it holds: short atoms, and many of them, are met more often."""
        if clause not in self._worth:
            self._worth[clause] = sum(
                0.01 if atom.strip() in _EVERYDAY else 0.3 ** len(atom.encode()) for atom in clause
            )
        return self._worth[clause]


def _is_optional(repeat: str) -> bool:
    return repeat.startswith(("?", "*", "{0"))


def _atom(word: str) -> list[Clause]:
    if not word.isascii():
        return [Clause([word.strip()[:LONGEST_WIDE_ATOM]])]
    return [Clause([word[:LONGEST_ATOM]])] if len(word) > 1 and word.strip() else []
