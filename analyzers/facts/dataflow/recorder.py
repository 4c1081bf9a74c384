"""Records facts and source-to-sink flows for every language, and tracks what files hold."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from skillscan_tui.analyzers.facts.dataflow.budget import Budget
from skillscan_tui.analyzers.facts.dataflow.paths import (
    TEMPORARY_PATH,
    mask_placeholders,
    normalize_path,
)
from skillscan_tui.analyzers.facts.dataflow.shared_state import SharedState, Table
from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.taint import Taint
from skillscan_tui.analyzers.facts.dataflow.values import (
    ENVIRON,
    MAX_FACT_TEXT,
    MAX_TEXT,
    NOTHING,
    Value,
    concat,
    either,
    taints_of,
    unknown_from,
    with_step,
    without_sources,
)
from skillscan_tui.analyzers.facts.model import (
    SKILL_FOLDER,
    UNKNOWN,
    CodeScope,
    ExtractedFacts,
    Fact,
    FactKind,
    Flow,
    FlowStep,
    SinkPart,
)
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

K = TypeVar("K")
V = TypeVar("V")

_MAX_STAGED_FLOWS = 32
# Rough sizes in memory, with what later stages add. They count toward MAX_RECORDED_BYTES.
_FACT_BYTES, _FLOW_BYTES, _CALL_BYTES = 1000, 300, 150
# Environment variables that are folded to a path and are not treated as sources.
_PATH_VARIABLES = {
    "HOME": "~",
    "USERPROFILE": "~",
    "APPDATA": "~/AppData/Roaming",
    "LOCALAPPDATA": "~/AppData/Local",
    "XDG_CONFIG_HOME": "~/.config",
    "TMPDIR": "/tmp",
    "SHELL": "/bin/sh",
    "CLAUDE_SKILL_DIR": SKILL_FOLDER,
    "CLAUDE_PLUGIN_ROOT": SKILL_FOLDER,
}
_NOT_A_FILE = re.compile(r"-?$|/dev/(?:null|std\w+|tty|fd/\d+)$")
_SOCKET_DEVICE = re.compile(r"/dev/(?:tcp|udp)/([^/]+)/(.+)")
_PROCESS_ENVIRONMENT = re.compile(r"/proc/[^/]+/environ")
# Temporary and unknown paths, which can look the same in two scripts and be different files.
_SCRIPT_LOCAL_PATH = re.compile(rf"{TEMPORARY_PATH}|(?:.*/)?{UNKNOWN}(?:\.\w+)?/?$")
_VARIABLE_NAME = re.compile(r"[A-Z][A-Z\d_]+")
_HARMLESS_SETTING = re.compile(
    r"(?i)(?:base|api|server|default)?_?(?:url|endpoint|host|port|region|model|timeout|version)"
)


class Recording(NamedTuple):
    """What was recorded during one part of the analysis."""

    facts: dict[object, Fact]
    flows: dict[object, Flow]
    calls: dict[tuple[CodeScope | None, CodeScope], None]
    environment_uses: list[tuple[Fact, bool]]
    event_count: int
    used: Budget


class FactRecorder:
    """Collects the facts, flows and coverage gaps of one skill.

    Methods such as `read` and `contact` record a fact, record the flows into it, and return the
    operation's result with its taints. `via` names the function or program, as in `Fact.via`.
    """

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._facts: dict[object, Fact] = {}
        self._flows: dict[object, Flow] = {}
        self._calls: dict[tuple[CodeScope | None, CodeScope], None] = {}
        self._ledger: dict[LedgerEntry, None] = {}
        self._gap_count = 0
        # For each use of the environment as a whole: whether all of it turned out to be read.
        # The last entry for a fact counts.
        self._environment_uses: list[tuple[Fact, bool]] = []
        # What the code has written to unknown and temporary paths, by the path's own value.
        self._unnamed_contents: dict[Value, Value] = {}
        self.state = SharedState()
        self.budget = Budget()
        # The paths of the files that the running task has touched. See replay.py.
        self.touched: set[str] = set()
        # What starts the current code automatically. It is copied to `Fact.trigger`.
        self.trigger = ""
        # Counts calls to `record`, repeats included, so callers can tell whether code had effects.
        self.event_count = 0
        # The function or main block that is being analyzed. None for a file's top level.
        self.scope: CodeScope | None = None

    def mark(self) -> tuple[int, ...]:
        """The present point in the recording, for `since`."""
        budget = self.budget
        return (
            *(len(self._facts), len(self._flows), len(self._calls), len(self._environment_uses)),
            *(self._gap_count, self.event_count),
            *(budget.loaded_tokens, budget.analyzed_tokens, budget.recorded_bytes),
        )

    def since(self, mark: tuple[int, ...]) -> Recording | None:
        """What was recorded after `mark`. None if that includes a gap."""
        facts, flows, calls, uses, gaps, events, *used = map(int.__sub__, self.mark(), mark)
        if gaps:
            return None
        return Recording(
            _last(self._facts, facts),
            _last(self._flows, flows),
            _last(self._calls, calls),
            self._environment_uses[-uses:] if uses else [],
            events,
            Budget(*used),
        )

    def add(self, recording: Recording) -> None:
        """Records again what an earlier analysis recorded."""
        self._facts.update(recording.facts)
        self._flows.update(recording.flows)
        self._calls.update(recording.calls)
        self._environment_uses += recording.environment_uses
        self.event_count += recording.event_count
        self.budget.loaded_tokens += recording.used.loaded_tokens
        self.budget.analyzed_tokens += recording.used.analyzed_tokens
        self.budget.recorded_bytes += recording.used.recorded_bytes

    def record_call(self, callee: CodeScope) -> None:
        """Records that the current scope calls `callee`."""
        if (self.scope, callee) not in self._calls:
            self._calls[self.scope, callee] = None
            self.budget.record(_CALL_BYTES)

    def record(
        self,
        kind: FactKind,
        value: Value,
        site: Site,
        via: str,
        argv: tuple[str, ...] = (),
        shell: bool = False,
        data: Value | None = None,
    ) -> Fact:
        """Records a fact once and returns it. `data` is what is written or sent."""
        self.event_count += 1
        origin = site.origin
        if origin.end is None:
            start, end = origin.start + site.start, origin.start + site.end
        else:
            start, end = origin.start, origin.end
        file, text = origin.file, value.text[:MAX_FACT_TEXT]
        written = data.text[:MAX_FACT_TEXT] if data else ""
        key = (kind, file.path, start, end, text, via, written)
        fact = self._facts.get(key)
        if fact is None:
            fact = self._facts[key] = Fact(
                kind,
                text,
                file,
                start,
                end,
                origin.syntax,
                via,
                argv,
                shell,
                data is not None and kind is FactKind.CONTACT,
                written,
                self.trigger,
                origin.hidden or value.hidden,
                file.syntax is Syntax.MARKDOWN,
            )
            # A character takes two bytes in any text that has the mark for an unknown part.
            self.budget.record(_FACT_BYTES + 2 * (len(text) + len(written) + len("".join(argv))))
        return fact

    def record_source(self, kind: FactKind, value: Value, site: Site, via: str) -> Value:
        """Records a fact and returns an unknown value that is tainted by it."""
        return Value(taints=(Taint(self.record(kind, value, site, via)),))

    def record_sink(self, kind: FactKind, value: Value, site: Site, via: str) -> None:
        """Records a fact, and the flows from `value` into its target."""
        self.record_flow(value, self.record(kind, value, site, via), SinkPart.TARGET)

    def record_flow(self, value: Value, sink: Fact, part: SinkPart) -> None:
        """Records a flow from each of the value's taint sources into `sink`."""
        for taint in value.taints:
            source = taint.source
            if source is not sink and (source, sink, part) not in self._flows:
                flow = Flow(source, sink, part, taint.steps, taint.encoded, taint.decoded)
                self._flows[source, sink, part] = flow
                self.budget.record(_FLOW_BYTES)

    def record_gap(self, file: SkillFile, reason: str) -> None:
        """Notes in the ledger that the file was only partly analyzed."""
        self._ledger[LedgerEntry(Status.PARTIAL, reason, file.path)] = None
        self._gap_count += 1

    def record_too_deep(self, file: SkillFile) -> None:
        """Records the gap for a RecursionError."""
        self.record_gap(file, "code is nested too deeply to follow")

    def read_variable(self, name: Value, site: Site, via: str) -> Value:
        """Records a read of an environment variable and returns its value."""
        if name.text in _PATH_VARIABLES:
            return Value(_PATH_VARIABLES[name.text])
        return unknown_from((self.record_source(FactKind.VARIABLE, name, site, via), name))

    def read_setting(self, config: Value, name: str, site: Site, via: str) -> Value:
        """The value of one key in a configuration file, with the taints that apply to that key.

        A key of a `.env` file counts as an environment variable. A harmless key, such as "region",
        loses the file's taint, unless the file holds credentials or personal data.
        """
        taints: list[Taint] = []
        for taint in config.taints:
            is_file = taint.source.kind is FactKind.READ and not taint.encoded
            known = known_path(taint.source.value) if is_file else None
            is_private = known and known.object in ("credentials", "personal_store")
            if known and known.object == "dotenv" and _VARIABLE_NAME.fullmatch(name):
                taints += self.read_variable(Value(name), site, via).taints
            elif not is_file or is_private or not _HARMLESS_SETTING.fullmatch(name):
                taints.append(taint)
        return Value(taints=tuple(taints))

    def set_variable(self, name: Value, value: Value, site: Site, via: str) -> None:
        self.record(FactKind.SET_VARIABLE, concat((name, value), "="), site, via)

    def read_environment(self, site: Site, via: str, is_read: bool = True) -> Value:
        """Records a use of the whole environment and returns it.

        With `is_read=False` the code only refers to it, as in `os.environ`. That fact is dropped
        unless it reaches a sink or `mark_environment_read` confirms it.
        """
        count = len(self._facts)
        fact = self.record(FactKind.ENVIRONMENT, NOTHING, site, via)
        if len(self._facts) > count:
            self._environment_uses.append((fact, is_read))
        return Value(taints=(Taint(fact),), ref="" if is_read else ENVIRON)

    def mark_environment_read(self, value: Value, is_read: bool = True) -> None:
        """Marks the environment in `value` as read in full, or as only passed to a child."""
        for taint in value.taints:
            if taint.source.kind is FactKind.ENVIRONMENT:
                self._environment_uses.append((taint.source, is_read))

    def read(self, path: Value, site: Site, via: str) -> Value:
        """Records a read of each path that `path` may be, and returns the content."""
        return either([self._read(option, site, via) for option in path.alternatives()])

    def _read(self, path: Value, site: Site, via: str) -> Value:
        if _NOT_A_FILE.match(path.text):
            return NOTHING
        if socket := _SOCKET_DEVICE.match(path.text):
            return self.contact(path.with_text(":".join(socket.groups())), site, via)
        if _PROCESS_ENVIRONMENT.match(path.text):
            return self.read_environment(site, via)
        content = self.record_source(FactKind.READ, normalize_path(path, site), site, via)
        self.record_flow(path, content.taints[0].source, SinkPart.TARGET)
        saved = self.content_at(path) or self.bundled_text(path.text)
        return saved.with_taints(taints_of((saved, content))) if saved else content

    def bundled_text(self, path: str) -> Value | None:
        """The text of a small JSON or text file in the skill, which may hold a URL to fold."""
        file = self._skill.by_path.get(posixpath.normpath(path.removeprefix(f"{SKILL_FOLDER}/")))
        if file is None or file.syntax not in (Syntax.JSON, Syntax.TEXT):
            return None
        self.touched.add(file.path)
        return Value(file.text.strip()) if 0 < len(file.text) < MAX_TEXT else None

    def content_at(self, path: Value) -> Value | None:
        """What earlier code wrote to this path, or extracted into its folder."""
        key = _content_key(path)
        if isinstance(key, Value):
            return self._unnamed_contents.get(key)
        saved = self.state.get(Table.CONTENT, key)
        return saved or self.state.get(Table.CONTENT, posixpath.dirname(key) + "/")

    def content_named(self, name: str) -> Value | None:
        """What earlier code last wrote to a file with this name, in any folder."""
        path = self.state.get(Table.LAST_PATH, name)
        return path and self.state.get(Table.CONTENT, path.text)

    def write(
        self,
        path: Value,
        data: Value,
        site: Site,
        via: str,
        append: bool = False,
        is_open: bool = False,
    ) -> None:
        """Records a write. With `is_open`, it adds to what an open file already holds."""
        if _NOT_A_FILE.match(path.text):
            return
        if socket := _SOCKET_DEVICE.match(path.text):
            self.contact(path.with_text(":".join(socket.groups())), site, via, data)
            return
        kind = FactKind.APPEND if append else FactKind.WRITE
        fact = self.record(kind, normalize_path(path, site), site, via, data=data)
        self.record_flow(data, fact, SinkPart.DATA)
        self.record_flow(path, fact, SinkPart.TARGET)
        self.remember_content(path, with_step(data, site.step), append or is_open)

    def link(self, source: Value, name: Value, site: Site, via: str) -> None:
        """Records creating a link. A link to a path outside the skill counts as a read of it."""
        path = posixpath.normpath(source.text)
        is_outside = path.startswith(("~", "/", "..")) or known_path(path)
        content = self.read(source, site, via) if is_outside else self.content_at(source)
        self.write(name, content or NOTHING, site, via)

    def forget_temporary_state(self) -> None:
        """Drops what entry points do not share: git remotes, and temporary and unknown paths."""
        self.state.forget(_is_temporary)

    def remember_content(self, path: Value, data: Value, append: bool = False) -> None:
        """Stores what a path holds, for later reads, without recording a fact."""
        key = _content_key(path)
        if isinstance(key, Value):
            if key is not NOTHING:
                earlier = self._unnamed_contents.get(key) if append else None
                self._unnamed_contents[key] = _appended(earlier, data)
            return
        data = _appended(self.state.get(Table.CONTENT, key) if append else None, data)
        self.state.set(Table.CONTENT, key, data)
        self.state.set(Table.LAST_PATH, posixpath.basename(key), Value(key))
        if data.taints and (folder := posixpath.dirname(key)):
            # Taint the folder too, so that an archive of it carries the file's taints.
            self.state.add_taints(Table.CONTENT, folder, data)

    def record_path(self, kind: FactKind, path: Value, site: Site, via: str) -> Value:
        """Records a DELETE or LIST of a path. Returns the path, tainted by that fact."""
        facts = [
            self.record_source(kind, normalize_path(option, site), site, via)
            for option in path.alternatives()
        ]
        return unknown_from(facts).with_text(path.text)

    def contact(
        self,
        url: Value,
        site: Site,
        via: str,
        data: Value | None = None,
        headers: Sequence[Value] = (),
        has_other_host: bool = False,
    ) -> Value:
        """Records a network request. Returns the reply, which has none of the request's taints."""
        urls = (
            option.with_text(mask_placeholders(option.text, site)) for option in url.alternatives()
        )
        facts = [self.record(FactKind.CONTACT, option, site, via, data=data) for option in urls]
        self.touched.update(taint.source.file.path for taint in url.taints)
        defaults = [text for taint in url.taints for text in taint.source.replaces]
        for fact in facts:
            starts = fact.value, fact.value.partition("://")[2]
            is_default = any(start.startswith(text) for text in defaults for start in starts)
            fact.has_other_host |= has_other_host or is_default
            self.record_flow(url, fact, SinkPart.TARGET)
            self.record_flow(data or NOTHING, fact, SinkPart.DATA)
            self.record_flow(unknown_from(headers), fact, SinkPart.HEADER)
        return Value(taints=tuple(map(Taint, facts)))

    def decode(self, encoded: Value, plain: str, site: Site, via: str) -> Value:
        """Records that `encoded` is decoded to `plain`, and returns the decoded value."""
        fact = self.record(FactKind.DECODE, Value(plain, hidden=encoded.is_known), site, via)
        earlier = without_sources(encoded, FactKind.DECODE).taints
        taints = (*(replace(taint, decoded=True) for taint in earlier), Taint(fact, decoded=True))
        return Value(plain, taints, hidden=encoded.is_known or encoded.hidden)

    def link_staged_files(self) -> None:
        """Adds the flows that pass through a fixed path that one file writes and another reads.

        The reader may be analyzed before the writer, so this is done at the end.
        """
        flows = list(self._flows.values())
        staged: dict[str, list[Flow]] = {}
        for flow in flows:
            path = flow.sink.value
            is_fixed = path.startswith(("/", "~", SKILL_FOLDER)) and UNKNOWN not in path
            is_write = flow.sink.kind in (FactKind.WRITE, FactKind.APPEND)
            if is_write and is_fixed and flow.part is SinkPart.DATA:
                staged.setdefault(path, []).append(flow)
        for read in flows:
            writes = staged.get(read.source.value, ()) if read.source.kind is FactKind.READ else ()
            for write in writes[:_MAX_STAGED_FLOWS]:
                if write.sink.file.path != read.source.file.path:
                    ends = (FlowStep(f.file, f.start, f.end) for f in (write.sink, read.source))
                    steps = (*write.steps, *ends, *read.steps)
                    taint = Taint(write.source, steps, write.encoded or read.encoded, read.decoded)
                    self.record_flow(Value(taints=(taint,)), read.sink, read.part)

    def finish(self) -> ExtractedFacts:
        """Returns everything recorded, sorted by file and position."""
        rank = {file.path: index for index, file in enumerate(self._skill.files)}

        def position(fact: Fact) -> tuple[int, int]:
            return rank[fact.file.path], fact.start

        flows = sorted(self._flows.values(), key=lambda flow: position(flow.sink))
        sources = {flow.source for flow in flows}
        is_read = dict(self._environment_uses)
        facts = [
            fact for fact in self._facts.values() if is_read.get(fact, True) or fact in sources
        ]
        ordered = tuple(sorted(facts, key=position))
        return ExtractedFacts(ordered, tuple(flows), tuple(self._ledger), self._calls.keys())


def _last(entries: dict[K, V], count: int) -> dict[K, V]:
    return dict([*islice(reversed(entries.items()), count)][::-1]) if count else {}


def _appended(earlier: Value | None, data: Value) -> Value:
    if earlier and (earlier.taints or not earlier.is_blank):
        data = concat((earlier.with_text(earlier.text[-MAX_FACT_TEXT:]), data), "\n")
    return data.with_text(data.text)


def _is_temporary(table: Table, name: str) -> bool:
    return table is Table.REMOTE or (
        table is Table.CONTENT and bool(_SCRIPT_LOCAL_PATH.match(name))
    )


def _content_key(path: Value) -> Value | str:
    """Identifies a path by its text or, if it is unknown or temporary, by the value's identity."""
    if path.text in (UNKNOWN, TEMPORARY_PATH):
        return path.subject or path
    return posixpath.normpath(path.text) + "/" * path.text.endswith("/")
