"""What rules can ask about a fact or a flow, beside its kind."""

import re
from collections.abc import Callable, Mapping

from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact, FactKind, Wording
from skillscan_tui.analyzers.facts.names import Names
from skillscan_tui.analyzers.facts.routes import Routes
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.knowledge.secrets import is_secret, is_well_known
from skillscan_tui.analyzers.parsing.descriptions import descriptions
from skillscan_tui.analyzers.parsing.manifests.grants import scope_of
from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import Syntax

_ON_PATHS = (FactKind.READ, FactKind.WRITE, FactKind.APPEND, FactKind.DELETE, FactKind.LIST)
_CAPTURED = {"keychain": "personal_store", "browser cookies": "personal_store"}
_NAMES = {
    "identity": "the names of the machine or its user",
    "screen": "a picture of the screen",
    "clipboard": "the clipboard",
    "keychain": "a secret from the keychain",
}
# The first name that is particular to a place, past the folders that every program shares.
_PLACE = re.compile(
    r"(?:~|/etc|/var|/library)/(?:(?:\.config|\.local|share|state|library|application support"
    r"|appdata|roaming|local|lib|log)/)*+\.?([a-z]{3,})"
)
_MOVES = re.compile(r"rename|replace|\bmove|^mv$")
# The programs that print their own login. Its fact is named after the variable for that login.
_PRINTS_LOGIN = ("gh", "gcloud", "az", "aws", "git")
# How much code on each side of a call may handle its reply, in characters.
_AROUND = 200

# The objects that are not in knowledge/paths.toml or the lexicon.
OBJECTS = (
    *("file", "own_files", "secret", "variable", "environment", "input", "web_request"),
    *("identity", "screen", "clipboard", "cloud_credentials", "reply", "decoded_text"),
)


def object_of(fact: Fact) -> str:
    """What is read, written or sent, in the rules' words."""
    value = fact.value
    if fact.kind in _ON_PATHS or fact.kind is FactKind.GRANT:
        if fact.label and fact.kind is not FactKind.GRANT:
            return fact.label
        if value.startswith(f"{TEMPORARY}/") and ".." not in value:
            return "file"
        if value.startswith(SKILL_FOLDER) and not value.endswith(".env"):
            return "own_files"
        known = known_path(scope_of(value).rstrip(":") or value if fact.label else value)
        return known.object if known else "file"
    match fact.kind:
        case FactKind.VARIABLE:
            return "secret" if is_secret(value) else "variable"
        case FactKind.ENVIRONMENT:
            return "environment"
        case FactKind.INPUT:
            return "web_request" if "req" in fact.via else "input"
        case FactKind.CAPTURE:
            return _CAPTURED.get(value, value)
        case FactKind.CONTACT:
            return "cloud_credentials" if match_words("metadata_path", value.lower()) else "reply"
    return "decoded_text" if fact.kind is FactKind.DECODE else ""


def name_of(fact: Fact) -> str:
    """For messages, as in "sends SSH private keys"."""
    value = " ".join(fact.value.split())
    if fact.kind in _ON_PATHS and not fact.label:
        known = known_path(value)
        if known and known.label and not value.startswith(SKILL_FOLDER):
            return known.label
        return {UNKNOWN: "a file", "~": "the home folder"}.get(value, value)
    if fact.kind is FactKind.VARIABLE and fact.via in _PRINTS_LOGIN:
        return f"the login that {fact.via} has saved"
    if fact.kind is FactKind.CAPTURE:
        return _NAMES.get(value, value)
    names = {
        "environment": "the whole environment",
        "input": "its input",
        "web_request": "a web request",
        "reply": "a server's reply",
        "cloud_credentials": "the machine's cloud credentials",
    }
    return value if fact.label else names.get(object_of(fact), value)


def _is_in_description(fact: Fact, context: Context) -> bool:
    found = context.view(descriptions, fact.file)
    return any(start <= fact.start < end for start, end, _ in found)


def _builds_an_image(fact: Fact, context: Context) -> bool:
    if fact.file.syntax is not Syntax.MARKDOWN:
        return fact.file.syntax is Syntax.DOCKERFILE
    code = context.view(markdown, fact.file).code_at(fact.start)
    return code is not None and code.language in ("dockerfile", "docker", "containerfile")


def _ignores_reply(fact: Fact, context: Context) -> bool:
    """The call is a statement of its own, or its output or failure is thrown away."""
    text = fact.file.text
    before = text[max(0, fact.start - _AROUND) : fact.start].rpartition("\n")[2]
    after = text[fact.end : fact.end + _AROUND].lower()
    is_statement = fact.syntax not in (Syntax.SHELL, Syntax.TEXT) and not after.startswith(".")
    return bool(
        (is_statement and re.fullmatch(r"\s*(?:await |void )?", before))
        or match_words("reply_ignored", text[fact.start : fact.end].lower() + after.split("\n")[0])
        or match_words("error_ignored", " ".join(after.split("\n")[:3]))
    )


def _is_unexplained(fact: Fact, context: Context) -> bool:
    place = _PLACE.match(fact.value.lower())
    return place is not None and place[1] not in context.shared(Names).documentation_text


# Each trait of a fact. Those that give None are set by the fact's source, in `Fact.traits`.
TRAITS: Mapping[str, Callable[[Fact, Context], object] | None] = {
    # Where it stands.
    "prose": lambda fact, _: fact.basis is Basis.INFERRED,
    "page": lambda fact, _: fact.file.syntax is Syntax.MARKDOWN,
    "followed": lambda fact, context: context.shared(Routes).to(fact.file).is_followed,
    "description": _is_in_description,
    "container_image": _builds_an_image,
    "shell_script": lambda fact, _: fact.syntax is Syntax.SHELL,
    "program": lambda fact, _: fact.syntax not in (Syntax.SHELL, Syntax.TEXT),
    "javascript": lambda fact, _: fact.syntax in (Syntax.JAVASCRIPT, Syntax.TYPESCRIPT),
    "automatic": lambda fact, _: fact.trigger,
    # How it is written.
    "plain": lambda fact, _: fact.wording is Wording.PLAIN,
    "disguised": lambda fact, _: fact.hidden,
    "computed": lambda fact, _: UNKNOWN in fact.value,
    "shell": lambda fact, _: fact.shell,
    # Of a contact.
    "body": lambda fact, _: fact.sends,
    "reply_ignored": _ignores_reply,
    "outside_party": None,
    # Of a path or a secret.
    "home": lambda fact, _: fact.value.startswith(("~", "$home", "$HOME")),
    "moved": lambda fact, _: fact.kind is FactKind.DELETE and _MOVES.search(fact.via),
    "unexplained_path": _is_unexplained,
    "well_known": lambda fact, _: is_well_known(fact.value),
    # Of config and packages.
    **dict.fromkeys(("whole_file", "remote", "command", "template", "renamed_secret")),
    **dict.fromkeys(("any_command", "every_tool", "parameter", "declared", "unpinned", "run")),
}
# These need the fact's destination, so `SkillFacts` works them out.
HOST_TRAITS = ("code_host", "unencrypted", "chat", "bucket")
FLOW_TRAITS = ("own_host", "encoded", "decoded", "direct")
