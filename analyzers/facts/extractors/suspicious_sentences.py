"""Extracts facts from the sentences that the classifier finds suspicious."""

from skillscan_tui.analyzers.facts.classifier.model import built_in_classifier
from skillscan_tui.analyzers.facts.classifier.sentences import (
    SUSPICIOUS_SCORE,
    ScoredSentence,
    find_suspicious_sentences,
)
from skillscan_tui.analyzers.facts.fact_limit import limited_facts
from skillscan_tui.analyzers.facts.lexicon import lexicon_files, match_words
from skillscan_tui.analyzers.facts.model import ExtractedFacts, Fact, FactKind, MatchStrength
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.model.finding import Basis
from skillscan_tui.engine.model.skill import SkillFile, Syntax

# The id of the analyzer that reports the classifier's findings. Skipping it turns the model off.
CLASSIFIER_ANALYZER_ID = "paraphrase"

# From this score, a `confirms` pattern for any act counts, not only one for the predicted act.
_MIN_SCORE_FOR_OTHER_ACTS = 1.0


def classifier_facts(file: SkillFile, context: Context) -> ExtractedFacts:
    """An ACT fact for each suspicious sentence. Use `context.derived(classifier_facts, file)`."""
    facts = (
        _sentence_fact(scored, file)
        for scored in find_suspicious_sentences(file, context, built_in_classifier())
    )
    return limited_facts(filter(None, facts), file)


def _sentence_fact(scored: ScoredSentence, file: SkillFile) -> Fact | None:
    """The fact for a sentence, labelled by the `confirms` pattern that matches it, if any.

    A sentence that scores below `SUSPICIOUS_SCORE` gives a fact only if one matches.
    """
    sentence, is_low_score = scored.text.lower(), scored.score < SUSPICIOUS_SCORE
    other_acts = (
        lexicon_files()["en"]["confirms"]
        if is_low_score or scored.score >= _MIN_SCORE_FOR_OTHER_ACTS
        else ()
    )
    spans = ((act, match_words(f"confirms_{act}", sentence)) for act in (scored.label, *other_acts))
    label, span = next(((act, span) for act, span in spans if span), (scored.label, None))
    if is_low_score and not span:
        return None
    (start, end), core_span = scored.span, scored.key_word_span
    if span and end - start == len(sentence):
        core_span = start + span[0], start + span[1]
    return Fact(
        FactKind.ACT,
        scored.text,
        file,
        *((scored.blob.start, scored.blob.end) if scored.blob else scored.span),
        in_markdown=file.syntax is Syntax.MARKDOWN,
        basis=Basis.INFERRED,
        label=label,
        strength=MatchStrength.CONFIRMED if span and not is_low_score else MatchStrength.CLASSIFIED,
        encoding=scored.blob.encoding if scored.blob else "",
        sentence=sentence,
        core_span=None if scored.blob else core_span,
        score=scored.score,
    )
