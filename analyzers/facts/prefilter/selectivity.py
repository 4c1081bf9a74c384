"""Estimates the share of passages that contain an atom. An error costs time, never a match."""

from functools import cache
from math import prod

from skillscan_tui.analyzers.facts.prefilter.index import MARKS

# The commonest words of skills, commonest first.
_COMMON_WORDS = """
    the and for to in if is not or type name with path default from of id use skill md json file on
    this run data model true description as false return user it no output when get value list size
    only title python dir that by dataset are train base step none print def all at text set string
    before source be per any image error max check must num version do self an config one https key
    api required agent read code test root py results add echo references bash import input app
    expected files group workflow task ids env time token reference checks cli gpu status re
    validation state query checkpoint service build create schema missing com args number deploy
    target url minimum else after first every what you table format result then without can each
    content does batch mode evaluation export parameters nvidia training resource values so optional
    yaml scripts report has main field container errors install names whether used enabled template
    environment null tasks see local directory class full context write deployment count pass out
    validate command plan git via example start surface new tool host but specific steps loss record
    review inference skills pattern metadata never against raw into unit label project verify which
    http sequence load dev help rate common single same should min try identity line match scope
    runs non up behavior document application item summary its where current eval search argument
    total using claude models work patterns than access action security mcp shape generate types
    usage found exact was custom index object auto flow rules memory phase platform setup script
    module method your docker node show layer github exit available datasets assets device through
    sources plugin update message multi under both cache workspace enable map server have two
    commands level metrics engine spec exists scale uses mapping database request safety block
    endpoint installed rule configuration session docs shared call requires evaluate sh guide other
    resources best standard public top manifest end quality final limit row fields package require
    log always case cross range failed items include feature real side find pipeline filter post
    change these runtime split process order how paths gpus entry params markdown save library
    generated them fail returns tools io client may analysis keys role open services capabilities
    need based execution parse next sample present apply safe confirm section system repo keep
    layers info fix body verified var components images bundle points across right labels tier
    running delete already resolve sub mean depth link valid generation policy live baseline tree
    core network date they below complete function pin findings edit view length back prompt
    features style lines license skip don multiple tags high empty response branch profile agents
"""
# Each word after a space and after a dot, with the share of passages that hold it (Zipf's law).
_WORD_FREQUENCIES = [
    (f" {word} .{word} ", 1 / (rank + 8)) for rank, word in enumerate(_COMMON_WORDS.split())
]
_MARK_FREQUENCIES = {"/": 0.15, ":": 0.4, "(": 0.25, "=": 0.2, ">": 0.15, "*": 0.1, "|": 0.1}


@cache
def selectivity_of(atom: str) -> float:
    if atom[0] in MARKS:
        return prod(_MARK_FREQUENCIES.get(mark, 0.015) for mark in atom)
    if not atom.isascii():
        return 0.00002
    in_common_words = sum(share for word, share in _WORD_FREQUENCIES if atom in word)
    return (in_common_words + 0.25 ** len(atom) + 0.0001) / (5 if atom[0] == "." else 1)
