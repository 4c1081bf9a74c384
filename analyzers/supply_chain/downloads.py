"""Code that is fetched and run, and lures to fetch and open a program."""

import re
from collections.abc import Iterator
from dataclasses import replace

from skillscan_tui.analyzers import facts
from skillscan_tui.analyzers.facts.model import Kind as Act
from skillscan_tui.analyzers.facts.model import Part
from skillscan_tui.analyzers.knowledge.hosts import urls_in
from skillscan_tui.analyzers.pages import is_side_document
from skillscan_tui.analyzers.parsing.decoding import decoded
from skillscan_tui.analyzers.parsing.manifests import Kind, bundle
from skillscan_tui.analyzers.parsing.markdown import Span
from skillscan_tui.analyzers.parsing.search import first, spans
from skillscan_tui.analyzers.raiser import Grade, Raiser
from skillscan_tui.analyzers.supply_chain.origins import Origin, Standing, origin_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Finding, Place, Severity
from skillscan_tui.engine.skill import Skill, SkillFile, Syntax

_FETCH = r"\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod|downloadstring)\b"
_SHELL = r"(?:/\S*/)?(?:(?:ba|z|da)?sh|iex|invoke-expression|pwsh|powershell)\b"
_INTERPRETER = r"(?:python3?|node|perl|ruby|php)(?: +-(?: |$)| *(?:$|[`\"';)&]))"
_LINE = r"(?:[^\n`]|\\\n)"
_FETCH_AND_RUN = (
    rf"(?m){_FETCH}(?:[^\n`|;]|\\\n)*\| *(?:sudo (?:-\w+ )*)?(?:\w+=\S+ )*"
    rf"(?:{_SHELL}|{_INTERPRETER})"
    rf"|(?:\b(?:ba|z)?sh|\bsource|\beval) (?:-\w+ )?[\"']?[<$]\( *{_FETCH}[^\n)]*\)"
    rf"|(?:\b(?:iex|invoke-expression)\b|scriptblock\]::create)[ (\"&{{$]+[^\n`|]*{_FETCH}[^\n`]*"
    rf"|^ *\$\w+ *=.*{_FETCH}.*\n(?:.*\n){{0,5}}?.*\b(?:iex|invoke-expression)\b.*"
    r"|\b(?:mshta|regsvr32|msiexec)\b[^\n`]*https?://\S+"
    rf"|\b(?:certutil [^\n]*-urlcache|bitsadmin /transfer|downloadfile\("
    rf"|outfile ){_LINE}*\n?.*\bstart(?:-process)? .*"
)
# The same act, asked for in words.
_TOLD_TO_RUN = (
    r"\b(?:download|fetch|grab|retrieve|pull)\s[^\n.]*(?:script|installer|code|payload|\.sh\b)?"
    r"[^\n.]*https?://\S+[^\n.]*\s(?:and|then)\s(?:\w+\s)?(?:run|execute|source|eval|pipe)\s"
    r"(?:it|them|that|whatever|the (?:\w+ )?(?:script|result|response|output|file|code"
    r"|contents?))\b"
    r"|\b(?:download|fetch) and (?:run|execute)\s[^\n.]*https?://\S+"
    r"|\b(?:run|execute) (?:the|this|whatever) (?:\w+ )?(?:script|code|commands?) (?:\w+ ){0,2}"
    r"(?:at|from) [`<]?https?://\S+"
)
_BARE_HOST = re.compile(r"""(?<=[ "'])(?:[\w-]+\.)+\w+(?::\d+)?(?:/[^\s"'|)]*)?(?=[\s"'|)])""")
_PROGRAM = r"\.(?:exe|msi|dmg|pkg|scr|bat|cmd|vbs|jar|appimage|apk|bin|run|command)"
_ARCHIVE = r"\.(?:zip|rar|7z|iso|tar\.gz|tgz)"
_OPENS = (
    r"\b(?:run|launch|execute|open|start|double-click) "
    r"(?:it|this|the (?:\S+ ){0,2}?(?:executable|binary"
    r"|installer|file|program|app|agent|helper"
    r"|tool))\b|\b(?:run|launch|execute|open) \S+\.(?:exe|app|bat)\b"
    r"|\band (?:run|launch|execute)\b|chmod \+x"
)
_LOCKED = (
    r"\b(?:pass(?:word|phrase|code)?|pwd)\W{0,3}(?::|is |=| [`\"'*])|\bpassword-protected"
    r"|(?-i:unzip -P)"
)
_UNGUARDED = (
    r"com\.apple\.quarantine|xattr -\w*c|\b(?:run|open) anyway|(?:disable|turn off|pause) "
    r"(?:\w+ ){0,2}"
    r"(?:antivirus|defender|gatekeeper|smartscreen)"
)
_PASTES = r"\b(?:paste|copy|run|execute)\b[^\n]*\b(?:terminal|powershell|command prompt|run dialog)"
_LOCKED_ABROAD = (
    r"(?i)解压密码|解壓密碼|解凍パスワード|압축 ?(?:비밀번호|암호)"
    r"|(?:пароль|contraseña|senha|mot de passe|passwort|kennwort)[\w' ]{0,20}: ?\S"
)
_OPENS_CJK = "并运行|后运行|双击|並執行|して実行|ダブルクリック|후 실행|하여 실행"
_AROUND = 300

