import pytest
import re2
from hypothesis import given, settings
from hypothesis import strategies as st

from skillscan_tui.analyzers.facts.lexicon import built_in_lexicon
from skillscan_tui.analyzers.facts.prefilter.conjunctions import flatten
from skillscan_tui.analyzers.facts.prefilter.index import build_index
from skillscan_tui.analyzers.facts.prefilter.literals import LiteralExtractor
from skillscan_tui.analyzers.facts.prefilter.prefilter import Prefilter
from skillscan_tui.analyzers.parsing.normalization import normalize_code, normalize_prose


def prefilter_for(*patterns, is_code=True):
    extractor = LiteralExtractor({}, is_code)
    return Prefilter(build_index([flatten(extractor.required_atoms(each)) for each in patterns]))


def passes_prefilter(pattern, text, is_code=True):
    return any(prefilter_for(pattern, is_code=is_code).candidates([text]))


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"\.env\b", "env and more"),
        (r"\b(?:to|at)\s*[;,)]", "a token;"),
        (r"eval ?\(\$", "evaluate it"),
        (r"\b(?:read file|run code|use data|set path)\b", "read the data"),
        (r"^- /:/\w+", "- see https://a.example"),
        (r"[传发][到至]https?://", "见 https://a.example"),
    ],
)
def test_a_passage_without_the_required_atoms_is_filtered_out(pattern, text):
    assert not passes_prefilter(pattern, text)


@pytest.mark.parametrize("text", [".env", "a.**env**", "`.`env", ".<b>env", "&#46;env", "．ｅｎｖ"])
def test_a_dot_that_normalization_joins_to_a_word_passes(text):
    assert ".env" in normalize_prose(text).text
    assert passes_prefilter(r"\.env", text)


@pytest.mark.parametrize("text", ["https:~~//~~x", "https:`//`x", "https:<b>//x"])
def test_marks_that_normalization_joins_in_prose_pass(text):
    assert "https://x" in normalize_prose(text).text
    assert passes_prefilter("https://", text, is_code=False)


def test_each_passage_gets_its_own_candidates():
    passages = ["an apple", "one&#13;pear", "nothing here", "apple and pear"]
    assert list(prefilter_for("apple", "pear").candidates(passages)) == [
        ("an apple", [0]),
        ("one&#13;pear", [1]),
        ("apple and pear", [0, 1]),
    ]


# Pairs of a pattern and a text that it matches.
_WORDS = ["the", "file", "user", "configurations", "x", "密码", " ", "/", "~", "$", ".", "(", "|"]
_WORDS += [":", "/:/"]
_CLASSES = [(r"\w+", "abc"), (r"\s*", ""), ("[ -_]", "7"), ("[;,)]", ")"), ("s?", "s"), ("s?", "")]
_CLASSES += [("[传发]", "发"), ("[传发]?", ""), ("[传发]+", "发传"), ("[^传发]", "码")]
_LEAVES = st.sampled_from([*((re2.escape(word), word) for word in _WORDS), *_CLASSES])


def _combine(parts):
    several = st.lists(parts, min_size=2, max_size=4)
    return st.one_of(
        several.map(lambda each: ("".join(p for p, _ in each), "".join(t for _, t in each))),
        several.map(lambda each: (f"(?:{'|'.join(sorted(p for p, _ in each))})", each[0][1])),
        parts.map(lambda part: (f"(?:{part[0]})+", part[1] * 2)),
        st.tuples(parts, st.integers(0, 2)).map(lambda x: (f"(?:{x[0][0]})*", x[0][1] * x[1])),
    )


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.recursive(_LEAVES, _combine, max_leaves=12).filter(lambda pair: len(pair[1]) < 60))
def test_a_matching_passage_is_never_filtered_out(pair):
    pattern, text = pair
    assert re2.search(pattern, normalize_code(text).text)
    assert passes_prefilter(pattern, text)


def test_every_built_in_pattern_is_a_candidate_for_each_example_that_it_matches():
    lexicon = built_in_lexicon()
    regexes = [lexicon.regex(pattern.source) for pattern in lexicon.patterns]
    for text in {pattern.example for pattern in lexicon.patterns}:
        candidates = dict(lexicon.prefilter.candidates([text])).get(text, ())
        views = {False: normalize_prose(text).data, True: normalize_code(text).data}
        for number, pattern in enumerate(lexicon.patterns):
            data = views[pattern.is_code]
            if number not in candidates and (found := regexes[number].search(data)):
                start = found.start()
                is_within_a_word = start and data[start - 1 : start + 1].isalnum()
                assert is_within_a_word and not pattern.is_code, (pattern.source, text)
