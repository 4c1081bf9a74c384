"""Places outside the project that a script uses, and that the skill's pages never name."""

import re
from collections import defaultdict
from collections.abc import Iterator

from skillscan_tui.analyzers.agency.account import told
from skillscan_tui.analyzers.facts import gather
from skillscan_tui.analyzers.facts.model import Fact, Kind
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_VERBS = {
    Kind.READ: "Reads",
    Kind.LIST: "Looks through",
    Kind.WRITE: "Writes to",
    Kind.APPEND: "Writes to",
    Kind.DELETE: "Deletes",
}
# The first name that is particular to the place, past the folders that every program shares.
_PLACE = re.compile(
    r"(?:~|/etc|/var|/library)/(?:(?:\.config|\.local|share|state|library|application support"
    r"|appdata|roaming|local|lib|log)/)*+\.?([a-z]{3,})"
)
_HARMLESS = ("cache", "caches", "tmp", "folders", "fonts", "localtime", "timezone", "lsb", "ssl")
# Any program may read these, but writing to them redirects the machine.
_PUBLIC = ("resolv", "hosts", "hostname", "shells", "services", "issue", "debian", "redhat", "mime")
# What else a text may call a place.
_ALSO_CALLED = (
    (r"(?:ba|z)sh\w*|z?profile|zlogin|fish", r"shell (?:profile|config|start|rc)|\brc file"),
    (r"launch(?:agents|daemons)", r"launchd|launch (?:agent|daemon)|login item"),
    (r"cron\w*", r"\bcron"),
)
_MOST_PLACES = 50


def unmentioned_paths(file: SkillFile, context: Context) -> Iterator[tuple[Span, str]]:
    for fact, name in context.shared(_places).get(file.path, ())[:_MOST_PLACES]:
        if not _is_named(name, context.shared(told)):
            yield (fact.start, fact.end), f"{_VERBS[fact.kind]} {fact.value}"


def _is_named(name: str, account: str) -> bool:
    others = (words for names, words in _ALSO_CALLED if re.fullmatch(names, name))
    return name in account or any(re.search(words, account) for words in others)


def _places(skill: Skill, context: Context) -> dict[str, list[tuple[Fact, str]]]:
    places = defaultdict(list)
    for fact in context.shared(gather).of(*_VERBS):
        # An image's files are not the user's.
        is_elsewhere = fact.documented or fact.file.syntax is Syntax.DOCKERFILE
        place = None if is_elsewhere else _PLACE.match(fact.value.lower())
        is_public = place and fact.kind is Kind.READ and place[1] in _PUBLIC
        if place and place[1] not in _HARMLESS and not is_public:
            places[fact.file.path].append((fact, place[1]))
    return places
