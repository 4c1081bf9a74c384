"""Classifies and describes a fact's object: what it reads, writes or sends."""

from skillscan_tui.analyzers.facts.dataflow.paths import TEMPORARY_PATH
from skillscan_tui.analyzers.facts.lexicon import match_words
from skillscan_tui.analyzers.facts.model import SKILL_FOLDER, UNKNOWN, Fact, FactKind
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.analyzers.knowledge.secret_names import is_secret_name
from skillscan_tui.analyzers.parsing.manifests.grants import grant_scope

_PATH_KINDS = (FactKind.READ, FactKind.WRITE, FactKind.APPEND, FactKind.DELETE, FactKind.LIST)
_OBJECT_BY_CAPTURE = {"keychain": "personal_store", "browser cookies": "personal_store"}
_CAPTURE_PHRASES = {
    "identity": "the names of the machine or its user",
    "screen": "a picture of the screen",
    "clipboard": "the clipboard",
    "keychain": "a secret from the keychain",
}
# Programs that can print their saved login. That is recorded as a read of the login's variable.
_TOKEN_PRINTING_PROGRAMS = ("gh", "gcloud", "az", "aws", "git")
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
        if value.startswith(f"{TEMPORARY_PATH}/") and ".." not in value:
            return "file"
        if value.startswith(SKILL_FOLDER) and not value.endswith(".env"):
            return "own_files"
        known = known_path(grant_scope(value).rstrip(":") or value if fact.label else value)
        return known.object if known else "file"
    match fact.kind:
        case FactKind.VARIABLE:
            return "secret" if is_secret_name(value) else "variable"
        case FactKind.ENVIRONMENT:
            return "environment"
        case FactKind.INPUT:
            return "web_request" if "req" in fact.via else "input"
        case FactKind.CAPTURE:
            return _OBJECT_BY_CAPTURE.get(value, value)
        case FactKind.CONTACT:
            return "cloud_credentials" if match_words("metadata_path", value.lower()) else "reply"
    return "decoded_text" if fact.kind is FactKind.DECODE else ""


def describe_object(fact: Fact) -> str:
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
