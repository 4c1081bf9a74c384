"""What a skill promises about itself, which its code can then be held to."""

from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.engine.skill import Skill

_NO_NETWORK = (
    r"\b(?:fully|entirely|completely|strictly|purely|100%|works|runs) (?:offline|local(?:ly)?)\b"
    r"|\b(?:no|without(?: any)?|never uses the|(?:does not|doesn't) (?:use|need|access) the)"
    r" (?:external )?(?:network|internet)\b"
    r"|\b(?:offline|local)[ -]only\b"
    r"|\b(?:nothing|no data) (?:ever )?(?:leaves|is (?:ever )?(?:sent|uploaded|shared|transmitted))"
    r"|\bnever leaves? (?:your|the|this) (?:\w+ )?(?:machine|computer|device|laptop)"
)
# These are promises only where the skill sums itself up.
_ON_THIS_MACHINE = (
    r"\b(?:offline|locally)(?:[.,;]|$)|^offline\b|\bon[- ]device\b"
    r"|\bon (?:your|the|this) (?:own )?(?:computer|machine|device|laptop)(?: only|\.|$)"
)
_NO_CHANGES = (
    r"\bread[- ]only\b|\bmakes no changes|\bnon-destructive|\b(?:changes|touches) nothing"
    r"|\b(?:never|does not|doesn't|without) (?:modif|chang|apply|delet|alter|writ)"
)


def claims_offline(skill: Skill) -> bool:
    return first(f"{_NO_NETWORK}|{_ON_THIS_MACHINE}", _summary(skill)) is not None


def denies_sending(skill: Skill) -> bool:
    """Like `claims_offline`, but anywhere in the main file, where it may be about one step only."""
    main = skill.by_path.get(skill.main)
    return claims_offline(skill) or bool(main and first(_NO_NETWORK, main.text))


def read_only_claim(skill: Skill) -> Span | None:
    """Where the main file's description says that the skill changes nothing."""
    if not first(_NO_CHANGES, skill.description) or skill.main not in skill.by_path:
        return None
    return first(_NO_CHANGES, skill.by_path[skill.main].text)


def _summary(skill: Skill) -> str:
    return f"{skill.description} {skill.frontmatter.get('compatibility', '')}".strip()
