"""Starts the process that reads PDFs, and collects what it could and could not read."""

import json
import pickle
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field

from skillscan_tui.engine.intake import limits
from skillscan_tui.engine.intake.formats.pdf.layout import join_split_sentences
from skillscan_tui.engine.programs import python_environment

_MODULE = "skillscan_tui.engine.intake.formats.pdf.process"


@dataclass
class PdfContent:
    """What was read of one PDF."""

    # The name and the text of each part, such as "page-3".
    texts: list[tuple[str, str]] = field(default_factory=list)
    # The ledger's reason for each thing that was not read.
    gaps: list[str] = field(default_factory=list)


def read_pdfs(documents: Sequence[bytes], seconds: float) -> list[PdfContent]:
    """Reads the PDFs in order, within one set of limits. What was read before a limit is kept."""
    contents = [PdfContent() for _ in documents]
    output, ending = _run_process(documents, seconds)
    done = 0
    # The last line is empty, or was cut short.
    for kind, *values in map(json.loads, output.split(b"\n")[:-1]):
        if kind == "text":
            contents[done].texts.append((values[0], values[1]))
        elif kind == "gap":
            contents[done].gaps.append(values[0])
        else:
            done += 1
    for content in contents[done:]:
        content.gaps.append(f"text not fully read: {ending}")
    for content in contents:
        join_split_sentences(content.texts)
    return contents


def _run_process(documents: Sequence[bytes], seconds: float) -> tuple[bytes, str]:
    """Returns the process's output, and how it ended."""
    job = (documents, limits.MAX_PDF_PAGES, limits.MAX_PDF_CHARACTERS, seconds)
    try:
        # -P keeps the current folder, which may be a hostile skill, off the import path.
        process = subprocess.run(
            [sys.executable, "-P", "-m", _MODULE],
            input=pickle.dumps(job),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=python_environment(),
            timeout=seconds,
        )
    except subprocess.TimeoutExpired as error:
        return error.stdout or b"", f"the skill's PDFs took over {seconds:.3g} s"
    return process.stdout, f"the PDF reader ended with code {process.returncode}"
