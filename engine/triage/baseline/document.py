"""Reads a baseline's text into rules and decisions, and renders it again with new decisions.

Only the `skills` list is regenerated. The lines around it are copied as they are.

ruamel.yaml's round-trip mode does not fit. It takes 1 s to load 1,000 findings and 0.6 s to dump
them, and every key press in the workbench saves. On the hand-written part alone it is fast enough,
but 0.19 drops comments before `---` and inside brackets, and can change what a rule means: under
`%YAML 1.1`, `id: NO` comes back as `id: false`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

import yaml

from skillscan_tui.engine.model.record import record
from skillscan_tui.engine.triage.baseline.glob_rule import GlobRule
from skillscan_tui.engine.triage.baseline.review import Review
from skillscan_tui.engine.triage.baseline.schema import (
    FIRST_VERSION,
    REVIEW_VERSION,
    VERSION_KEY,
    SkillSchema,
    validate_baseline,
)
from skillscan_tui.engine.triage.baseline.yaml_source import BaselineError, YamlSource
from skillscan_tui.engine.triage.stored_decision import FingerprintVersion, StoredDecision

# Characters that JSON writes as they are, but that YAML rejects or reads as line breaks.
_UNSAFE_IN_YAML = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

# (path, fingerprint) for a finding, (path, "") for a skill, and ("", "") for the `skills:` line.
_ItemId = tuple[str, str]
_HEADING = ("", "")
# Stands in place of a fingerprint for a skill's review.
_REVIEW = "review"
_VERSION_LINE = re.compile(rf"""(?m)^(["']?{VERSION_KEY}["']? *: *["']?){FIRST_VERSION}\b""")


@record
class SkillSection:
    """One skill's decisions in a baseline."""

    # The skill's digest when the section was last written. It identifies the skill after a move.
    digest: str = ""
    # By fingerprint.
    entries: Mapping[str, StoredDecision] = field(default_factory=dict)
    review: Review | None = None


@dataclass(slots=True)
class _KeyComments:
    """The comments above one `key: value` line of the `skills` list, and at its end."""

    above: list[str] = field(default_factory=list)
    inline: str = ""


class BaselineDocument:
    """A parsed baseline. Raises BaselineError if the text is not a valid one."""

    def __init__(self, text: str) -> None:
        source = YamlSource(text if text.endswith("\n") or not text else text + "\n")
        content = validate_baseline(source)
        self.rules = tuple(
            GlobRule(
                line=source.locate("rules", index)[0],
                id=rule.id or rule.rule_id,
                path=rule.path or rule.file,
                message=rule.message,
                skill=rule.skill,
                reason=rule.reason,
                expires=rule.expires,
            )
            for index, rule in enumerate(content.rules)
        )
        self.has_skillspector_fingerprints = bool(content.fingerprints)
        # By the skill's path.
        self.sections = _read_sections(content.skills)

        span = _skills_span(source)
        self._before = "".join(source.lines[: span.start])
        self._after = "".join(source.lines[span.stop :])
        # For a file whose other lines cannot be copied.
        self._other_keys = {key: value for key, value in source.data.items() if key != "skills"}
        self._other_comments = [
            comment.text for index, comment in source.comments.items() if index not in span
        ]
        self._comments = _attach_comments(source, content.skills, span)

    def render(self, sections: Mapping[str, SkillSection]) -> str:
        """The file's text with `sections` as its `skills`, sorted so that diffs stay small."""
        before, after = self._surrounding_text
        if any(section.review for section in sections.values()):
            before, after = (
                _VERSION_LINE.sub(rf"\g<1>{REVIEW_VERSION}", t) for t in (before, after)
            )
        parts = [before, self._render_item(_HEADING, "", skills="" if sections else "[]")]
        for path, section in sorted(sections.items()):
            item = path, ""
            parts += (
                self._render_item(item, "  - ", path=_quote(path), digest=_quote(section.digest)),
                self._render_review(path, section.review) if section.review else "",
                self._render_item(item, "    ", findings="" if section.entries else "[]"),
            )
            entries = sorted(section.entries.items(), key=lambda e: (e[1].file, e[1].rule, e[0]))
            parts += (
                self._render_item(
                    (path, fingerprint),
                    "      - ",
                    rule=_quote(entry.rule),
                    file=_quote(entry.file),
                    severity=entry.severity.name,
                    evidence=_quote(entry.evidence),
                    ruling=entry.ruling,
                    reason=_quote(entry.reason),
                    fingerprint=_quote(fingerprint + entry.version),
                )
                for fingerprint, entry in entries
            )
        return "".join([*parts, after])

    def copy_comments(self, path: str, old_fingerprint: str, new_fingerprint: str) -> None:
        """Keep a finding's comments when its fingerprint changes."""
        if comments := self._comments.get((path, old_fingerprint)):
            self._comments[path, new_fingerprint] = comments

    def _render_review(self, path: str, review: Review) -> str:
        item = path, _REVIEW
        text = self._render_item((path, ""), "    ", review="") + self._render_item(
            item,
            "      ",
            decision="approved" if review.is_approved else "rejected",
            reason=_quote(review.reason),
            date=review.date,
            digest=_quote(review.digest),
        )
        lists = {
            "capabilities": [f"{kind}: {value}" for kind, value in review.capabilities] or None,
            "triggers": [f"{name}: {value}" for name, value in review.triggers] or None,
            "skills": review.skills,
        }
        for key, values in lists.items():
            if values is not None:
                text += self._render_item(item, "      ", **{key: "" if values else "[]"})
                for value in sorted(values):
                    text += self._with_comments(item, value, "        - ", _quote(value))
        return text

    def _render_item(self, item: _ItemId, prefix: str, **values: str) -> str:
        """One `key: value` line for each value, with its comments. `prefix` starts the first."""
        # Not PyYAML's C emitter, which cannot write comments or indent a list under its key.
        text = ""
        for key, value in values.items():
            text += self._with_comments(item, key, prefix, f"{key}: {value}".rstrip())
            prefix = " " * len(prefix)
        return text

    def _with_comments(self, item: _ItemId, key: str, prefix: str, line: str) -> str:
        """`key` is the line's key or, for a line of a review's list, its value."""
        attached = self._comments.get(item, {}).get(key) or _KeyComments()
        above = "".join(f"{prefix.removesuffix('- ')}{comment}\n" for comment in attached.above)
        return f"{above}{prefix}{line}{attached.inline}\n"

    @cached_property
    def _surrounding_text(self) -> tuple[str, str]:
        """The text to write before the `skills` list, and after it."""
        version = "" if VERSION_KEY in self._other_keys else f"{VERSION_KEY}: {FIRST_VERSION}\n"
        # Check that the lines around the list mean the same once it is replaced.
        with suppress(BaselineError):
            trial = YamlSource(f"{self._before}{version}skills:\n  - x\n{self._after}")
            if trial.data == {VERSION_KEY: FIRST_VERSION, **self._other_keys, "skills": ["x"]}:
                return self._before + version, self._after
        # The file is JSON, is indented, or uses an anchor from the list, so its lines cannot stay.
        comments = "".join(f"{comment.lstrip()}\n" for comment in self._other_comments)
        other_keys = yaml.safe_dump(self._other_keys, sort_keys=False, width=inf)
        return comments + (other_keys if self._other_keys else "") + version, ""


