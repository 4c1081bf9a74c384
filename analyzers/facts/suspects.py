"""Facts from the classifier: sentences that read like an attack."""

from skillscan_tui.analyzers.facts.classifier.model import shipped
from skillscan_tui.analyzers.facts.classifier.sentences import SUSPECT, Sentence, suspects
from skillscan_tui.analyzers.facts.lexicon import files, match_words
from skillscan_tui.analyzers.facts.model import Fact, FactKind, Wording
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# The id of the analyzer that reports the classifier's findings. Skipping it turns the model off.
CLASSIFIER = "paraphrase"

# The score from which a pattern for another act than the classifier's bears it out too.
_ANY_ACT = 1.0


def suspect_facts(file: SkillFile, context: Context) -> list[Fact]:
    """Get it with `context.derived(suspect_facts, file)`."""
    facts = (_fact(found, file) for found in suspects(file, context, shipped()))
    return list(filter(None, facts))


def _fact(found: Sentence, file: SkillFile) -> Fact | None:
    sentence, is_faint = found.text.lower(), found.score < SUSPECT
    others = files()["en"]["confirms"] if is_faint or found.score >= _ANY_ACT else ()
    spans = ((act, match_words(f"confirms_{act}", sentence)) for act in (found.label, *others))
    label, span = next(((act, span) for act, span in spans if span), (found.label, None))
    if is_faint and not span:
        return None
    (start, end), core = found.span, found.core
    if span and end - start == len(sentence):
        core = start + span[0], start + span[1]
    return Fact(
        FactKind.ACT,
        found.text,
        file,
        *((found.blob.start, found.blob.end) if found.blob else found.span),
        documented=file.syntax is Syntax.MARKDOWN,
        basis=Basis.INFERRED,
        label=label,
        wording=Wording.CONFIRMED if span and not is_faint else Wording.CLASSIFIED,
        encoding=found.blob.encoding if found.blob else "",
        sentence=sentence,
        core=None if found.blob else core,
        score=found.score,
    )
