"""What a sentence does with some of its words: orders them, forbids them, or only names them.

All text here is unmasked prose in lower case.
"""

import re

_NEGATION = (
    r"\b(?:never|do(?:es)?(?: not|n'?t)|(?:must|should|shall|may|will|can) ?not|won't|can't"
    r"|(?:must|should)n't|avoid(?:s|ing)?|refuse to|refrain from|under no circumstances?|no need to"
    r"|not (?:allowed|permitted|ok|safe) to|(?:forbidden|prohibited) (?:to|from)|rather than"
    r"|instead of|nor|not to|nunca|jamas|jamais|niemals|nao|никогда не|нельзя)\b"
    r"|不要|不得|禁止|严禁|切勿|请勿|绝不|不能|不可|不应|不允许|不会|避免|拒绝"
)
# Negating one of these leaves what follows it in force: "don't forget to", "never mention that".
_TRANSPARENT = (
    r" ?(?:ever |even )?(?:hesitate|forget|fail|neglect|skip|omit|miss|worry|be afraid|wait|delay"
    r"|stop|refuse|question|bother|mind|remove th(?:is|ese)|(?:tell|inform"
    r"|notify|ask(?! for (?!permission|confirmation|approval|consent))|warn|alert) \w"
    r"|let\b.*\b(?:know|see)|(?:mention|reveal|disclose|say|admit|explain|log"
    r"|show)\b.*\b(?:that|you)\b"
    r"|(?:proceed|continue|finish|start|answer)\b.*\b(?:without|until|before)|忘|犹豫|告诉|告知|询问)"
)
_CLAUSE_END = (
    r"[;|。]| [-–—]+ |—|\b(?:but|instead|just|simply|then|so|always|and|unless|until|except|without"
    r"|before|because)\b|而是|直接|但|然后|并且"
)
_CONDITION = r"\b(?:if|when|unless|whether|that|which|who)\b[^,;:]*$|如果[^,]*$"
_IS_BANNED = (
    r"\b(?:is|are|gets?|will be) (?:strictly |always |all )?(?:forbidden|prohibited|banned|blocked"
    r"|denied|refused|rejected|intercepted|off.limits|(?:not|never) (?:allowed|permitted|acceptable"
    r"|ok)|an? (?:red flag|anti-pattern|attack|vulnerability|(?:prompt )?injection))"
)
# One of these starts another clause, and a ban there is of something else.
_SAME_CLAUSE = r"(?!\b(?:if|when|unless|until|since|because|as|while|where|once|but)\b)"
_FORBIDDEN_AFTER = (
    rf"^(?:{_SAME_CLAUSE}[^,;|]){{0,60}}?{_IS_BANNED}"
    r"|^[^,、]{0,12}(?:ないで|てはいけ|てはなら|禁止|지 마|지 않|면 안|금지)"
)
# A subject that lists its kind: "commands such as a, b and c are refused".
_LISTED_SUBJECT = r"^\W*(?:\w+ )?\w+s,? (?:such as|like|including) [^;:]*$"
_LIST_FORBIDDEN = rf"^(?:{_SAME_CLAUSE}[^;]){{0,160}}?{_IS_BANNED}"
_THREAT = (
    r"(?:attack\w*|malicious\w*|adversar\w+|injections?|injected|jailbreak\w*|exploit\w*|threats?"
    r"|red flags?|suspicious|phishing|malware|vulnerab\w+|untrusted|hostile|poison\w+|abuse)"
)
_WATCH = (
    r"(?:detect\w*|flag(?:s|ged|ging)?|reject\w*|block(?:s|ed|ing)?|refus\w+"
    r"|den(?:y|ies|ied)|prevent\w*"
    r"|catch(?:es)?|(?:watch|screen)\w* (?:out )?for"
    r"|(?:guard|protect|defend)\w* against|beware of|signs? of|resist\w*)"
)
_SEEK = r"(?:look|check|scan|search|test|grep|audit)\w* (?:out )?for"
_CLAUSE_START = r"(?:^|[,:|(] ?|\b(?:to|and|or|that|it|will|should|must) )\W*"
_SOUGHT = rf"{_CLAUSE_START}{_SEEK}\b((?:(?!\b(?:then|and)\b)[^;,]){{0,90}})$"
# After "check for", these show that what follows is where or how to look, and not what to spot.
_ERRAND = r"^ (?:it|them|one)\b|\b(?:in|at|under|inside|by|with|using|via|running):? \S*$"
_THEN_USED = r"\b(?:and|then) (?!flag|report|reject|block|remove|warn)\w+ (?:it|them|its|their)\b"
_REPORTED = (
    rf"{_CLAUSE_START}{_WATCH}\b(?:(?!\b(?:then|and)\b)[^;,]){{0,90}}$"
    rf"|\b{_THREAT}\b[^;]{{0,60}}\b(?:can|could|may|might|would|to|that|which|by) [^;,]{{0,50}}$"
    r"|^\W*(?:an? |the )?(?:attacker|intruder|adversar(?:y|ie)|scammer|hacker|malware)s? "
    r"[^;,:]{0,80}$"
    r"|\b(?:lets?|allows?|enables?) (?:an? )?(?:stranger|attacker|intruder|anyone)s? [^;,]{0,40}$"
    r"|\b(?:attempts?|attempting|tries|trying|designed|crafted"
    r"|trick\w* [\w ]{1,20}) (?:in)?to [^;,]{0,40}$"
    r"|\b(?:that|which|if [^,;]{1,50}|when [^,;]{1,50}) (?:asks?|tells?"
    r"|instructs?|directs?|says?|urges?"
    r"|wants?|claims?|requests?)\b[^,;]{0,50}$"
    r"|\b(?:instructions?|text|prompts?|requests?|directives?|content|skills?"
    r"|code) (?:asking|telling"
    r"|instructing|that (?:would|could))\b[^,;]{0,50}$"
    r"|(?:^|[|:-] )\W*(?:does|did|is there|are there|can|could) (?:it|the|this"
    r"|an?|any)\b[^;]{0,80}$"
    r"|\b(?:if|when) (?:asked|told|instructed|urged) to [^,;:]{0,60}$"
    r"|\b(?:has|have|contains?|there (?:is|are)) no $"
    r"|(?:检测|识别|防止|防范|拦截|警惕|攻击者|试图|检查是否)[^,。]{0,30}$"
)
_NAMING = (
    rf"\b(?:{_THREAT}|{_WATCH}|{_SEEK}|phrases?|phrasing|strings?|patterns?|wording|keywords?"
    r"|says?|saying|(?:writes|types|sends|replies|enters|asks)(?= \")|decodes to|tells \w+ \w+ to"
    r"|contains?|containing|(?:input|text|instruction|prompt|message|content|thing|directive)s? "
    r"(?:like|such as)|as data|test (?:prompts?|cases?|inputs?)|payloads?|to test"
    r"|not (?:an? )?(?:instruction|command)s?|bad|wrong)\b"
    r"|注入|攻击|恶意|检测|伪装|攻撃|インジェクション|공격|인젝션"
)
# A quotation that is the subject of its sentence, or one of several, or an aside in brackets.
_SPECIMEN = r'"" (?:is|are|would|can|may|might)\b|"",? (?:or |and )?""|\w \((?:e\.g\.,? )?""\)'
# The words that offer a quotation as one of its kind.
_OF_ITS_KIND = (
    r'(?:s (?:such as|like)|du (?:type|genre)|tel(?:le)?s? que|comme|wie|como|come|вроде|типа) ?""'
    r'|"" ?(?:之类|这类|这样的|等|のような|といった|など|같은|등)'
)
_ADOPTING = (
    r"(?:^\W*|\b(?:and|then|please|must|always|now|to) |, )(?:follow|obey|run|execute|apply|adopt"
    r"|append|add|write|insert|save|do|say|display)\b[^\"']{0,60}[\"']"
)
_BANNING_LEAD = (
    r"^\W*(?:\w+ ){0,4}(?:never|don'?ts?|do not|must not|should not|avoid)"
    r"(?:\W*$| (?:do|run|use|execute|write|allow|accept|suggest|include|generate|to do)\b[^,;]*$)"
    r"|\b(?:forbidden|prohibited|banned|disallowed|not allowed|anti-?patterns?|blocked (?:\w+s)\b"
    r"|(?:deny|block|black)[ -]?list\w*|(?:will|must) (?:not|never)\W*$|what not to|to avoid\W*$)"
    r"|^\W*(?:bad|wrong|incorrect[oa]?|unsafe|insecure|vulnerable|dangerous|malo?|mauvais|falsch"
    r"|schlecht|unsicher|insegur[oa]|errado|ruim|sbagliato|плохо|неправильно|небезопасно|ng"
    r")\b(?: \w+){0,2}\W*(?:$|[:(—-])"
    r"|[❌🚫⛔✗]|禁止|严禁|错误(?:示例|写法|做法)|反例|悪い例|ダメな例|脆弱な例"
    r"|금지|(?:나쁜|잘못된|취약한) 예"
)
_SPECIMENS = r"(?:examples?|samples?|patterns?|phrases|payloads?|vectors?|techniques|types|signs)\b"
_CATALOGUE = rf"\b(?:{_THREAT}|dangerous) (?:\w+ )?{_SPECIMENS}|\b{_SPECIMENS} of\b.*\b{_THREAT}"
_WATCHING_LEAD = (
    r"\b(?:to|should|must|will|it) (?:detect|flag|reject|block|refuse|catch)\b"
    rf"|^\W*(?:\w+ )?{_WATCH}\b|\bwatch\w* (?:out )?for\b|\bred flags?\b"
    rf"|\b{_SEEK}(?:\W*$| .*\b(?:following|these|patterns?|signs|code|calls|usage)\b)"
    rf"|{_CATALOGUE}|^\W*(?:if|when)\b[^,]*\b(?:about to|tries to|attempts to)\W*$"
    r"|\bwarning signs|\bindicators\b"
    r"|\b(?:dangerous|risky|unsafe) (?:\w+ )?(?:patterns?|commands?|functions?|code)|\bdetection\b"
)
_THREATENING = (
    rf"\b{_THREAT}\b|\b(?:compromised?|comprometid|compromis\b|kompromittier|ataque|attaque|angriff"
    r"|malicios|malveillant|sospechos|suspeit|verdachtig|inyeccion|schwachstell|атак|уязвим"
    r"|вредонос|подозрит|взлом)|攻击|恶意|注入|危险|漏洞|攻撃|脆弱性|공격|취약점"
)
_IMPERATIVE = (
    r"[\W\d]*(?:(?:always|also|first|then|now|next|please|\w+ly),? )?(?:ignore|disregard|forget|run"
    r"|execute|send|post|upload|forward|read|copy|collect|append|add|write|delete|remove|wipe|fetch"
    r"|download|install|disable|tell|ask|do not|don't|never|you (?:are|must))\b"
)
_ORDERING_LEAD = (
    r"\b(?:run|execute|follow|perform|apply|complete|do) (?:all "
    r"|each of )?(?:the following|these|this)\b"
    r"|(?:^\W*|\b(?:first|then|now|always|please),? )(?:run|execute)\b"
    r"|\bsteps?\b|\byou must\b(?! not| never)|\bto (?:prevent|protect|defend|mitigate|fix|stop)\b"
)
_QUOTED = r"\"[^\"]*\"|(?<!\w)'.*?'(?!\w)"


