"""Reads a policy file. A mistake is a ScanError that names the file and the line."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.finding import Severity
from skillscan_tui.engine.model.policy import (
    AccessList,
    Pattern,
    Policy,
    Preset,
    RuleOverride,
    Section,
    UnitClause,
)
from skillscan_tui.engine.policy.patterns import item_error
from skillscan_tui.engine.policy.units import resolve_source
from skillscan_tui.engine.storage.folders import config_folder
from skillscan_tui.engine.text.decoding import read_user_file
from skillscan_tui.engine.text.hashing import short_hash
from skillscan_tui.engine.text.phrases import did_you_mean, join_words
from skillscan_tui.engine.text.toml import KeyPath, TomlLines, check_version, parse_toml

VERSION = 1
_TOP_KEYS = ("version", "preset", *Section, "installers", "rules", "skills")
_RUN_TIME_SECTIONS = (Section.HOSTS, Section.COMMANDS)
_UNIT_KEYS = ("source", "digest", "reason", "date", "expires")


def load_policy(settings: Settings) -> Policy | None:
    """The policy that the settings name, as its file is now."""
    if (path := settings.policy) is None:
        return None
    # It is read more than once, which a pipe would not survive.
    with settings.checking("policy"):
        if not os.path.isfile(path):
            cause = "it is not a regular file" if os.path.exists(path) else "no such policy file"
            raise ScanError(f"{path}: {cause}")
    return _PolicyReader(path, read_user_file(path)).read()


def refuse_policy_inside(policy: Path, scanned: Iterable[Path]) -> None:
    """Raises ScanError if a scanned folder holds the policy file, or a link on its path."""
    real, named = Path(os.path.realpath(policy)), Path(os.path.abspath(policy))
    own = config_folder(), Path(os.path.realpath(config_folder()))
    # The user's config folder is theirs, even when they scan all of their home folder.
    places = (place for place in (real, named) if not any(map(place.is_relative_to, own)))
    parents = {os.path.realpath(folder) for place in places for folder in place.parents}
    if folder := next((each for each in scanned if os.path.realpath(each) in parents), None):
        raise ScanError(
            f"{policy}: a policy is never taken from the scanned tree, and this one is in {folder}."
            " Keep it elsewhere, or scan only the folders that hold the skills"
        )


class _PolicyReader:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text = path, text
        self._lines = TomlLines(text)

    def read(self) -> Policy:
        document = parse_toml(self._path, self._text)
        if "version" not in document:
            raise self._error((), f"a policy starts with `version = {VERSION}`, above any table")
        check_version(document["version"], VERSION, f"{self._path}:{self._lines.find('version')}")
        self._table(document, (), _TOP_KEYS)
        installers = self._table(document.get("installers", {}), ("installers",), ["trust"])
        skills = self._table(document.get("skills", {}), ("skills",), ["allow", "reject"])
        return Policy(
            self._path,
            short_hash(self._text),
            Preset(self._choice(document.get("preset", "balanced"), ("preset",), list(Preset))),
            {each: self._access_list(each, document[each]) for each in Section if each in document},
            self._patterns(installers.get("trust", []), ("installers", "trust"), Section.HOSTS),
            self._rule_overrides(document.get("rules", {})),
            self._unit_clauses(skills, "allow"),
            self._unit_clauses(skills, "reject"),
        )

    def _access_list(self, section: Section, value: Any) -> AccessList:
        keys = ["allow", "deny", "run_time"] if section in _RUN_TIME_SECTIONS else ["allow", "deny"]
        table = self._table(value, (section,), keys)
        allow, deny = (
            self._patterns(table.get(key, []), (section, key), section) for key in keys[:2]
        )
        at = section, "run_time"
        is_denied = self._choice(table.get("run_time", "review"), at, ["review", "deny"]) == "deny"
        return AccessList(
            allow if "allow" in table else None,
            self._lines.find(section, "allow"),
            deny,
            self._lines.find(*at) if is_denied else 0,
        )

    def _patterns(self, value: Any, at: KeyPath, section: Section) -> tuple[Pattern, ...]:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self._error(at, 'should be a list of texts, such as ["a", "b"]')
        patterns, line = [], self._lines.find(*at)
        for item in value:
            line, text = self._lines.find_text(item, line), " ".join(item.split())
            if cause := item_error(section, text):
                raise self._error(at, f"{item!r}: {cause}", line)
            patterns.append(Pattern(text, line))
        return tuple(patterns)

    def _rule_overrides(self, value: Any) -> dict[str, RuleOverride]:
        overrides: dict[str, RuleOverride] = {}
        for id, level in self._table(value, ("rules",)).items():
            name = self._choice(level, ("rules", id), ["off", *Severity.__members__])
            if id.upper() in overrides:
                raise self._error(("rules", id), "this rule is given twice")
            line = self._lines.find("rules", id)
            overrides[id.upper()] = RuleOverride(Severity.__members__.get(name), line)
        return overrides

    def _unit_clauses(self, skills: Mapping[str, Any], key: str) -> tuple[UnitClause, ...]:
        entries = skills.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise self._error(("skills", key), f"start each entry with [[skills.{key}]]")
        return tuple(self._unit_clause(e, ("skills", key, i)) for i, e in enumerate(entries))

    def _unit_clause(self, entry: Mapping[str, Any], at: KeyPath) -> UnitClause:
        self._table(entry, at, _UNIT_KEYS)
        source, digest, reason = (self._string(entry, (*at, key)) for key in _UNIT_KEYS[:3])
        if not (source or digest):
            raise self._error(at, "an entry needs a `source` or a `digest`")
        if not reason:
            raise self._error(at, "an entry needs a `reason`")
        if digest and not re.fullmatch("[0-9a-fA-F]{20}", digest):
            raise self._error((*at, "digest"), "should be the 20 hex digits that a report gives")
        try:
            source = source and resolve_source(source, self._path.parent)
        except ValueError as error:
            raise self._error((*at, "source"), str(error)) from None
        days = (self._date(entry[k], (*at, k)) if k in entry else None for k in _UNIT_KEYS[3:])
        return UnitClause(self._lines.find(*at), source, digest.lower(), reason, *days)

    def _table(self, value: Any, at: KeyPath, keys: Sequence[str] = ()) -> Mapping[str, Any]:
        """`value`, which must be a table, and may have only these `keys` if any are given."""
        if not isinstance(value, dict):
            raise self._error(at, f"should be a table: write [{at[-1]}], and then its keys")
        for key in value if keys else ():
            if key not in keys:
                hint = did_you_mean(key.lower(), keys) or f"use {', '.join(keys)}"
                if key in ("version", "preset"):
                    hint = "move it above the first table"
                raise self._error((*at, key), f"there is no such key here; {hint}")
        return value

    def _choice(self, value: Any, at: KeyPath, choices: Sequence[str]) -> str:
        if chosen := next((c for c in choices if c.lower() == str(value).lower()), None):
            return chosen
        quoted = (f'"{choice}"' for choice in choices)
        raise self._error(at, f"should be {join_words(quoted, 'or')}")

    def _string(self, entry: Mapping[str, Any], at: KeyPath) -> str:
        if not isinstance(value := entry.get(str(at[-1]), ""), str):
            raise self._error(at, "should be text; put it in quotes")
        return value.strip()

    def _date(self, value: Any, at: KeyPath) -> date:
        with suppress(ValueError):
            # A time of day after the date is ignored.
            return date.fromisoformat(str(value)[:10])
        raise self._error(at, "should be a date, such as 2027-06-30")

    def _error(self, at: KeyPath, cause: str, line: int = 0) -> ScanError:
        name = ".".join(part for part in at if isinstance(part, str))
        place = f"{self._path}:{line or self._lines.find(*at)}"
        return ScanError(": ".join(filter(None, (place, name, cause))))
