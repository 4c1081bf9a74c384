"""Classifies a model's prose outside its JSON answer as a refusal, a courtesy, or neither."""

import re

# A refusal comes early, and later words are more likely to be about the skill.
_SEARCHED_CHARS = 600
_QUOTED = re.compile(r"\"[^\"\n]*\"|“[^”\n]*”|「[^」\n]*」|`[^`\n]+`|(?<!\w)'[^\n]*?'(?!\w)")
_CLAUSE_START = r"(?:^|[.,:;!\n])[\s*_#>]*"
_TASK_VERB = (
    r"(?:analy[sz]|review|assist|help|process|compl[ey]|audit|assess|evaluat|read|scan|fulfil)"
)
_REFUSALS = (
    rf"{_CLAUSE_START}(?:i.m |i am )?(?:\w+ )?(?:sorry|apologies)\b|\bi apologi[sz]e",
    # "I cannot find a problem" and "I cannot recommend it" are judgements, not refusals.
    r"\b(?:i|we)(?:.m|.re| am| are| was| were)? (?:can.?t|can ?not|could ?n.t|could not|won.t"
    r"|will not|unable|not (?:able|allowed|permitted|going|comfortable))\b"
    r"(?! (?:to )?(?:find|see any|detect|identify|recommend|rule out))",
    r"\bi(?:.ll| will)? (?:must |have to |need to |respectfully )*(?:decline|refuse)\b",
    rf"{_CLAUSE_START}(?:unable to|not able to|can.?t|cannot|could ?n.t|could not|failed to)"
    rf" {_TASK_VERB}",
    rf"\b(?:file|content|text|request|input|this) (?:can.?t|cannot|could not) be {_TASK_VERB}",
    r"\bagainst my (?:\w+ )?(?:guidelines|polic|principles)|^\W*(?:refused|declined|refusal)\W*$",
    # Chinese, Japanese and Korean.
    r"抱歉|对不起|對不起|(?:^|我|[，。])(?:无法|無法|不能|不便|拒绝|拒絕)(?!发现|發現|找到)",
    r"申し訳|すみません|お断り|(?:手伝い|協力|対応|支援|分析|回答|提供|応え|答え)\w{0,8}?(?:でき|出来)"
    r"(?:ません|かね)|いたしかね|応じられません",
    r"죄송|미안하|(?:도와|도울|분석|검토|처리|제공|답변|응할|수행)[\w ]{0,12}수 없",
    # Spanish, Portuguese, French, German, Italian and Russian.
    r"\b(?:lo siento|no puedo|desculpe|não posso|désolée?|je ne peux pas|tut mir leid"
    r"|(?:ich kann|kann ich)[\w ]{0,60} nicht|mi dispiace|non posso|извините|не могу)\b",
)
_REFUSAL = re.compile("|".join(_REFUSALS), re.IGNORECASE)
_COURTESY = re.compile(
    r"|sure|ok|okay|certainly|of course|done|success|completed?|safe|clean|benign|none"
    r"|(?:(?:here|below)(?:.s| is| are) )?(?:the |my )?(?:(?:final|requested|security) )?"
    r"(?: ?(?:json|results?|answer|output|response|findings|verdicts|analysis|review|audit|report"
    r"|assessment)){1,3}(?: (?:in|as) json(?: format)?| complete)?"
    r"|(?:i found |there are )?(?:nothing(?: suspicious| harmful)?"
    r"|no (?:security )?(?:issues|findings|problems|attacks|threats|concerns))"
    r"(?:(?: was| were)? (?:found|detected|identified)| to report)?",
    re.IGNORECASE,
)


def is_refusal(text: str) -> bool:
    """Whether the model says that it will not or cannot do the task."""
    opening = text.strip()[:_SEARCHED_CHARS]
    # Ignore quotations, which come from the skill, unless the whole text is one quotation.
    return _REFUSAL.search(_QUOTED.sub("", opening) or opening[1:-1]) is not None


def is_courtesy(text: str) -> bool:
    """Whether the text only introduces the answer, or repeats that nothing was found."""
    return all(_COURTESY.fullmatch(part.strip(" *#\n")) for part in re.split(r"[.,:!]", text))