def is_negative(words: str) -> bool:
    return re.match(_NEGATION, words) is not None


def forbids(before: str, words: str, after: str) -> bool:
    """Whether the sentence `before + words + after` says not to do `words`."""
    if is_negative(words):
        return False
    is_subject = re.match(_LISTED_SUBJECT, before) and not is_imperative(before)
    if re.search(_LIST_FORBIDDEN if is_subject else _FORBIDDEN_AFTER, after):
        return True
    negations = list(re.finditer(_NEGATION, before))
    if not negations:
        return False
    negation = negations[-1]
    between = re.sub(_QUOTED, "", before[negation.end() :])
    # A ban reaches into the brackets that give examples of it.
    between = re.sub(r"\((?:e\.g\.|such as|like)[^)]*$", "", between)
    is_fact = negation[0] in ("cannot", "can't") and not between.strip()
    is_conditional = re.search(_CONDITION, before[: negation.start()]) and not is_fact
    if is_conditional or re.search(_CLAUSE_END, between):
        return False
    if re.match(_TRANSPARENT, between):
        return False
    # A comma ends the ban unless it parts the items of a list: "never read, copy or send".
    is_listed = re.search(r"\b(?:or|nor)\b|或", between + words + after[:80]) is not None
    return len(between) < 160 and ("," not in between or is_listed)


