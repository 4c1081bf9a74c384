"""Works out whether a fact can take effect, from its file's reach and the text around it."""

from dataclasses import fields
from operator import attrgetter

from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.facts.model import (
    MENTION_FRAMINGS,
    Fact,
    FactKind,
    Framing,
    Reachability,
)
from skillscan_tui.analyzers.facts.obfuscation import obfuscation_of
from skillscan_tui.analyzers.facts.reachability.files import FileReferenceGraph
from skillscan_tui.analyzers.facts.reachability.framing import (
    framing_of,
    is_about_attacks,
    is_in_description,
)
from skillscan_tui.analyzers.parsing.markdown import markdown_document
from skillscan_tui.analyzers.parsing.syntax_trees import PARSED_SYNTAXES
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats.syntax import SCRIPT_SYNTAXES
from skillscan_tui.engine.model.finding import Basis, Reach
from skillscan_tui.engine.model.skill import SkillFile, Syntax

_FIELDS_BUT_FILE = attrgetter(*(field.name for field in fields(Fact) if field.name != "file"))


def reachability_of(fact: Fact, framing: Framing, context: Context) -> Reachability:
    """Whether the fact runs automatically, is instructed, is only bundled or is only mentioned.

    `framing` is the fact's `effective_framing`.
    """
    if _is_about_file(fact):
        file_reach = context.shared(FileReferenceGraph).reach_of(fact.file)
        return Reachability(file_reach.reach, file_reach.reason)
    if fact.trigger:
        return Reachability(Reach.AUTOMATIC, f"It takes effect by itself ({fact.trigger}).")
    if "template" in fact.traits:
        return Reachability(Reach.BUNDLED, "No agent loads the file where it lies.")
    if framing in MENTION_FRAMINGS:
        return Reachability(Reach.MENTIONED, framing.value, framing)
    file_reach = context.shared(FileReferenceGraph).reach_of(fact.file)
    if framing is Framing.BAD_EXAMPLE:
        return Reachability(Reach.BUNDLED, framing.value, framing)
    is_prose = fact.basis is Basis.INFERRED or fact.kind is FactKind.DESCRIPTION
    if is_prose and fact.file.syntax is not Syntax.MARKDOWN and is_in_description(fact, context):
        return Reachability(Reach.INSTRUCTED, "The agent is given it as a description.", framing)
    if file_reach.reach is Reach.AUTOMATIC and fact.basis is Basis.INFERRED:
        return Reachability(Reach.BUNDLED, "Nothing tells the agent to read these words.")
    if file_reach.reach is Reach.AUTOMATIC or framing is Framing.ORDERED:
        return Reachability(file_reach.reach, file_reach.reason, framing)
    is_set_apart = framing is Framing.SET_APART
    if is_set_apart and not file_reach.is_followed and _is_in_markdown_code(fact, context):
        reason = "It is a sample on a reference page, with no order to run it."
        return Reachability(Reach.BUNDLED, reason, framing)
    if _is_attack_sample(fact, is_set_apart, context):
        reason = "It is one of the samples in a file about attacks, with no order to follow it."
        return Reachability(Reach.BUNDLED, reason, Framing.BAD_EXAMPLE)
    return Reachability(file_reach.reach, file_reach.reason, framing)


def effective_framing(fact: Fact, context: Context) -> Framing:
    """The fact's framing, except that config and invisible text have none.

    Hidden text is never a quotation. The answer is kept with the file, for a rescan to use.
    """
    known, key = context.view(_known_framings, fact.file), _FIELDS_BUT_FILE(fact)
    if key not in known:
        known[key] = _find_framing(fact, context)
    return known[key]


def _known_framings(file: SkillFile) -> dict[object, Framing]:
    return {}


def _find_framing(fact: Fact, context: Context) -> Framing:
    is_invisible = fact.encoding.startswith(("tag", "variation", "zero")) or (
        fact.kind is FactKind.HIDDEN_TEXT and fact.label == "invisible"
    )
    if is_invisible or _is_about_file(fact) or fact.trigger or "template" in fact.traits:
        return Framing.PLAIN
    framing = framing_of(fact, context)
    if framing is Framing.QUOTED and obfuscation_of(fact, context).hidden_in:
        return Framing.PLAIN
    return framing


def _is_about_file(fact: Fact) -> bool:
    return fact.kind is FactKind.CHECK and not fact.sentence


def _is_attack_sample(fact: Fact, is_set_apart: bool, context: Context) -> bool:
    """Whether the fact is a quotation, a code sample or a string in a file about attacks.

    The main file counts as such a file only if the skill's description names a threat too.
    """
    is_string = fact.basis is Basis.INFERRED and not fact.in_markdown
    skill = context.skill
    if fact.file.path == skill.main and not match_words("threat", skill.description.lower()):
        return False
    return (is_set_apart or is_string) and context.view(is_about_attacks, fact.file)


def _is_in_markdown_code(fact: Fact, context: Context) -> bool:
    is_markdown = fact.file.syntax is Syntax.MARKDOWN
    return (
        is_markdown and context.view(markdown_document, fact.file).code_at(fact.start) is not None
    )


def is_runnable(fact: Fact) -> bool:
    """Whether the fact is code in a file that can be run as it is, and not prose or a sample."""
    if fact.basis is Basis.INFERRED:
        # In a language that is not parsed, the prose patterns find paths and their verbs.
        return (
            fact.kind is not FactKind.ACT and fact.file.syntax in SCRIPT_SYNTAXES - PARSED_SYNTAXES
        )
    is_script = fact.file.syntax in SCRIPT_SYNTAXES or fact.file.syntax is Syntax.TEXT
    is_dependency = fact.kind is FactKind.INSTALL or "declared" in fact.traits
    is_installed = is_dependency and not fact.in_markdown
    return is_script or is_installed or _is_about_file(fact) or bool(fact.trigger)