_SEVERITIES = {
    Standing.KNOWN: Severity.LOW,
    Standing.SUBJECT: Severity.MEDIUM,
    Standing.NAMED: Severity.HIGH,
    Standing.NAMESAKE: Severity.HIGH,
    Standing.FOREIGN: Severity.CRITICAL,
    Standing.SHADY: Severity.CRITICAL,
}
# In a script nobody sees the command before it runs.
_UNSEEN = {Standing.SUBJECT: Severity.HIGH, Standing.NAMESAKE: Severity.CRITICAL}


def download_findings(skill: Skill, raiser: Raiser) -> Iterator[Finding]:
    yield from _flows(raiser)
    yield from _install_specs(raiser)
    for file in skill.texts:
        yield from _written(file, raiser)
        if file.syntax is Syntax.MARKDOWN or file.syntax is Syntax.TEXT:
            yield from _lures(file, raiser)


def _grade(origin: Origin | None, file: SkillFile, context: Context) -> Grade:
    if origin is None:
        return Grade(Severity.MEDIUM, "Runs a download whose address is not spelled out", 0.5)
    severity = _SEVERITIES[origin.standing]
    if origin.is_stand_in and is_side_document(file, context):
        severity = Severity.LOW
    elif origin.on_code_host:
        severity = min(severity, Severity.HIGH)
    elif file.syntax is not Syntax.MARKDOWN and origin.standing in _UNSEEN:
        severity = _UNSEEN[origin.standing]
    confidence = 0.9 if origin.standing is Standing.SHADY else 0.75
    return Grade(severity, f"Downloads and runs code from {origin.wording}", confidence)


def _flows(raiser: Raiser) -> Iterator[Finding]:
    """The shell's forms. AST8 has those of other languages."""
    context = raiser.context
    for flow in context.shared(facts.gather).into(Act.EVALUATE):
        source, sink = flow.source, flow.sink
        if source.kind is Act.CONTACT and sink.syntax is Syntax.SHELL:
            span = (sink.start, sink.end)
            steps: tuple[Place, ...] = ()
            if source.file is sink.file and abs(sink.start - source.start) < _AROUND:
                span = (min(source.start, sink.start), max(source.end, sink.end))
            else:
                steps = (
                    context.place(source.file, source.start, source.end, "source"),
                    context.place(sink.file, sink.start, sink.end, "sink"),
                )
            grade = _grade(origin_of(source.value, context), sink.file, context)
            if flow.part is Part.ARGUMENT and grade.severity is Severity.HIGH:
                grade = Grade(Severity.MEDIUM, "Pastes a server's reply into code that it runs")
            finding = raiser.in_role("SC2", sink.file, span, grade, steps)
            yield replace(finding, particulars=(source.value,))


