"""Extracts from a regular expression the literal strings (atoms) that every match must contain.

RE2's own Filter does this too, but only by compiling every pattern, which takes longer than the
whole scan of a small skill.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from skillscan_tui.analyzers.facts.prefilter.conjunctions import Conjunction, Requirement, any_of
from skillscan_tui.analyzers.facts.prefilter.index import (
    MARKS,
    MAX_ATOM_LENGTH,
    MAX_NON_ASCII_ATOM_LENGTH,
    MAX_PREFIX_ATOM_LENGTH,
    MIN_ATOM_LENGTH,
    Clause,
)

# One token of a pattern. The groups are: letters, a class of non-ASCII letters, a word list's name,
# a group's opening, "|" or ")", a separator (anything that ends a word), and the quantifier. A
# token that fills none of the first six, such as `\w`, requires nothing.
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
# Each mark, by how a pattern spells it.
_MARK_BY_SPELLING = {re.escape(mark): mark for mark in MARKS} | {"~": "~", "&": "&"}
_Token = tuple[str, ...]


class _Fragment(NamedTuple):
    """The atoms that a part of a pattern requires."""

    required: Conjunction = ()
    # What it requires if a word boundary follows, which makes its last word a whole word.
    required_before_boundary: Conjunction = ()
    # What is certain at its end: " " for a word boundary, "." for a dot, or "" for neither.
    end: str = ""
    # The run of marks that it ends with.
    marks: str = ""


class LiteralExtractor:
    """Parses patterns, which may refer to word lists as `{name}`, for their required atoms."""

    def __init__(self, word_lists: Mapping[str, Sequence[str]], is_code: bool) -> None:
        self._word_lists = word_lists
        self._is_code = is_code
        self._list_cache: dict[tuple[str, str], _Fragment] = {}

    def required_atoms(self, pattern: str) -> Conjunction:
        """What a passage must contain for `pattern` to match in it."""
        # A match in prose must begin at the start of a word.
        boundary = "" if self._is_code else " "
        return _alternate(self._parse_alternatives(pattern, boundary)).required

    def _parse_alternatives(self, pattern: str, boundary: str) -> list[_Fragment]:
        return self._parse_group(iter(_TOKEN.findall(pattern)), boundary)[0]

    def _parse_group(self, tokens: Iterator[_Token], boundary: str) -> tuple[list[_Fragment], str]:
        """The alternatives up to the closing parenthesis, and the quantifier that follows it."""
        branches = [_Fragment(end=boundary)]
        for letters, letter_class, list_name, opening, closing, separator, quantifier in tokens:
            so_far = branches[-1]
            if closing == ")":
                return branches, quantifier
            if closing:
                branches.append(_Fragment(end=boundary))
            elif letters:
                branches[-1] = _concatenate(
                    so_far, _literal_fragment(letters, so_far.end, quantifier)
                )
            elif letter_class:
                options = [_literal_fragment(letter, so_far.end, "") for letter in letter_class]
                branches[-1] = _concatenate(so_far, _alternate(options), quantifier)
            elif separator:
                # Prose may have markup between two marks, so only code requires a run of them.
                before = so_far if self._is_code else so_far._replace(marks="")
                branches[-1] = _append_separator(before, separator, quantifier)
            elif opening:
                inner, quantifier = self._parse_group(tokens, so_far.end)
                branches[-1] = _concatenate(so_far, _alternate(inner), quantifier)
            elif list_name:
                fragment = self._parse_word_list(list_name, so_far.end)
                branches[-1] = _concatenate(so_far, fragment, quantifier)
            else:
                branches[-1] = _concatenate(so_far, _Fragment(), quantifier)
        return branches, ""

    def _parse_word_list(self, list_name: str, boundary: str) -> _Fragment:
        if (list_name, boundary) not in self._list_cache:
            # An unknown or self-referring list requires nothing here, and fails when compiled.
            self._list_cache[list_name, boundary] = _Fragment()
            words = self._word_lists.get(list_name, ("",))
            branches = [
                branch for word in words for branch in self._parse_alternatives(word, boundary)
            ]
            self._list_cache[list_name, boundary] = _alternate(branches)
        return self._list_cache[list_name, boundary]


def _concatenate(first: _Fragment, second: _Fragment, quantifier: str = "") -> _Fragment:
    """`first` followed by `second`. The quantifier applies to `second`."""
    if _is_optional(quantifier):
        return _Fragment(first.required, first.required, _common_boundary(first.end, second.end))
    # A repeated group was parsed as its first repetition, but a boundary follows only its last.
    last = second.required if quantifier else second.required_before_boundary
    return _Fragment(first.required + second.required, first.required + last, second.end)


def _append_separator(first: _Fragment, spelling: str, quantifier: str) -> _Fragment:
    """`first` followed by a separator, which ends its last word unless it is optional."""
    end = "." if spelling == r"\." else " "
    if _is_optional(quantifier):
        return first._replace(end=_common_boundary(first.end, end), marks="")
    required = first.required_before_boundary
    if spelling not in _MARK_BY_SPELLING:
        return _Fragment(required, required, end)
    marks = first.marks + _MARK_BY_SPELLING[spelling]
    # The longer run takes the place of the shorter, which it holds.
    required = (required[:-1] if first.marks else required) + _require_atom(marks)
    return _Fragment(required, required, end, "" if quantifier else marks)


def _alternate(branches: list[_Fragment]) -> _Fragment:
    required, required_before_boundary, ends, _ = zip(*branches, strict=True)
    merged = any_of(required)
    return _Fragment(
        merged,
        merged if required_before_boundary == required else any_of(required_before_boundary),
        _common_boundary(*ends),
    )


def _common_boundary(*boundaries: str) -> str:
    """What is certain at the end of all alternatives. A dot is also a word boundary."""
    if len(set(boundaries)) == 1:
        return boundaries[0]
    return " " if all(boundaries) else ""


def _is_optional(quantifier: str) -> bool:
    return quantifier.startswith(("?", "*", "{0"))


def _literal_fragment(letters: str, boundary: str, quantifier: str) -> _Fragment:
    """The fragment for a run of letters. The quantifier applies to the last letter only."""
    mandatory = (letters[:-1] if _is_optional(quantifier) else letters).lower()
    word = boundary + mandatory if mandatory.isascii() else mandatory
    return _Fragment(_require_word(word), _require_word(word if quantifier else word + " "))


def _require_word(word: str) -> Conjunction:
    """The atoms for a word, cut to the lengths that the prefilter looks up."""
    if not word.isascii():
        return _require_atom(word.strip()[:MAX_NON_ASCII_ATOM_LENGTH])
    if len(word) < MIN_ATOM_LENGTH or not word.strip(" ."):
        return ()
    if word[0] in " .":
        return _require_atom(word[:MAX_PREFIX_ATOM_LENGTH])
    head, tail = word[:MAX_ATOM_LENGTH], word[-MAX_ATOM_LENGTH:]
    return _require_atom(head) + (_require_atom(tail) if len(word) > MAX_ATOM_LENGTH + 1 else ())


def _require_atom(atom: str) -> Conjunction:
    return (Requirement((Clause([atom]),)),)
