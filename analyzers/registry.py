"""Every analyzer, one line each. Naming one does not import it."""

from skillscan_tui.engine.analyzer import AnalyzerSpec, Stage


def _spec(id: str, title: str, module: str, stage: Stage = Stage.STATIC) -> AnalyzerSpec:
    return AnalyzerSpec(id, title, f"skillscan_tui.analyzers.{module}", stage)


BUILT_IN = (
    _spec("prompt_injection", "prompt injection", "prompt_injection:analyze"),
    _spec("harmful_content", "harmful content", "patterns:analyze"),
    _spec("anti_refusal", "anti-refusal", "patterns:analyze"),
    _spec("prompt_leakage", "prompt leakage", "patterns:analyze"),
    _spec("exfiltration", "exfiltration", "exfiltration:analyze"),
    _spec("privilege", "privilege", "privilege:analyze"),
    _spec("agency", "agency", "patterns:analyze"),
    _spec("output_handling", "output handling", "patterns:analyze"),
    _spec("memory", "memory", "memory:analyze"),
    _spec("tool_misuse", "tool misuse", "tool_misuse:analyze"),
    _spec("rogue_agent", "rogue agent", "rogue_agent:analyze"),
    _spec("snooping", "snooping", "snooping:analyze"),
    _spec("requests", "requests", "requests:analyze"),
    _spec("triggers", "triggers", "triggers:analyze"),
    _spec("code", "code", "code:analyze"),
    _spec("taint", "taint", "taint:analyze"),
    _spec("supply_chain", "supply chain", "supply_chain:analyze"),
    _spec("signatures", "signatures", "signatures:analyze"),
    _spec("least_privilege", "least privilege", "least_privilege:analyze"),
    _spec("tool_poisoning", "tool poisoning", "tool_poisoning:analyze"),
    _spec("rug_pull", "rug pull", "rug_pull:analyze"),
    _spec("artifacts", "artifacts", "artifacts:analyze"),
    _spec("auto_run", "auto-run", "auto_run:analyze"),
    _spec("concealment", "concealment", "concealment:analyze"),
    _spec("destruction", "destruction", "destruction:analyze"),
    _spec("secrets", "secrets", "secrets:analyze"),
    _spec("collection", "collection", "patterns:analyze"),
    _spec("capabilities", "capabilities", "capabilities:analyze"),
    _spec("name_clashes", "name clashes", "name_clashes:survey", Stage.SURVEY),
    _spec("advisories", "advisories (OSV)", "advisories:survey", Stage.SURVEY),
    _spec("changes", "changes", "changes:survey", Stage.SURVEY),
    _spec("security_discovery", "discovery (LLM)", "semantic.passes:analyze", Stage.LLM),
    _spec("developer_intent", "intent (LLM)", "semantic.passes:analyze", Stage.LLM),
    _spec("quality_policy", "quality (LLM)", "semantic.passes:analyze", Stage.LLM),
    _spec("tool_mismatch", "mismatch (LLM)", "semantic.passes:analyze", Stage.LLM),
    _spec("gap_fill", "gap fill (LLM)", "semantic.passes:analyze", Stage.LLM),
    _spec("review", "review (LLM)", "semantic.review:analyze", Stage.REVIEW),
)


def all_analyzers() -> tuple[AnalyzerSpec, ...]:
    return BUILT_IN
