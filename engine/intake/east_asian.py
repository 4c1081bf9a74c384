"""Recognises prose saved as Shift JIS, EUC-JP, EUC-KR or GBK."""

import re

_SAMPLE = 16 * 1024
_KANA = "[\u3041-\u30fc]"
# Each codec, the part of it in common use, letters that its language cannot do without, and their
# least share. The same bytes are often valid in several, and Chinese has the least to be known by.
_CODECS = (
    ("cp932", "shift_jis", _KANA, 0.2),
    ("euc_jp", "euc_jp", _KANA, 0.2),
    ("euc_kr", "euc_kr", "[\uac00-\ud7a3]", 0.95),
    ("gbk", "gb2312", "[\u4e00-\u9fff]", 0.9),
)
_FEWEST_LETTERS = 4
_WIDE = "[^\0-\x7f]"
_VALID = "[^\0-\x7f\udc80-\udcff]"
# UTF-8 that is unlikely to be valid by chance. An agent reads it as such, whatever surrounds it.
_UTF8 = f"({_VALID}{{8,}}|(?<!{_WIDE}){_VALID}+(?!{_WIDE}))"


def decode(escaped: str) -> str | None:
    """`escaped` was decoded as UTF-8 with "surrogateescape". None if it reads like none of them."""
    pieces = re.split(_UTF8, escaped)
    unread = [piece.encode("utf-8", "surrogateescape") for piece in pieces[::2]]
    for codec, common, letters, share in _CODECS:
        try:
            texts = [piece.decode(codec) for piece in unread]
        except UnicodeDecodeError:
            continue
        wide = "".join(filter(str.isalpha, re.sub("[\0-\x7f]+", "", "".join(texts))[:_SAMPLE]))
        usual = wide.encode(common, "ignore").decode(common)
        if len(re.findall(letters, usual)) >= max(_FEWEST_LETTERS, share * len(wide)):
            pieces[::2] = [_with_second_bytes(text, codec) for text in texts]
            return "".join(pieces)
    return None


def _with_second_bytes(text: str, codec: str) -> str:
    """A shell or an agent reads an ASCII second byte as itself, so it must not vanish."""

    def restore(match: re.Match[str]) -> str:
        second, following = match[0].encode(codec, "ignore")[1:], text[match.end()]
        counts = second in b"|`\\" or (second.isalpha() and following.isalnum())
        return match[0] + second.decode() if counts else match[0]

    return re.sub(f"{_WIDE}(?=[\0-\x7f])", restore, text)