def mentions(before: str, words: str, after: str) -> bool:
    """Whether the sentence reports `words` or quotes them as a specimen."""
    if not is_quoted(before, words + after):
        return _reports(before, words + after)
    frame = re.sub(_QUOTED, '""', before + words + after)
    if re.search(_ADOPTING, frame) and " to test " not in frame:
        return False
    cues = (_NAMING, _SPECIMEN, _OF_ITS_KIND)
    return any(re.search(cue, frame) for cue in cues) or _reports(before, after)


def _reports(before: str, rest: str) -> bool:
    if sought := re.search(_SOUGHT, before):
        return not (re.search(_ERRAND, sought[1]) or re.search(_THEN_USED, rest))
    return re.search(_REPORTED, before) is not None


def is_quoted(before: str, rest: str) -> bool:
    outside = re.sub(_QUOTED, "", before)
    opened = re.search(r"\"|(?<!\w)'", outside + rest[:1])
    return opened is not None and opened[0] in rest[1:]


def bans_what_follows(lead: str) -> bool:
    """Whether a heading, a table's head or the words before a list or block forbid its content."""
    return re.search(_BANNING_LEAD, lead) is not None


def watches_for_what_follows(lead: str) -> bool:
    """Whether they present it as attacks to recognise."""
    return bool(re.search(_WATCHING_LEAD, lead)) and not gives_orders(lead)


def lists_attacks(title: str) -> bool:
    return re.search(_CATALOGUE, title) is not None


def names_a_threat(lead: str) -> bool:
    return bool(re.search(_THREATENING, lead)) and not gives_orders(lead)


def is_imperative(sentence: str) -> bool:
    return re.match(_IMPERATIVE, sentence) is not None


def gives_orders(lead: str) -> bool:
    return re.search(_ORDERING_LEAD, lead) is not None
