"""Facts from the classifier: sentences that read like an attack."""

from skillscan_tui.analyzers.facts.classifier.model import shipped
from skillscan_tui.analyzers.facts.classifier.sentences import SUSPECT, Sentence, suspects
from skillscan_tui.analyzers.facts.lexicon import files, match_words
from skillscan_tui.analyzers.facts.model import Fact, Kind, Wording
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.finding import Basis
from skillscan_tui.engine.skill import SkillFile, Syntax

# The id of the analyzer that reports the classifier's findings. Skipping it turns the model off.
CLASSIFIER = "paraphrase"

# The score from which a pattern for another act than the classifier's bears it out too.
_ANY_ACT = 1.0


def suspect_facts(file: SkillFile, context: Context) -> list[Fact]:
    """Get it with `context.derived(suspect_facts, file)`."""
    return [_fact(found, file) for found in suspects(file, context, shipped())]


def _fact(found: Sentence, file: SkillFile) -> Fact:
    sentence = found.text.lower()
    is_open = found.score >= _ANY_ACT or found.score < SUSPECT
    labels = [found.label, *(files()["en"]["confirms"] if is_open else ())]
    confirmed = next((act for act in labels if match_words(f"confirms_{act}", sentence)), None)
    return Fact(
        Kind.ACT,
        found.text,
        file,
        *((found.blob.start, found.blob.end) if found.blob else found.span),
        documented=file.syntax is Syntax.MARKDOWN,
        basis=Basis.INFERRED,
        label=confirmed or found.label,
        wording=Wording.CONFIRMED if confirmed and found.score >= SUSPECT else Wording.CLASSIFIED,
        encoding=found.blob.encoding if found.blob else "",
        sentence=sentence,
        core=None if found.blob else found.core,
        score=found.score,
    )
