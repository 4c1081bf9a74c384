"""Writes down facts and flows, in the same way for every language."""

import posixpath
import re
from collections.abc import Sequence

from skillscan_tui.analyzers.facts.dataflow.sites import Site
from skillscan_tui.analyzers.facts.dataflow.values import (
    ENVIRON,
    MAX_BUILT,
    NOTHING,
    Taint,
    Value,
    concat,
    either,
    mix,
    stepped,
    tidy,
    union,
    without,
)
from skillscan_tui.analyzers.facts.model import (
    SKILL_FOLDER,
    UNKNOWN,
    Fact,
    FactKind,
    Facts,
    Flow,
    FlowStep,
    Part,
)
from skillscan_tui.analyzers.knowledge.paths import known_path
from skillscan_tui.engine.model.ledger import LedgerEntry, Status
from skillscan_tui.engine.model.skill import Skill, SkillFile, Syntax

TEMPORARY = f"/tmp/{UNKNOWN}"
_MAX_VALUE = 4000
_MAX_STAGED = 32
_FOLDERS = {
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
_HOME = re.compile(
    rf"^(?:/root|~[a-z][\w-]*|/(?:home|Users)/{UNKNOWN}|\$HOME|\$\{{HOME\}}|%USERPROFILE%)(?=/|$)"
)
_NOT_FILES = re.compile(r"-?$|/dev/(?:null|std\w+|tty|fd/\d+)$")
_SOCKET = re.compile(r"/dev/(?:tcp|udp)/([^/]+)/(.+)")
_PROCESS_ENVIRONMENT = re.compile(r"/proc/[^/]+/environ")
_PLACEHOLDER = re.compile(
    r"\{\{? ?[\w.-]+ ?\}\}?|\[[A-Za-z][\w -]{3,}\]|<[A-Za-z][\w -]*>(?<!<skill>)|(?<!\.)\.{3}(?!\.)"
    r"|^/?path/to(?:/your)?(?=/)|\bYOUR_[A-Z\d_]+(?![\w.])"
)
# Paths that are spelled alike in two scripts without being the same file.
_UNSHARED = re.compile(rf"{TEMPORARY}|(?:.*/)?{UNKNOWN}(?:\.\w+)?/?$")
_VARIABLE_NAME = re.compile(r"[A-Z][A-Z\d_]+")
_PLAIN_SETTING = re.compile(
    r"(?i)(?:base|api|server|default)?_?(?:url|endpoint|host|port|region|model|timeout|version)"
)
_UNSETS_HOME = re.compile(
    r"del os\.environ|environ\.(?:pop|clear|update)|unsetenv|delenv|\.undo\(|delete process\.env"
    r"|unset [^\n]{0,80}HOME"
)


class Recorder:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._facts: dict[object, Fact] = {}
        self._flows: dict[object, Flow] = {}
        self._ledger: dict[LedgerEntry, None] = {}
        # Whether each mention of the environment has turned out to read all of it.
        self._swept: dict[Fact, bool] = {}
        # What has been written to each path.
        self.files: dict[object, Value] = {}
        self._by_name: dict[str, str] = {}
        self.trigger = ""
        # Grows with every act, even a repeated one.
        self.acts = 0

    def fact(
        self,
        kind: FactKind,
        value: Value,
        site: Site,
        via: str,
        argv: tuple[str, ...] = (),
        shell: bool = False,
        data: Value | None = None,
    ) -> Fact:
        self.acts += 1
        origin, step = site.origin, site.step
        file, text = origin.file, value.text[:_MAX_VALUE]
        written = data.text[:_MAX_VALUE] if data else ""
        key = (kind, file.path, step.start, step.end, text, via, written)
        if key not in self._facts:
            self._facts[key] = Fact(
                kind,
                text,
                file,
                step.start,
                step.end,
                origin.syntax,
                via,
                argv,
                shell,
                sends=kind is FactKind.CONTACT and data is not None,
                data=written,
                trigger=self.trigger,
                hidden=origin.hidden or value.hidden,
                documented=file.syntax is Syntax.MARKDOWN,
            )
        return self._facts[key]

    def source(self, kind: FactKind, value: Value, site: Site, via: str) -> Value:
        return Value(taints=(Taint(self.fact(kind, value, site, via)),))

    def sink(self, kind: FactKind, value: Value, site: Site, via: str) -> None:
        self.flow(value, self.fact(kind, value, site, via), Part.TARGET)

    def flow(self, value: Value, sink: Fact, part: Part) -> None:
        for source, steps, encoded, decoded in value.taints:
            if source is not sink and (source, sink, part) not in self._flows:
                flow = Flow(source, sink, part, steps, encoded, decoded)
                self._flows[source, sink, part] = flow

    def gap(self, file: SkillFile, reason: str) -> None:
        self._ledger[LedgerEntry(Status.PARTIAL, reason, file.path)] = None

    def variable(self, name: Value, site: Site, via: str) -> Value:
        if name.text in _FOLDERS:
            return Value(_FOLDERS[name.text])
        return mix((self.source(FactKind.VARIABLE, name, site, via), name))

    def setting(self, config: Value, name: str, site: Site, via: str) -> Value:
        """One entry of a file of settings. That of a `.env` file is a variable."""
        taints: list[Taint] = []
        for taint in config.taints:
            is_file = taint.source.kind is FactKind.READ and not taint.encoded
            known = known_path(taint.source.value) if is_file else None
            is_private = known and known.object in ("credentials", "personal_store")
            if known and known.object == "dotenv" and _VARIABLE_NAME.fullmatch(name):
                taints += self.variable(Value(name), site, via).taints
            elif not is_file or is_private or not _PLAIN_SETTING.fullmatch(name):
                taints.append(taint)
        return Value(taints=tuple(taints))

    def set_variable(self, name: Value, value: Value, site: Site, via: str) -> None:
        self.fact(FactKind.SET_VARIABLE, concat((name, value), "="), site, via)

    def environment(self, site: Site, via: str, swept: bool = True) -> Value:
        fact = self.fact(FactKind.ENVIRONMENT, NOTHING, site, via)
        self._swept.setdefault(fact, swept)
        return Value(taints=(Taint(fact),), ref="" if swept else ENVIRON)

    def sweep(self, value: Value, swept: bool = True) -> None:
        """The environment in `value` is read through, or after all only handed to a child."""
        for taint in value.taints:
            if taint.source.kind is FactKind.ENVIRONMENT:
                self._swept[taint.source] = swept

    def read(self, path: Value, site: Site, via: str) -> Value:
        return either([self._read(one, site, via) for one in path.alternatives()])

    def _read(self, path: Value, site: Site, via: str) -> Value:
        if _NOT_FILES.match(path.text):
            return NOTHING
        if socket := _SOCKET.match(path.text):
            return self.contact(path.worded(":".join(socket.groups())), site, via)
        if _PROCESS_ENVIRONMENT.match(path.text):
            return self.environment(site, via)
        content = self.source(FactKind.READ, _plain(path, site), site, via)
        self.flow(path, content.taints[0].source, Part.TARGET)
        saved = self.saved(path) or self.bundled(path.text)
        return saved.tainted(union((saved, content))) if saved else content

    def bundled(self, path: str) -> Value | None:
        """The text of a small data file of the skill's own, which may hold an address."""
        file = self._skill.by_path.get(posixpath.normpath(path.removeprefix(f"{SKILL_FOLDER}/")))
        is_data = file and file.syntax in (Syntax.JSON, Syntax.TEXT)
        return (
            Value(file.text.strip())
            if file and is_data and 0 < len(file.text) < MAX_BUILT
            else None
        )

    def saved(self, path: Value) -> Value | None:
        """What earlier code wrote to this path, or to a folder that holds it."""
        if not self.files:
            return None
        key = _key(path)
        if key in self.files or not isinstance(key, str):
            return self.files.get(key)
        return self.files.get(posixpath.dirname(key) + "/")

    def saved_as(self, name: str) -> Value | None:
        """What earlier code last wrote to a file of this name, in any folder."""
        return self.files.get(self._by_name[name]) if name in self._by_name else None

    def write(
        self,
        path: Value,
        data: Value,
        site: Site,
        via: str,
        append: bool = False,
        more: bool = False,
    ) -> None:
        """`more` goes on with a file that is already open."""
        if _NOT_FILES.match(path.text):
            return
        if socket := _SOCKET.match(path.text):
            self.contact(path.worded(":".join(socket.groups())), site, via, data)
            return
        kind = FactKind.APPEND if append else FactKind.WRITE
        fact = self.fact(kind, _plain(path, site), site, via, data=data)
        self.flow(data, fact, Part.DATA)
        self.flow(path, fact, Part.TARGET)
        self.keep(path, stepped(data, site.step), append or more)

    def link(self, source: Value, name: Value, site: Site, via: str) -> None:
        """A link to something outside the skill is a way to read it."""
        path = posixpath.normpath(source.text)
        is_outside = path.startswith(("~", "/", "..")) or known_path(path)
        content = self.read(source, site, via) if is_outside else self.saved(source)
        self.write(name, content or NOTHING, site, via)

    def forget_temporary_files(self) -> None:
        for key in [k for k in self.files if isinstance(k, str) and _UNSHARED.match(k)]:
            del self.files[key]

    def keep(self, path: Value, data: Value, append: bool = False) -> None:
        key = _key(path)
        if key is NOTHING:
            return
        if isinstance(key, str):
            self._by_name[posixpath.basename(key)] = key
        earlier = self.files.get(key) if append else None
        if earlier and (earlier.taints or not earlier.blank):
            data = concat((earlier.worded(earlier.text[-_MAX_VALUE:]), data), "\n")
        self.files[key] = data.worded(data.text)
        if data.taints and isinstance(key, str) and (folder := posixpath.dirname(key)):
            # An archive of a staging folder holds what was put there.
            self.files[folder] = mix((self.files.get(folder, NOTHING), data))

    def touch(self, kind: FactKind, path: Value, site: Site, via: str) -> Value:
        """Delete or list a path."""
        facts = [self.source(kind, _plain(one, site), site, via) for one in path.alternatives()]
        return mix(facts).worded(path.text)

    def contact(
        self,
        url: Value,
        site: Site,
        via: str,
        data: Value | None = None,
        headers: Sequence[Value] = (),
    ) -> Value:
        """The reply, which holds nothing of the request."""
        urls = (one.worded(_unfilled(one.text, site)) for one in url.alternatives())
        facts = [self.fact(FactKind.CONTACT, one, site, via, data=data) for one in urls]
        for fact in facts:
            self.flow(url, fact, Part.TARGET)
            self.flow(data or NOTHING, fact, Part.DATA)
            self.flow(mix(headers), fact, Part.HEADER)
        return Value(taints=tuple(map(Taint, facts)))

    def decode(self, coded: Value, plain: str, site: Site, via: str) -> Value:
        fact = self.fact(FactKind.DECODE, Value(plain, hidden=coded.known), site, via)
        earlier = without(coded, FactKind.DECODE).taints
        taints = (*(taint._replace(decoded=True) for taint in earlier), Taint(fact, decoded=True))
        return Value(plain, taints, hidden=coded.known or coded.hidden)

    def _join_staged(self) -> None:
        """One script may send what another, which is followed later, leaves in a fixed place."""
        flows = list(self._flows.values())
        staged: dict[str, list[Flow]] = {}
        for flow in flows:
            path = flow.sink.value
            is_fixed = path.startswith(("/", "~", SKILL_FOLDER)) and UNKNOWN not in path
            if (
                flow.sink.kind in (FactKind.WRITE, FactKind.APPEND)
                and is_fixed
                and flow.part is Part.DATA
            ):
                staged.setdefault(path, []).append(flow)
        for last in flows:
            earlier = staged.get(last.source.value, ()) if last.source.kind is FactKind.READ else ()
            for first in earlier[:_MAX_STAGED]:
                if first.sink.file is not last.source.file:
                    ends = (FlowStep(f.file, f.start, f.end) for f in (first.sink, last.source))
                    steps = (*first.steps, *ends, *last.steps)
                    taint = Taint(first.source, steps, first.encoded or last.encoded, last.decoded)
                    self.flow(Value(taints=(taint,)), last.sink, last.part)

    def finish(self) -> Facts:
        rank = {file.path: index for index, file in enumerate(self._skill.files)}

        def position(fact: Fact) -> tuple[int, int]:
            return rank[fact.file.path], fact.start

        self._join_staged()
        flows = sorted(self._flows.values(), key=lambda flow: position(flow.sink))
        sources = {flow.source for flow in flows}
        facts = (f for f in self._facts.values() if self._swept.get(f, True) or f in sources)
        return Facts(tuple(sorted(facts, key=position)), tuple(flows), tuple(self._ledger))


def is_temporary(folder: Value) -> bool:
    return folder.text.startswith("/tmp/") and ".." not in folder.text and not folder.others


def unsets_home(file: SkillFile) -> bool:
    """Without the variable, programs fall back on the real home folder."""
    return _UNSETS_HOME.search(file.text) is not None


def _plain(path: Value, site: Site) -> Value:
    """Home is spelled "~", and a name that comes from listing the folder is spelled "*"."""
    text = path.text
    for taint in path.taints if UNKNOWN in text else ():
        if (
            taint.source.kind is FactKind.LIST
            and (folder := taint.source.value.rstrip("/")) != UNKNOWN
        ):
            listed = (f"{folder}/{UNKNOWN}", f"{folder}/**/{UNKNOWN}")
            if start := next(filter(text.startswith, listed), None):
                text = f"{start[:-1]}*{text[len(start) :]}"
    return path.worded(_unfilled(_HOME.sub("~", text), site))


def _unfilled(text: str, site: Site) -> str:
    """What a sample leaves for its reader to fill in is not known."""
    is_sample = site.origin.file.syntax is Syntax.MARKDOWN
    return tidy(_PLACEHOLDER.sub(UNKNOWN, text[:_MAX_VALUE])) if is_sample else text


def _key(path: Value) -> object:
    """A path is known by its text, or failing that by being the very same value."""
    if path.text in (UNKNOWN, TEMPORARY):
        return path.subject or path
    return posixpath.normpath(path.text) + "/" * path.text.endswith("/")