def _quote(text: str) -> str:
    """`text` as a double-quoted YAML scalar on one line."""
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNSAFE_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)


def _read_sections(skills: list[SkillSchema]) -> dict[str, SkillSection]:
    sections: dict[str, SkillSection] = {}
    for skill in skills:
        # A git merge can list a skill twice.
        earlier = sections.get(skill.path, SkillSection())
        entries = dict(earlier.entries)
        reviews = (Review.from_schema(skill.review) if skill.review else None, earlier.review)
        # Of two reviews, a rejection counts.
        review = min(filter(None, reviews), key=lambda each: each.is_approved, default=None)
        for finding in skill.findings:
            fingerprint, version = FingerprintVersion.parse(finding.fingerprint)
            entries[fingerprint] = StoredDecision(
                finding.rule,
                finding.file,
                finding.severity,
                finding.evidence,
                finding.ruling,
                finding.reason,
                version=version,
            )
        sections[skill.path] = SkillSection(skill.digest, entries, review)
    return sections


def _skills_span(source: YamlSource) -> range:
    """The line indexes of `skills`. Without that key, an empty range at the document's end."""
    if "skills" not in source.data:
        end = source.root.end_mark.line if source.root else len(source.lines)
        return range(end, end)
    line, node = source.locate("skills")
    end = node.end_mark.line + (node.end_mark.column > 0)
    # A block list's node also covers the blank lines and comments up to the next key.
    while not source.lines[end - 1].strip() or (
        end - 1 in source.comments and not source.comments[end - 1].inline
    ):
        end -= 1
    return range(line - 1, end)


def _attach_comments(
    source: YamlSource, skills: list[SkillSchema], span: range
) -> dict[_ItemId, dict[str, _KeyComments]]:
    """Give each comment in `span` to the key on its line, or else to the next key."""
    if source.comments.keys().isdisjoint(span):
        return {}
    keys_by_line = {span.start: (_HEADING, "skills")}

    def add_item(item: _ItemId, first_key: str, node: yaml.Node) -> None:
        # A comment above an item stays above it, in whatever order its keys were.
        keys_by_line.setdefault(node.start_mark.line, (item, first_key))
        for key, value in node.value:
            keys_by_line.setdefault(key.start_mark.line, (item, key.value))
            for each in value.value if item[1] == _REVIEW and value.id == "sequence" else ():
                keys_by_line.setdefault(each.start_mark.line, (item, each.value))

    for i, skill in enumerate(skills):
        add_item((skill.path, ""), "path", source.locate("skills", i)[1])
        if skill.review:
            add_item((skill.path, _REVIEW), "decision", source.locate("skills", i, "review")[1])
        for j, finding in enumerate(skill.findings):
            item = skill.path, FingerprintVersion.parse(finding.fingerprint)[0]
            add_item(item, "rule", source.locate("skills", i, "findings", j)[1])

    comments: dict[_ItemId, dict[str, _KeyComments]] = defaultdict(dict)
    (item, key), pending = keys_by_line[span.start], []
    for index in span:
        item, key = keys_by_line.get(index, (item, key))
        comment = source.comments.get(index)
        if comment and not comment.inline:
            pending.append(comment.text.lstrip())
        elif comment or (pending and (index in keys_by_line or index == span[-1])):
            attached = comments[item].setdefault(key, _KeyComments())
            # A git merge can repeat an item together with its comments.
            if attached.above != pending:
                attached.above += pending
            if comment and attached.inline != comment.text:
                attached.inline += comment.text if comment.text[0] != "#" else f" {comment.text}"
            pending = []
    return comments
