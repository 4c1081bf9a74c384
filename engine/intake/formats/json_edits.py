"""Adds and removes values in JSON text. Its comments, order and layout stay as they are."""

import json
import re
from collections.abc import Sequence

from skillscan_tui.engine.intake.formats.json_tree import JsonNode

_COMMA = re.compile(r"(?:\s|//[^\n]*+|/\*.*?\*/)*+,", re.S)


def append(text: str, container: JsonNode, value: object, key: str = "") -> str:
    """Adds an item to the end of an array or, with a key, a member to the end of an object."""
    newline = "\r\n" if "\r\n" in text else "\n"
    step = found[1] if (found := re.search(r'(?m)^([ \t]+)"', text)) else "  "
    line = text[text.rfind("\n", 0, container.start) + 1 : container.start]
    margin = newline + line[: len(line) - len(line.lstrip(" \t"))]
    rendered = json.dumps(value, indent=step, ensure_ascii=False)
    added = ("\n" + (f"{json.dumps(key)}: " if key else "") + rendered).replace("\n", margin + step)
    end = len(text[: container.end - 1].rstrip())
    if not container.children:
        is_blank = end == container.start + 1
        return text[:end] + added + (margin + text[container.end - 1 :] if is_blank else text[end:])
    last = container.children[-1].end
    if _COMMA.match(text, last):
        return f"{text[:end]}{added},{text[end:]}"
    return f"{text[:last]},{text[last:end]}{added}{text[end:]}"


def remove(text: str, container: JsonNode, node: JsonNode) -> str:
    """Removes an item or a member, with its comma. It takes back exactly what `append` did."""
    siblings: Sequence[JsonNode] = container.children
    start = len(text[: node.key_span[0] if node.key_span else node.start].rstrip())
    if comma := _COMMA.match(text, node.end):
        before, after = text[:start], text[node.end : comma.end() - 1] + text[comma.end() :]
    elif siblings[1:] and (comma := _COMMA.match(text, siblings[-2].end)):
        before, after = text[: comma.end() - 1] + text[comma.end() : start], text[node.end :]
    else:
        before, after = text[:start], text[node.end :]
    if start == container.start + 1 and not siblings[1:]:
        return before + (after.lstrip() if after.lstrip()[:1] in "]}" else after)
    # What follows must not end up in a comment at the end of the line before.
    is_in_comment = "//" in re.sub(r'"(?:[^"\\]|\\.)*"', "", before.rpartition("\n")[2])
    return before + "\n" * (is_in_comment and not re.match(r"[ \t]*\r?\n", after)) + after
