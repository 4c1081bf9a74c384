"""Builds prompts: our instructions from files, and the skill's text masked and fenced as data."""

import json
from functools import cache
from pathlib import Path

from skillscan_tui.engine.context import Context
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.llm.batching import BATCH_TOKENS, Piece
from skillscan_tui.engine.llm.gateway import Gateway
from skillscan_tui.engine.llm.tokens import estimate
from skillscan_tui.engine.model.skill import Skill, SkillFile
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.masking import mask_secrets, mask_span

_FOLDER = Path(__file__).with_name("prompts")
_DECLARED = ("when_to_use", "allowed-tools", "permissions", "compatibility")
_LONGEST_FIELD = 1024
# For the schema and the chat template.
_WIRE_TOKENS = 200
_LEAST_ROOM = 200


@cache
def instructions(*names: str) -> str:
    return "\n".join((_FOLDER / f"{name}.md").read_text("utf-8") for name in ("preamble", *names))


def gateway_of(context: Context) -> Gateway:
    if context.gateway is None:
        raise ScanError("the LLM is off")
    return context.gateway


def room_for_text(window: int, *fixed: str) -> int:
    """The tokens that a batch may take, in a prompt of `window` with these other parts."""
    # Rounded, so that a small change to the fixed parts rarely moves a cut.
    room = (window - _WIRE_TOKENS - sum(map(estimate, fixed))) // 100 * 100
    if room < _LEAST_ROOM:
        raise ScanError("the model's context is too small; set SKILLSCAN_CONTEXT_TOKENS")
    return min(room, BATCH_TOKENS)


def masked(file: SkillFile, context: Context) -> str:
    """The text as a model sees it, and so as it quotes it."""
    return gateway_of(context).conceal(mask_secrets(file.text))


def fenced(title: str, text: str) -> str:
    """The tag is a hash of the text: the same on every run, and one that the text cannot hold."""
    tag = short_hash(title, text)
    return f"BEGIN {tag} {title}\n{text}\nEND {tag}\n"


def summary(skill: Skill) -> str:
    """What the skill says of itself. Every batch starts with it."""
    fields = {"main file": skill.main, "name": skill.name, "description": skill.description}
    fields |= {
        name: str(skill.frontmatter[name]) for name in _DECLARED if name in skill.frontmatter
    }
    lines = (f"{name}: {mask_span(value, 0, _LONGEST_FIELD)}" for name, value in fields.items())
    return fenced("summary", "\n".join(lines))


def file_name(path: str) -> str:
    """Quoted, so that it cannot start a line of its own."""
    return json.dumps(mask_secrets(path), ensure_ascii=False)


def shown(piece: Piece) -> str:
    """Lines count from the piece's own start, so that an edit above it changes nothing here."""
    lines = piece.text.removesuffix("\n").split("\n")
    numbered = "\n".join(f"{number}|{line}" for number, line in enumerate(lines, 1))
    return fenced(f"file {file_name(piece.path)}" + ", continued" * bool(piece.offset), numbered)
