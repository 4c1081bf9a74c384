"""What is known about each provider and model: providers.toml, with the user's own on top."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.toml import parse_toml

_FILE = "providers.toml"
_VERSION = 1
TOKEN_FIELDS = ("max_tokens", "max_completion_tokens")
_JSON_MODES = ("json_schema", "json_object", "prompt")
_CHOICES = {
    "api": ("openai", "anthropic", "claude_cli", "codex_cli"),
    "json_modes": _JSON_MODES,
    "token_field": TOKEN_FIELDS,
}
_Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Provider:
    name: str = ""
    api: str = "openai"
    base_url: str = ""
    model: str = ""
    key_variables: tuple[str, ...] = ()
    # How its keys start, where no other vendor's do.
    key_prefixes: tuple[str, ...] = ()
    url_variables: tuple[str, ...] = ()
    model_variables: tuple[str, ...] = ()
    # Added to a URL that has no path.
    url_path: str = ""
    # A header that carries the key, besides Authorization.
    key_header: str = ""
    # The program and its flags, for a provider that is run rather than called.
    command: tuple[str, ...] = ()
    # Tried in this order.
    json_modes: tuple[str, ...] = _JSON_MODES
    token_field: str = "max_tokens"
    context_tokens: int = 32_000
    reply_tokens: int = 4096
    # More request fields: for any URL, and for the vendor's own only.
    body: Mapping[str, Any] = field(default_factory=dict)
    vendor_body: Mapping[str, Any] = field(default_factory=dict)

    def owns(self, url: str) -> bool:
        return bool(self.base_url) and urlsplit(url).netloc == urlsplit(self.base_url).netloc


class Providers:
    def __init__(self) -> None:
        built_in, own = Path(__file__).with_name(_FILE), own_providers_path()
        self._built_in = _parse(built_in, built_in.read_text("utf-8"))
        self._own = _parse(own, read_user_file(own) if own.exists() else "")
        self._names = list(self._built_in["providers"] | self._own["providers"])

    def all(self) -> list[Provider]:
        return [self.get(name) for name in self._names]

    def get(self, name: str, model: str = "") -> Provider:
        name = name.strip().lower().replace("-", "_")
        if name not in self._names:
            raise ScanError(f"the LLM provider must be one of {', '.join(self._names)}")
        fields = (
            _for_model(self._built_in["models"], model)
            | self._built_in["providers"].get(name, {})
            | self._own["providers"].get(name, {})
            | _for_model(self._own["models"], model)
        )
        return replace(Provider(**fields), name=name)


def own_providers_path() -> Path:
    return config_folder() / _FILE


def _for_model(tables: _Tables, model: str) -> dict[str, Any]:
    matching = (t for glob, t in tables.items() if fnmatchcase(model.lower(), glob.lower()))
    return {name: value for table in matching for name, value in table.items()} if model else {}


def _parse(path: Path, text: str) -> dict[str, _Tables]:
    document = parse_toml(path, text)
    if document.pop("version", _VERSION) != _VERSION:
        raise ScanError(f"{path}: only version {_VERSION} can be read")
    sections: dict[str, _Tables] = {"providers": {}, "models": {}}
    for section, tables in document.items():
        known = section in sections and isinstance(tables, dict)
        if not known or not all(isinstance(table, dict) for table in tables.values()):
            raise ScanError(f"{path}: {section}: expected [providers.NAME] or [models.NAME] tables")
        for name, table in tables.items():
            where = f"{path}: [{section}.{name}]"
            sections[section][name] = {k: _checked(k, v, where) for k, v in table.items()}
    return sections


def _checked(name: str, value: Any, where: str) -> Any:
    defaults = asdict(Provider())
    if name not in defaults:
        raise ScanError(f"{where} has no field {name!r}")
    kind = type(defaults[name])
    value = tuple(value) if isinstance(value, list) else value
    if type(value) is not kind or (kind is int and value < 1):
        wanted = {int: "a positive number", str: "text", tuple: "a list", dict: "a table"}[kind]
        raise ScanError(f"{where} {name} must be {wanted}")
    if kind is tuple and not all(isinstance(item, str) for item in value):
        raise ScanError(f"{where} {name} must be a list of text")
    chosen = set(value) if kind is tuple else {str(value)}
    if name in _CHOICES and not (chosen and chosen <= set(_CHOICES[name])):
        raise ScanError(f"{where} {name} takes {', '.join(_CHOICES[name])}")
    return value
