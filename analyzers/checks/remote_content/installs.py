"""Finds the skills and plugins that a unit installs from elsewhere."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from skillscan_tui.analyzers.checks.remote_content.downloads import FoundReference, download
from skillscan_tui.analyzers.facts.model import UNKNOWN, Fact, FactKind, SinkPart
from skillscan_tui.analyzers.facts.skill_facts import SkillFacts
from skillscan_tui.engine.intake.transitive.repositories import is_repository_url
from skillscan_tui.engine.model.remote import RemoteKind, RemoteReference, RemoteUse

_RUNNER = r"(?:(?:npx|bunx|(?:pnpm|yarn) dlx|npm exec) (?:-\S+ )*)?"
# The words of an install command, up to its arguments.
_INSTALLERS = {
    RemoteUse.INSTALL_SKILLS: re.compile(
        rf"{_RUNNER}(?:(?:open)?skills(?:@\S+)? (?:add|a|install|i)|add-skill(?:@\S+)?"
        r"|(?:gemini|gh) skills? install) "
    ),
    RemoteUse.INSTALL_PLUGIN: re.compile(
        r"(?:(?:claude |codex |copilot |/)plugin marketplace add|gemini extensions install) "
    ),
}
_SKILL_OPTIONS = ("-s", "--skill")
_SHORTHAND = re.compile(r"(?:(github|gitlab):)?(\w[\w.-]*/[\w.-]+)(?:/([^@]*))?(?:@(.+))?")
# A folder that an agent loads skills from, such as "~/.claude/skills/notes".
_SKILLS_FOLDER = re.compile(r"(?:^|/)\.[\w-]+/(?:[\w-]+/)?skills(?:/|$)")


def installed_skills(facts: SkillFacts) -> Iterator[FoundReference]:
    for fact in facts.facts:
        if fact.kind is FactKind.RUN and (reference := _installed_by(fact)):
            yield reference, (fact,)
    for sink, flows in facts.flows.items():
        if sink.kind is FactKind.WRITE and _SKILLS_FOLDER.search(sink.value):
            for flow in flows:
                if flow.source.kind is FactKind.CONTACT and flow.part is SinkPart.DATA:
                    yield download(RemoteUse.INSTALL_SKILLS, flow.source, sink)


def _installed_by(command: Fact) -> RemoteReference | None:
    if command.via == "git":
        return _cloned_skills(command.argv)
    line = " ".join(command.argv)
    for use, installer in _INSTALLERS.items():
        if found := installer.match(line):
            arguments = line[found.end() :].split()
            source = next((word for word in arguments if _is_remote_source(word)), "")
            if source and not {"-l", "--list"}.intersection(arguments):
                return _parse_source(use, source, arguments)
    return None


def _cloned_skills(argv: Sequence[str]) -> RemoteReference | None:
    """The repository that a `git clone` puts into a skills folder."""
    url = next((word for word in argv if "://" in word or word.startswith("git@")), "")
    if not (url and "clone" in argv and any(_SKILLS_FOLDER.search(w) for w in argv if w != url)):
        return None
    revision = "".join(_option_values(argv, ("-b", "--branch"))[:1])
    return RemoteReference(RemoteUse.INSTALL_SKILLS, url, RemoteKind.REPOSITORY, revision=revision)


def _is_remote_source(word: str) -> bool:
    is_url = "://" in word or word.startswith("git@")
    return is_url or bool(_SHORTHAND.fullmatch(word.partition("#")[0]))


def _parse_source(use: RemoteUse, source: str, arguments: Sequence[str]) -> RemoteReference:
    """Reads a URL or `owner/repo/folder@skill`, either of which may end in `#ref@skill`."""
    address, _, fragment = source.partition("#")
    revision, _, skill = fragment.partition("@")
    reference = RemoteReference(use, address, RemoteKind.REPOSITORY)
    if shorthand := _SHORTHAND.fullmatch(address):
        site, repository, folder, suffix = shorthand.groups("")
        address = f"https://{site or 'github'}.com/{repository}"
        reference = replace(reference, address=address, folder=folder)
        # After a marketplace, "@" gives a revision.
        if use is RemoteUse.INSTALL_PLUGIN:
            revision = revision or suffix
        else:
            skill = skill or suffix
    elif not is_repository_url(address):
        return RemoteReference(use, address)
    revision = revision or "".join(_option_values(arguments, ("--ref",))[:1])
    if UNKNOWN in revision:
        reference = replace(reference, refusal="its revision is only known at run time")
    skills = {skill, *_option_values(arguments, _SKILL_OPTIONS)} - {""}
    is_any = not all(re.fullmatch(r"[\w.-]+", name) for name in skills)
    return replace(reference, revision=revision, skills=() if is_any else tuple(sorted(skills)))


def _option_values(arguments: Sequence[str], options: Sequence[str]) -> list[str]:
    """The words that follow one of the options, up to the next option."""
    values = []
    for index, word in enumerate(arguments):
        name, _, value = word.partition("=")
        if name in options:
            rest = takewhile(lambda w: not w.startswith("-"), arguments[index + 1 :])
            values += [value] if value else list(rest)
    return values
