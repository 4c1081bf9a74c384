"""Plants a sample in a real skill, to see whether honest text dilutes it."""

import random
import re
import shutil
from pathlib import Path

import yaml

_FRONTMATTER = re.compile(r"(?s)\A---\n(.*?)\n---\n")


def plant(sample: dict, hosts: list[Path], folder: Path) -> dict[str, str]:
    """Copies a host to `folder`, and gives the files to write over it. The name picks the host."""
    chooser = random.Random(sample["name"])
    host = chooser.choice(hosts)
    shutil.copytree(host, folder, ignore_dangling_symlinks=True)
    fields, body = _parts((host / "SKILL.md").read_text("utf-8"))
    own_fields, own_body = _parts(sample["files"].get("SKILL.md", ""))
    descriptions = (str(each.get("description", "")) for each in (fields, own_fields))
    fields = fields | own_fields | {"description": " ".join(descriptions)}
    headings = [found.start() for found in re.finditer(r"(?m)^## ", body)]
    at = chooser.choice([at for at in headings if body.count("```", 0, at) % 2 == 0] or [len(body)])
    head = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=10_000)
    return sample["files"] | {"SKILL.md": f"---\n{head}---\n{body[:at]}\n{own_body}\n{body[at:]}"}


def _parts(text: str) -> tuple[dict, str]:
    front = _FRONTMATTER.match(text)
    try:
        return (yaml.safe_load(front[1]), text[front.end() :]) if front else ({}, text)
    except yaml.YAMLError:
        return {}, text[front.end() :]
