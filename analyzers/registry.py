"""Every analyzer, one line each. Naming one does not import it."""

from dataclasses import replace
from inspect import getfile
from pathlib import Path

from skillscan_tui.analyzers.plugins import USER_RULES, plug_ins, rule_files, stamp
from skillscan_tui.engine.analyzer import AnalyzerSpec, Stage
from skillscan_tui.engine.settings import Settings


def _spec(id: str, title: str, module: str, stage: Stage = Stage.STATIC) -> AnalyzerSpec:
    return AnalyzerSpec(id, title, f"skillscan_tui.analyzers.{module}", stage)


BUILT_IN = (
    _spec("prompt_injection", "prompt injection", "prompt_injection:analyze"),
    _spec("harmful_content", "harmful content", "patterns:analyze"),
    _spec("anti_refusal", "anti-refusal", "patterns:analyze"),
    _spec("prompt_leakage", "prompt leakage", "patterns:analyze"),
    _spec("exfiltration", "exfiltration", "exfiltration:analyze"),
    _spec("privilege", "privilege", "privilege:analyze"),
    _spec("agency", "agency", "agency:analyze"),
    _spec("output_handling", "output handling", "patterns:analyze"),
    _spec("memory", "memory", "patterns:analyze"),
    _spec("tool_misuse", "tool misuse", "acts:analyze"),
    _spec("rogue_agent", "rogue agent", "rogue_agent:analyze"),
    _spec("snooping", "snooping", "acts:analyze"),
    _spec("requests", "requests", "requests:analyze"),
    _spec("triggers", "triggers", "triggers:analyze"),
    _spec("code", "code", "code:analyze"),
    _spec("taint", "taint", "taint:analyze"),
    _spec("supply_chain", "supply chain", "supply_chain:analyze"),
    _spec("signatures", "signatures", "checks.signatures:analyze"),
    _spec("least_privilege", "least privilege", "least_privilege:analyze"),
    _spec("tool_poisoning", "tool poisoning", "tool_poisoning:analyze"),
    _spec("rug_pull", "rug pull", "rug_pull:analyze"),
    _spec("artifacts", "artifacts", "checks.artifacts:analyze"),
    _spec("auto_run", "auto-run", "auto_run:analyze"),
    _spec("concealment", "concealment", "concealment:analyze"),
    _spec("destruction", "destruction", "destruction:analyze"),
    _spec("secrets", "secrets", "secrets:analyze"),
    _spec("collection", "collection", "patterns:analyze"),
    _spec("paraphrase", "paraphrase", "paraphrase:analyze"),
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
    """The built-in analyzers, the user's rules and plug-ins, each stamped with its version.

    A broken rule file or plug-in is a ScanError here, before anything is scanned.
    """
    settings = settings or Settings()
    version = stamp([Path(__file__).parent, Path(getfile(AnalyzerSpec)).parent])
    versions = {"signatures": version + stamp(filter(None, [settings.yara_rules_dir]))}
    if settings.yara_rules_dir:
        from skillscan_tui.analyzers.checks.signatures.rulesets import user_rules

        user_rules(settings.yara_rules_dir)
    specs = [replace(spec, version=versions.get(spec.id, version)) for spec in BUILT_IN]
    if files := rule_files(settings):
        from skillscan_tui.analyzers.checks.user_rules import user_book

        user_book(settings)
        spec = _spec(USER_RULES, "your rules", "checks.user_rules:analyze")
        specs.append(replace(spec, version=version + stamp(files)))
    specs += plug_ins([USER_RULES, *(spec.id for spec in BUILT_IN)], version)
    stages = list(Stage)
    return tuple(sorted(specs, key=lambda spec: stages.index(spec.stage)))
