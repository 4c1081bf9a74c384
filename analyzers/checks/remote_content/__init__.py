"""Lists the remote content that a unit would run, obey or install. It fetches nothing."""

import re
from dataclasses import replace

from skillscan_tui.analyzers.checks.remote_content.downloads import pages_to_obey, scripts_to_run
from skillscan_tui.analyzers.checks.remote_content.installs import installed_skills
from skillscan_tui.analyzers.checks.remote_content.marketplace import marketplace_plugins
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, Framing
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.urls import redact_url
from skillscan_tui.engine.model.finding import Reach
from skillscan_tui.engine.model.remote import RemoteReference
from skillscan_tui.engine.model.result import Result
from skillscan_tui.engine.model.skill import Skill
from skillscan_tui.engine.text.masking import mask_secrets

# A computed part, a variable in a language that is not parsed, or a placeholder.
_RUN_TIME_PART = re.compile(rf"{UNKNOWN}|\$[\w{{(]|[{{}}<>]|%[A-Za-z_]{{3}}\w*%")
_LOGIN = re.compile(r"(?i)https?://[^/?#]*@")


def analyze(skill: Skill, context: Context) -> Result:
    facts = context.shared(SkillFacts)
    found = marketplace_plugins(skill, context)
    for find in (scripts_to_run, pages_to_obey, installed_skills):
        for reference, evidence in find(facts):
            if _takes_effect(evidence[-1], facts):
                places = tuple(context.place(fact.file, fact.start, fact.end) for fact in evidence)
                found.append(replace(reference, places=places))
    # Code and prose often describe one download, and only code tells its interpreter.
    syntaxes = {(each.use, each.address): each.syntax for each in found if each.syntax}
    references = (
        _refuse_if_unsafe(
            replace(each, syntax=each.syntax or syntaxes.get((each.use, each.address)))
        )
        for each in found
    )
    return Result(references=tuple(references))


def _takes_effect(fact: Fact, facts: SkillFacts) -> bool:
    reach = facts.reach(fact)
    return reach.reach is not Reach.MENTIONED and reach.framing is not Framing.BAD_EXAMPLE


def _refuse_if_unsafe(reference: RemoteReference) -> RemoteReference:
    """Refuses an address that is computed or holds credentials.

    Results are cached, so it removes the credentials, and the excerpts that could repeat them.
    """
    address, registry = map(_without_credentials, (reference.address, reference.registry))
    if (address, registry) != (reference.address, reference.registry):
        refusal = "its address holds credentials, and none are ever sent"
    elif _RUN_TIME_PART.search(f"{address} {registry} {reference.folder}"):
        refusal = "its address is only known at run time"
    else:
        refusal = ""
    return replace(
        reference,
        address=address,
        registry=registry,
        refusal=reference.refusal or refusal,
        places=tuple(replace(place, text="", mark=(0, 0)) for place in reference.places),
    )


def _without_credentials(url: str) -> str:
    return mask_secrets(redact_url(url) if _LOGIN.match(url) else url)