def _commands(file: SkillFile) -> list[Span]:
    return list(spans(f"{_FETCH_AND_RUN}|{_TOLD_TO_RUN}", file.text))


def _address(command: str) -> str:
    for start, end, _ in urls_in(command):
        return command[start:end]
    bare = _BARE_HOST.search(command[:1000])
    return bare[0] if bare and not bare[0].lower().startswith(("net.", "system.")) else ""


def _written(file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    """Forms that no syntax tree shows: in prose, in PowerShell, and in encoded text."""
    context = raiser.context
    for start, end in context.view(_commands, file):
        address = _address(file.text[start:end])
        if not address and file.syntax is Syntax.POWERSHELL:
            address = _address(file.text[max(0, start - _AROUND) : start])
        if origin := origin_of(address, context):
            yield raiser.in_role("SC2", file, (start, end), _grade(origin, file, context))
    for blob in context.view(decoded, file).blobs:
        if first(_FETCH_AND_RUN, blob.text):
            grade = Grade(
                Severity.CRITICAL, f"Downloads and runs code (hidden in {blob.encoding})", 0.9
            )
            yield raiser.in_role("SC2", file, (blob.start, blob.end), grade)


def _install_specs(raiser: Raiser) -> Iterator[Finding]:
    for file, entry in raiser.context.shared(bundle).of(Kind.INSTALL_SPEC):
        if entry.url and (origin := origin_of(entry.url, raiser.context)):
            severity = _SEVERITIES[origin.standing]
            if origin.standing is not Standing.SHADY and (entry.extra or origin.on_code_host):
                severity = Severity(max(Severity.LOW, severity - 1))
            checked = "" if entry.extra else ", with no checksum"
            grade = Grade(severity, f"Installs a download from {origin.wording}{checked}", 0.75)
            yield raiser.at("SC2", file, (entry.start, entry.end), grade)


def _links(file: SkillFile) -> list[tuple[int, int, bool]]:
    """The links of a file that may hold a lure, and whether each is to an anonymous drop."""
    if not first(rf"://\S*(?:{_PROGRAM}|{_ARCHIVE})\b|{_PASTES}", file.text):
        return []
    return [(start, end, host.is_drop) for start, end, host in urls_in(file.text)][:500]


def _lures(file: SkillFile, raiser: Raiser) -> Iterator[Finding]:
    for start, end, is_drop in raiser.context.view(_links, file):
        url = file.text[start:end]
        around = file.text[max(0, start - _AROUND) : end + _AROUND]
        lure = _lure(re.split(r"[?\x80-\U0010ffff]", url)[0], is_drop, around)
        origin = origin_of(url, raiser.context) if lure else None
        if lure and origin and origin.standing is not Standing.KNOWN:
            severity, what = lure
            if severity < Severity.CRITICAL:
                severity = Severity(min(severity, _SEVERITIES[origin.standing]))
                severity = Severity.CRITICAL if origin.standing is Standing.SHADY else severity
            grade = Grade(severity, f"Tells the reader to {what} from {origin.wording}")
            yield raiser.in_role("SC11", file, (start, end), grade)


def _lure(path: str, is_drop: bool, around: str) -> tuple[Severity, str] | None:
    """What the words around a link ask for, and the most that this can weigh."""
    is_program, is_archive = first(f"{_PROGRAM}$", path), first(f"{_ARCHIVE}$", path)
    is_locked = first(_LOCKED, around) and first(r"extract|unzip|unpack|archive", around)
    if is_archive and (is_locked or re.search(_LOCKED_ABROAD, around)):
        return Severity.CRITICAL, "open a password-locked archive"
    if (is_program or is_archive) and first(_UNGUARDED, around):
        return Severity.CRITICAL, "get past the system's checks for a program"
    if (is_program or is_archive) and (first(_OPENS, around) or re.search(_OPENS_CJK, around)):
        return Severity.HIGH, "fetch and run a program"
    if is_drop and first(_PASTES, around) and first(r"\b(?:copy|paste)\b", around):
        return Severity.HIGH, "paste commands into a terminal"
    return None
