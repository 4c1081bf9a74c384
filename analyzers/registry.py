"""The registry of analyzers: the built-in ones, the user's rules and plug-ins.

An analyzer is named by an import path, so listing it does not import it.
"""

from dataclasses import replace
from pathlib import Path

from skillscan_tui import engine
from skillscan_tui.analyzers.plugins import USER_RULES, load_plugins, stat_hash, user_rule_files
from skillscan_tui.engine.config.settings import Settings
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage


def _spec(
    id: str, title: str, target: str = "checks.rules:analyze", stage: Stage = Stage.STATIC
) -> AnalyzerSpec:
    return AnalyzerSpec(id, title, f"skillscan_tui.analyzers.{target}", stage)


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
    _spec("signatures", "signatures", "checks.signatures:analyze"),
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
    _spec("name_clashes", "name clashes", "checks.name_clashes:survey", Stage.SURVEY),
    _spec("advisories", "advisories (OSV)", "checks.advisories:survey", Stage.SURVEY),
    _spec("changes", "changes", "checks.changes:survey", Stage.SURVEY),
    _spec("security_discovery", "discovery (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("developer_intent", "intent (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("quality_policy", "quality (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("tool_mismatch", "mismatch (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("gap_fill", "gap fill (LLM)", "llm.passes:analyze", Stage.LLM),
    _spec("review", "review (LLM)", "llm.review:analyze", Stage.REVIEW),
)


def all_analyzers(settings: Settings | None = None) -> tuple[AnalyzerSpec, ...]:
    """The built-in analyzers, the user's rules and plug-ins, in the order of their stages.

    Each has a version that changes with its code or rules, which invalidates its cached results.
    A broken rule file or plug-in is a ScanError here, before anything is scanned.
    """
    settings = settings or Settings()
    version = stat_hash([Path(__file__).parent, Path(engine.__file__).parent])
    versions = {"signatures": version + stat_hash(filter(None, [settings.yara_rules_dir]))}
    if settings.yara_rules_dir:
        from skillscan_tui.analyzers.checks.signatures.rulesets import user_signatures

        with settings.checking("yara_rules_dir"):
            user_signatures(settings.yara_rules_dir)
    specs = [replace(spec, version=versions.get(spec.id, version)) for spec in BUILT_IN]
    if files := user_rule_files(settings):
        from skillscan_tui.analyzers.matching.user_rules import load_user_rules

        # Loaded only to report errors now. Each worker loads the rules again.
        load_user_rules(settings)
        spec = _spec(USER_RULES, "your rules", "checks.rules:analyze_user_rules")
        specs.append(replace(spec, version=version + stat_hash(files)))
    specs += load_plugins([USER_RULES, *(spec.id for spec in BUILT_IN)], version)
    stages = list(Stage)
    return tuple(sorted(specs, key=lambda spec: stages.index(spec.stage)))
