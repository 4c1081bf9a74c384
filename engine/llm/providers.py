"""Loads LLM provider and model settings from providers.toml, with the user's overrides."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import check_version, parse_toml

_FILE_NAME = "providers.toml"
_FORMAT_VERSION = 1
TOKEN_FIELDS = ("max_tokens", "max_completion_tokens")
_JSON_MODES = ("json_schema", "json_object", "prompt")
_CLOUD_APIS = ("bedrock", "vertex")
# A table with one of these fields says where requests go.
_DESTINATION_FIELDS = frozenset({"api", "base_url", "url_variables", "command"})
# The fields that allow only certain values.
_CHOICES = {
    "api": ("openai", "anthropic", "claude_cli", "codex_cli", "anthropic_proxy", *_CLOUD_APIS),
    "json_modes": _JSON_MODES,
    "token_field": TOKEN_FIELDS,
}
_TYPE_NAMES = {
    bool: "true or false",
    int: "a positive number",
    str: "text",
    tuple: "a list",
    dict: "a table",
}
# Values for the fields of Provider, by provider name or by model glob.
_Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Provider:
    """How to call one LLM provider. The fields are the keys of a table in providers.toml."""

    name: str = ""
    # The protocol, which selects the transport.
    api: str = "openai"
    base_url: str = ""
    model: str = ""
    # A secondary provider yields to every other set-up. Its key is looked for last, a URL alone
    # does not select it, and a user's table with its own destination replaces it whole.
    secondary: bool = False
    # The `*_variables` fields name environment variables, of which the first that is set is used.
    key_variables: tuple[str, ...] = ()
    # Prefixes that only this vendor's keys have.
    key_prefixes: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()
    model_variables: tuple[str, ...] = ()
    # These hold a JSON object of extra request headers.
    headers_variables: tuple[str, ...] = ()
    # For a cloud. A value here takes precedence over the variables.
    region: str = ""
    region_variables: tuple[str, ...] = ()
    project: str = ""
    project_variables: tuple[str, ...] = ()
    # Added to a URL that has no path.
    url_path: str = ""
    # A header that carries the key, besides Authorization.
    key_header: str = ""
    # The program and its flags, for a provider that is a command-line tool.
    command: tuple[str, ...] = ()
    # The ways to ask for a JSON reply, tried in this order.
    json_modes: tuple[str, ...] = _JSON_MODES
    # The request field that limits the reply's length.
    token_field: str = "max_tokens"
    context_tokens: int = 32_000
    reply_tokens: int = 4096
    # Extra request fields. `body` is sent to any URL, and `vendor_body` only to the vendor's host.
    body: Mapping[str, Any] = field(default_factory=dict)
    vendor_body: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_cloud(self) -> bool:
        """Whether it has regions, and can sign in with the user's cloud credentials."""
        return self.api in _CLOUD_APIS

    def is_vendor_url(self, url: str) -> bool:
        """Whether `url` has the same host and port as the vendor's `base_url`."""
        return bool(self.base_url) and urlsplit(url).netloc == urlsplit(self.base_url).netloc


class Providers:
    """All providers: the built-in providers.toml, overridden field by field by the user's."""

    def __init__(self) -> None:
        built_in_path, user_path = Path(__file__).with_name(_FILE_NAME), user_providers_path()
        self._built_in = _parse(built_in_path, built_in_path.read_text("utf-8"))
        self._user = _parse(user_path, read_user_file(user_path) if user_path.exists() else "")
        built_in = self._built_in["providers"]
        for name, table in self._user["providers"].items():
            if built_in.get(name, {}).get("secondary") and _DESTINATION_FIELDS & table.keys():
                del built_in[name]
        self._names = list(built_in | self._user["providers"])

    def all(self) -> list[Provider]:
        return [self.get(name) for name in self._names]

    def get(self, name: str, model: str = "") -> Provider:
        """The provider called `name`, with the fields of any [models.GLOB] that match `model`."""
        name = name.strip().lower().replace("-", "_")
        if name not in self._names:
            raise ScanError(f"the LLM provider must be one of {', '.join(self._names)}")
        fields = (
            _model_fields(self._built_in["models"], model)
            | self._built_in["providers"].get(name, {})
            | self._user["providers"].get(name, {})
            | _model_fields(self._user["models"], model)
        )
        return replace(Provider(**fields), name=name)


def user_providers_path() -> Path:
    return config_folder() / _FILE_NAME


def first_env_name(names: Iterable[str]) -> str:
    """The first of these environment variables that is not blank, or ""."""
    return next((name for name in names if os.environ.get(name, "").strip()), "")


def first_env_value(names: Iterable[str]) -> str:
    """The value of the first of these environment variables that is not blank, or ""."""
    return os.environ.get(first_env_name(names), "").strip()


def _model_fields(tables: _Tables, model: str) -> dict[str, Any]:
    """The fields of every table whose glob matches `model`. A later table overrides an earlier."""
    fields: dict[str, Any] = {}
    for glob, table in tables.items():
        if model and fnmatchcase(model.lower(), glob.lower()):
            fields |= table
    return fields


def _parse(path: Path, text: str) -> dict[str, _Tables]:
    """The validated "providers" and "models" sections of one file."""
    document = parse_toml(path, text)
    check_version(document.pop("version", _FORMAT_VERSION), _FORMAT_VERSION, str(path))
    sections: dict[str, _Tables] = {"providers": {}, "models": {}}
    for section, tables in document.items():
        is_known = section in sections and isinstance(tables, dict)
        if not is_known or not all(isinstance(table, dict) for table in tables.values()):
            raise ScanError(f"{path}: {section}: expected [providers.NAME] or [models.NAME] tables")
        for name, table in tables.items():
            where = f"{path}: [{section}.{name}]"
            sections[section][name] = {k: _validate_field(k, v, where) for k, v in table.items()}
    return sections


def _validate_field(name: str, value: Any, where: str) -> Any:
    """Check a value against the type of the Provider field's default. A list becomes a tuple.

    A pydantic model would have to repeat every field, since Provider must load without pydantic.
    """
    defaults = asdict(Provider())
    if name not in defaults:
        raise ScanError(f"{where} has no field {name!r}")
    expected = type(defaults[name])
    value = tuple(value) if isinstance(value, list) else value
    if type(value) is not expected or (expected is int and value < 1):
        raise ScanError(f"{where} {name} must be {_TYPE_NAMES[expected]}")
    if expected is tuple and not all(isinstance(item, str) for item in value):
        raise ScanError(f"{where} {name} must be a list of text")
    if name in _CHOICES:
        chosen = set(value) if expected is tuple else {value}
        if not chosen or not chosen <= set(_CHOICES[name]):
            raise ScanError(f"{where} {name} takes {', '.join(_CHOICES[name])}")
    return value
