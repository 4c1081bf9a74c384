"""The registry of analyzers: the built-in ones, the user's rules and plug-ins.

An analyzer is named by an import path, so listing it does not import it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from skillscan_tui import engine
from skillscan_tui.analyzers.plugins import USER_RULES, files_hash, load_plugins
from skillscan_tui.analyzers.rule_files import RuleFiles, read_toml_rules, read_yara_rules
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.errors import ScanError
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.text.hashing import short_hash

_TOML_RULES = "skillscan_tui.analyzers.rule_files:toml_rules"
_YARA_RULES = "skillscan_tui.analyzers.rule_files:yara_rules"

# They find evasion, or what the static rules miss.
_NEEDED_TO_DISMISS = {
    *("prompt_injection", "code", "supply_chain", "tool_poisoning", "artifacts", "concealment"),
    *("security_discovery", "developer_intent", "tool_mismatch", "gap_fill"),
}
# They read the files themselves, so a gap in the shared facts takes nothing from them.
_READ_FILES_DIRECTLY = {"signatures", "artifacts", "secrets"}
_UNREPORTED_GAPS = "skillscan_tui.analyzers.checks.rules:unreported_gaps"


def _spec(
    id: str, title: str, target: str = "checks.rules:analyze", stage: Stage = Stage.STATIC
) -> AnalyzerSpec:
    target = f"skillscan_tui.analyzers.{target}"
    uses_facts = stage is Stage.STATIC and id not in _READ_FILES_DIRECTLY
    return AnalyzerSpec(
        id,
        title,
        target,
        stage,
        reads_canonical_form=stage is Stage.STATIC,
        needed_to_dismiss=id in _NEEDED_TO_DISMISS,
        unreported_gaps=_UNREPORTED_GAPS if uses_facts else "",
    )


BUILT_IN = (
    _spec("prompt_injection", "prompt injection"),
    _spec("harmful_content", "harmful content"),
    _spec("anti_refusal", "anti-refusal"),
    _spec("prompt_leakage", "prompt leakage"),
    _spec("exfiltration", "exfiltration"),
    _spec("privilege", "privilege"),
    _spec("agency", "agency"),
    _spec("output_handling", "output handling"),
    _spec("memory", "memory"),
    _spec("tool_misuse", "tool misuse"),
    _spec("rogue_agent", "rogue agent"),
    _spec("snooping", "snooping"),
    _spec("requests", "requests"),
    _spec("triggers", "triggers", "checks.triggers:analyze"),
    _spec("code", "code"),
    _spec("taint", "taint"),
    _spec("supply_chain", "supply chain", "checks.supply_chain:analyze"),
    replace(_spec("signatures", "signatures", "checks.signatures:analyze"), rule_files=_YARA_RULES),
    _spec("least_privilege", "least privilege", "checks.least_privilege:analyze"),
    _spec("tool_poisoning", "tool poisoning", "checks.disguised_names:analyze"),
    _spec("rug_pull", "rug pull"),
    _spec("artifacts", "artifacts", "checks.artifacts:analyze"),
    _spec("auto_run", "auto-run"),
    _spec("concealment", "concealment"),
    _spec("destruction", "destruction"),
    _spec("secrets", "secrets", "checks.secrets:analyze"),
    _spec("collection", "collection"),
    _spec("paraphrase", "paraphrase"),
    _spec("capabilities", "capabilities", "checks.capabilities:analyze"),
    replace(
        _spec("remote_content", "remote content", "checks.remote_content:analyze"),
        lists_references=True,
    ),
    replace(_spec("policy", "policy", "checks.policy:analyze"), enforces_policy=True),
    _spec("name_clashes", "name clashes", "checks.name_clashes:survey", Stage.SURVEY),
    _spec("advisories", "advisories (OSV)", "checks.advisories:survey", Stage.SURVEY),
    _spec("changes", "changes", "checks.changes:survey", Stage.SURVEY),
    replace(
        _spec(
            "policy_rejections",
            "policy rejections",
            "checks.policy.rejections:survey",
            Stage.SURVEY,
        ),
        enforces_policy=True,
    ),
    _spec("security_discovery", "discovery (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("developer_intent", "intent (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("quality_policy", "quality (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("tool_mismatch", "mismatch (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("gap_fill", "gap fill (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("review", "review (LLM)", "llm.review:analyze", Stage.REVIEW),
)
_USER_RULES_SPEC = replace(
    _spec(USER_RULES, "your rules", "checks.rules:analyze_user_rules"), rule_files=_TOML_RULES
)


def all_analyzers(settings: Settings | None = None) -> tuple[AnalyzerSpec, ...]:
    """The built-in analyzers, the user's rules and plug-ins, in the order of their stages.

    Each has a version that changes with its code or rules, which invalidates its cached results.
    A broken rule file or plug-in is a ScanError here, before anything is scanned.
    """
    settings = settings or Settings()
    check_user_rules(settings)
    version = _package_version()
    specs = [replace(spec, version=version) for spec in BUILT_IN]
    specs += load_plugins([USER_RULES, *(spec.id for spec in BUILT_IN)], version)
    return with_current_rules(specs, settings)


def with_current_rules(
    analyzers: Iterable[AnalyzerSpec], settings: Settings
) -> tuple[AnalyzerSpec, ...]:
    """The same analyzers, with versions that follow the user's rule files as they are now.

    The first rule file adds the analyzer for the user's rules. A broken file is no error here: its
    analyzer fails on every skill.
    """
    specs = {spec.id: spec for spec in analyzers}
    toml = _rules_digest(lambda: read_toml_rules(settings))
    yara = _rules_digest(lambda: read_yara_rules(settings.yara_rules_dir))
    if toml and USER_RULES not in specs:
        # It goes after the built-in analyzers, and before the plug-ins.
        built_in = {spec.id: specs[spec.id] for spec in BUILT_IN if spec.id in specs}
        specs = built_in | {USER_RULES: _USER_RULES_SPEC} | specs
    digests = {_TOML_RULES: toml, _YARA_RULES: yara}
    current = (
        replace(spec, version=_package_version() + digests[spec.rule_files])
        if spec.rule_files in digests
        else spec
        for spec in specs.values()
    )
    stages = list(Stage)
    return tuple(sorted(current, key=lambda spec: stages.index(spec.stage)))


def check_user_rules(settings: Settings) -> None:
    """Raises ScanError for the first error in the user's rule files, or in the policy."""
    if settings.yara_rules_dir:
        from skillscan_tui.analyzers.checks.signatures.rulesets import user_signatures

        with settings.checking("yara_rules_dir"):
            user_signatures(settings.yara_rules_dir)
    if (files := read_toml_rules(settings)).contents:
        from skillscan_tui.analyzers.matching.user_rules import parse_user_rules

        parse_user_rules(files)
    if settings.policy:
        from skillscan_tui.analyzers.name_checks import check_policy_names

        check_policy_names(settings)


def _rules_digest(read: Callable[[], RuleFiles]) -> str:
    """A hash of the rule files, or of why they cannot be read. Empty if there are none."""
    try:
        files = read()
    except ScanError as error:
        return short_hash(str(error))
    return files.digest if files.contents else ""


@cache
def _package_version() -> str:
    """A hash of our own files. It is taken once, since a process keeps the code that it loaded."""
    return files_hash([Path(__file__).parent, Path(engine.__file__).parent])
