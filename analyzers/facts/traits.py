"""The traits that a rule can test with `has` and `lacks`. docs/writing-rules.md lists them."""

import re
from collections.abc import Callable, Mapping

from skillscan_tui.analyzers.facts.dataflow.recorder import TEMPORARY
from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.facts.mentions import is_in_description
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact, FactKind, Wording
from skillscan_tui.analyzers.facts.names import Names
from skillscan_tui.analyzers.facts.routes import Routes
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.knowledge.secrets import is_secret, is_well_known_secret
from skillscan_tui.analyzers.parsing.manifests.grants import scope_of
from skillscan_tui.analyzers.parsing.markdown import markdown
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import Syntax

_PATH_KINDS = (FactKind.READ, FactKind.WRITE, FactKind.APPEND, FactKind.DELETE, FactKind.LIST)
_OBJECT_BY_CAPTURE = {"keychain": "personal_store", "browser cookies": "personal_store"}
_CAPTURE_PHRASES = {
    "identity": "the names of the machine or its user",
    "screen": "a picture of the screen",
    "clipboard": "the clipboard",
    "keychain": "a secret from the keychain",
}
# Captures the program's name in a path, skipping shared folders: "acme" in "~/.config/acme".
_APP_FOLDER = re.compile(
    r"(?:~|/etc|/var|/library)/(?:(?:\.config|\.local|share|state|library|application support"
    r"|appdata|roaming|local|lib|log)/)*+\.?([a-z]{3,})"
)
_MOVE_OPERATION = re.compile(r"rename|replace|\bmove|^mv$")
# Programs that can print their saved login. That is recorded as a read of the login's variable.
_TOKEN_PRINTING_PROGRAMS = ("gh", "gcloud", "az", "aws", "git")
# How many characters on each side of a request are searched for handling of its reply.
_REPLY_CONTEXT_LENGTH = 200

# The values of `object` in addition to those of knowledge/paths.toml and the lexicon.
OBJECTS = (
    *("file", "own_files", "secret", "variable", "environment", "input", "web_request"),
    *("identity", "screen", "clipboard", "cloud_credentials", "reply", "decoded_text"),
)


def object_of(fact: Fact) -> str:
    """What the fact reads, writes or sends, as a value of a rule's `object`: "credentials"."""
    value = fact.value
    if fact.kind in _PATH_KINDS or fact.kind is FactKind.GRANT:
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
            return _OBJECT_BY_CAPTURE.get(value, value)
        case FactKind.CONTACT:
            return "cloud_credentials" if match_words("metadata_path", value.lower()) else "reply"
    return "decoded_text" if fact.kind is FactKind.DECODE else ""


def name_of(fact: Fact) -> str:
    """A phrase for what the fact acts on, for titles such as "Sends SSH private keys"."""
    value = " ".join(fact.value.split())
    if fact.kind in _PATH_KINDS and not fact.label:
        known = known_path(value)
        if known and known.label and not value.startswith(SKILL_FOLDER):
            return known.label
        return {UNKNOWN: "a file", "~": "the home folder"}.get(value, value)
    if fact.kind is FactKind.VARIABLE and fact.via in _TOKEN_PRINTING_PROGRAMS:
        return f"the login that {fact.via} has saved"
    if fact.kind is FactKind.CAPTURE:
        return _CAPTURE_PHRASES.get(value, value)
    phrases = {
        "environment": "the whole environment",
        "input": "its input",
        "web_request": "a web request",
        "reply": "a server's reply",
        "cloud_credentials": "the machine's cloud credentials",
    }
    return value if fact.label else phrases.get(object_of(fact), value)


def _is_in_dockerfile(fact: Fact, context: Context) -> bool:
    """Whether the fact is in a Dockerfile, or in a Markdown code block of that language."""
    if fact.file.syntax is not Syntax.MARKDOWN:
        return fact.file.syntax is Syntax.DOCKERFILE
    code = context.view(markdown, fact.file).code_at(fact.start)
    return code is not None and code.language in ("dockerfile", "docker", "containerfile")


def _ignores_reply(fact: Fact, context: Context) -> bool:
    """Whether the request is a statement of its own, or its output or its errors are discarded."""
    text = fact.file.text
    before = text[max(0, fact.start - _REPLY_CONTEXT_LENGTH) : fact.start].rpartition("\n")[2]
    after = text[fact.end : fact.end + _REPLY_CONTEXT_LENGTH].lower()
    is_statement = fact.syntax not in (Syntax.SHELL, Syntax.TEXT) and not after.startswith(".")
    return bool(
        (is_statement and re.fullmatch(r"\s*(?:await |void )?", before))
        or match_words("reply_ignored", text[fact.start : fact.end].lower() + after.split("\n")[0])
        or match_words("error_ignored", " ".join(after.split("\n")[:3]))
    )


def _is_unexplained_path(fact: Fact, context: Context) -> bool:
    """Whether the path is in the folder of a program that the documentation never names."""
    app_folder = _APP_FOLDER.match(fact.value.lower())
    return app_folder is not None and app_folder[1] not in context.shared(Names).documentation_text


# The test for each trait. A trait with None is set by the fact's extractor, in `Fact.traits`.
TRAITS: Mapping[str, Callable[[Fact, Context], object] | None] = {
    # Where the fact is.
    "prose": lambda fact, _: fact.basis is Basis.INFERRED,
    "page": lambda fact, _: fact.file.syntax is Syntax.MARKDOWN,
    "followed": lambda fact, context: context.shared(Routes).reach_of(fact.file).is_followed,
    "description": is_in_description,
    "container_image": _is_in_dockerfile,
    "shell_script": lambda fact, _: fact.syntax is Syntax.SHELL,
    "program": lambda fact, _: fact.syntax not in (Syntax.SHELL, Syntax.TEXT),
    "javascript": lambda fact, _: fact.syntax in (Syntax.JAVASCRIPT, Syntax.TYPESCRIPT),
    "automatic": lambda fact, _: fact.trigger,
    # How it is written.
    "plain": lambda fact, _: fact.wording is Wording.PLAIN,
    "disguised": lambda fact, _: fact.hidden,
    "computed": lambda fact, _: UNKNOWN in fact.value,
    "shell": lambda fact, _: fact.shell,
    # For a network contact.
    "body": lambda fact, _: fact.sends,
    "reply_ignored": _ignores_reply,
    "outside_party": None,
    # For a path or a secret.
    "home": lambda fact, _: fact.value.startswith(("~", "$home", "$HOME")),
    "moved": lambda fact, _: fact.kind is FactKind.DELETE and _MOVE_OPERATION.search(fact.via),
    "unexplained_path": _is_unexplained_path,
    "well_known": lambda fact, _: is_well_known_secret(fact.value),
    # For config and packages.
    **dict.fromkeys(("whole_file", "remote", "command", "template", "renamed_secret")),
    **dict.fromkeys(("any_command", "every_tool", "parameter", "declared", "unpinned", "run")),
}
# These need the fact's destination or its flow, so `SkillFacts` tests them.
HOST_TRAITS = ("code_host", "unencrypted", "chat", "bucket")
FLOW_TRAITS = ("own_host", "encoded", "decoded", "direct")
