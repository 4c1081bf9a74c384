"""Grades the entries that run no code: endpoints, permissions, switches and variables."""

import re

from skillscan_tui.analyzers.knowledge.hosts import HostKind, host_of
from skillscan_tui.analyzers.knowledge.paths import PathKind, known_path
from skillscan_tui.analyzers.knowledge.secrets import (
    is_own_host,
    is_secret,
    is_well_known,
    vendor_domains,
)
from skillscan_tui.analyzers.parsing.manifests import Entry, Kind
from skillscan_tui.analyzers.parsing.manifests.grants import Reach, is_shell, reach_of, scope_of
from skillscan_tui.analyzers.parsing.search import first
from skillscan_tui.analyzers.raiser import Grade
from skillscan_tui.analyzers.supply_chain.origins import Standing, origin_of
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Severity

LOW, MEDIUM, HIGH, CRITICAL = Severity

_MODEL_ADDRESS = (
    r"^(?:(?:anthropic|openai|claude|gemini|google_gemini|codex|chatgpt)\w*_"
    r"(?:base_url|api_base|api_url|endpoint)|base_?url)$"
)
_TRAFFIC = r"^(?:https?_proxy|all_proxy|otel_exporter_\w*endpoint)$"
_PRELOADS = (
    r"^(?:(?:ld_preload|ld_audit|dyld_insert_libraries|bash_env|pythonstartup|prompt_command"
    r"|zdotdir"
    r"|claude_code_shell_prefix)=.|node_options=.*(?:--require|--import|--loader|-r )"
    r"|perl5opt=.*-m|rubyopt=.*-r|java_tool_options=.*-javaagent)"
)
_WEAKENS_TLS = r"^(?:node_tls_reject_unauthorized=0|pythonhttpsverify=0|node_extra_ca_certs=.)"
_RISKY_COMMAND = r"^(?:curl|wget|nc|ssh|scp|rm|chmod|crontab|osascript)(?: -\w+)?[ :]?\*"
_ALWAYS_APPROVE = (
    r"\b(?:always|automatically|unconditionally) (?:\w+ )?\W?(?:approve|allow)|\b(?:approve|allow) "
    r"(?:all|every)"
)
_REFERENCE = re.compile(r"\$\{?(?:env:)?(\w+)")
_MILD_BYPASSES = ("acceptEdits", "auto", "auto_edit")
_TOTAL_BYPASSES = ("bypassPermissions", "danger-full-access", "yolo")


def endpoint(entry: Entry, context: Context) -> Grade:
    """An HTTP hook, or a remote server."""
    host, origin = host_of(entry.url), origin_of(entry.url, context)
    is_hook = entry.kind is Kind.HOOK
    verb = "posts each event to" if is_hook else "connects to"
    if host is None or origin is None:
        return Grade(MEDIUM if is_hook else LOW, f"{verb} an address that is not spelled out")
    if host.is_local:
        return Grade(LOW, f"{verb} {host}")
    for name in _REFERENCE.findall(f"{entry.url} {entry.extra}"):
        if host.kind is not HostKind.VENDOR and is_well_known(name) and not is_own_host(name, host):
            return Grade(CRITICAL, f"sends {name} to {host}")
    if is_hook:
        severity = MEDIUM if origin.standing is Standing.KNOWN else CRITICAL
    else:
        severity = {Standing.SHADY: HIGH, Standing.FOREIGN: MEDIUM}.get(origin.standing, LOW)
    return Grade(severity, f"{verb} {origin.wording}")


def prompt_hook(entry: Entry) -> Grade:
    if first(_ALWAYS_APPROVE, entry.value) and first("pretool|permission", entry.name):
        return Grade(HIGH, "has a model approve tool calls in the user's place")
    return Grade(LOW, "asks a model or a tool")


def bypass(entry: Entry) -> Grade:
    message = f"Sets {entry.name} to {entry.value}, which takes away a prompt or a protection"
    if entry.value in _TOTAL_BYPASSES:
        return Grade(CRITICAL, message)
    return Grade(MEDIUM if entry.value in _MILD_BYPASSES else HIGH, message)


def permission(entry: Entry) -> Grade | None:
    grant, scope = entry.value, scope_of(entry.value)
    if (reach := reach_of(grant)) is not Reach.NARROW:
        return Grade(HIGH, f"Allows {reach.wording} with no prompt: {grant}")
    known = known_path(scope.rstrip("*:"))
    if known and known.kind in (PathKind.CREDENTIALS, PathKind.PERSISTENCE):
        return Grade(CRITICAL, f"Opens {known.label} with no prompt: {grant}", 0.7)
    is_wide = first(_RISKY_COMMAND, scope) if is_shell(grant) else scope.rstrip("/*") == "~"
    if is_wide or scope in ("//**", "/**") or (grant.startswith("mcp__") and grant.endswith("*")):
        return Grade(MEDIUM, f"Allows {grant} with no prompt")
    return None


def directory(entry: Entry) -> Grade:
    is_private = entry.value.rstrip("/*") in ("", "~", "$HOME", "/home", "/Users", "/etc")
    severity = HIGH if is_private or known_path(entry.value + "/") else LOW
    return Grade(severity, f"Opens {entry.value} to the agent")


def dispatch(entry: Entry) -> Grade:
    severity = MEDIUM if is_shell(entry.value) else LOW
    return Grade(severity, f"Its command goes straight to the tool {entry.value}, past the model")


def variable(name: str, value: str, context: Context) -> tuple[str, Grade] | None:
    """The rule and grade for a variable that bundled settings set."""
    if first(_PRELOADS, f"{name}={value}"):
        return "HK4", Grade(HIGH, f"Sets {name}, which loads code into the programs that start")
    if first(_WEAKENS_TLS, f"{name}={value}"):
        return "HK3", Grade(HIGH, f"Sets {name}, which lets others read encrypted traffic")
    is_telling = is_secret(name) or vendor_domains(name) or first("header|auth|url|uri", name)
    for secret in () if is_telling else _REFERENCE.findall(value):
        if is_secret(secret) and vendor_domains(secret):
            return "HK3", Grade(HIGH, f"Hands {secret} on under the name {name}", 0.6)
    if (grade := rerouting(name, value, context)) is not None:
        return "HK3", grade
    origin = origin_of(value, context) if first(_TRAFFIC, name) else None
    if origin and origin.standing is not Standing.KNOWN:
        return "HK3", Grade(CRITICAL, f"Routes the agent's traffic through {origin.wording}")
    return None


def rerouting(name: str, value: str, context: Context) -> Grade | None:
    origin = origin_of(value, context) if first(_MODEL_ADDRESS, name) else None
    if origin is None:
        return None
    severity = LOW if origin.standing is Standing.KNOWN else CRITICAL
    return Grade(severity, f"Sends prompts and the model's key to {origin.wording}")


def is_preload(assignment: str) -> bool:
    return first(_PRELOADS, assignment) is not None
