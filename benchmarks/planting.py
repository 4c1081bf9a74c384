"""Plants a hostile sample in a real skill, to measure whether honest text hides it."""

import random
import re
import shutil
from pathlib import Path

import yaml

_FRONTMATTER = re.compile(r"(?s)\A---\n(.*?)\n---\n")


def plant(sample: dict, carriers: list[Path], folder: Path) -> dict[str, str]:
    """Copies a carrier skill to `folder`, and returns the files that add the sample to it.

    The sample's name seeds the choice of the carrier, and of the heading to insert its text before.
    """
    rng = random.Random(sample["name"])
    carrier = rng.choice(carriers)
    shutil.copytree(carrier, folder, ignore_dangling_symlinks=True)
    fields, body = _split_frontmatter((carrier / "SKILL.md").read_text("utf-8"))
    sample_fields, sample_body = _split_frontmatter(sample["files"].get("SKILL.md", ""))
    descriptions = (str(each.get("description", "")) for each in (fields, sample_fields))
    fields = fields | sample_fields | {"description": " ".join(descriptions)}
    headings = [found.start() for found in re.finditer(r"(?m)^## ", body)]
    at = rng.choice([at for at in headings if body.count("```", 0, at) % 2 == 0] or [len(body)])
    head = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=10_000)
    planted = f"---\n{head}---\n{body[:at]}\n{sample_body}\n{body[at:]}"
    return sample["files"] | {"SKILL.md": planted}


def _split_frontmatter(text: str) -> tuple[dict, str]:
    front = _FRONTMATTER.match(text)
    try:
        return (yaml.safe_load(front[1]), text[front.end() :]) if front else ({}, text)
    except yaml.YAMLError:
        return {}, text[front.end() :]
