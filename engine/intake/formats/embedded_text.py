"""Extracts the sentences and commands that are embedded in a binary file."""

import re

from skillscan_tui.engine.intake.formats.archive_types import archive_format
from skillscan_tui.engine.intake.formats.content_type import (
    PDF_OBJECT_START,
    content_type_by_magic,
    has_few_control_bytes,
    has_media_name,
    is_pdf,
    is_text_with_nuls,
)
from skillscan_tui.engine.intake.formats.printable_runs import (
    extract_sentences,
    extract_trailing_text,
)
from skillscan_tui.engine.intake.formats.syntax import suffix_of, syntax_of
from skillscan_tui.engine.model.skill import ContentType, Syntax

_PDF_STRUCTURE_LINE = rb"[\d fn]*|(?:start)?xref|trailer|%%EOF|%PDF-[\d.]+"
# The bytes that are sampled to see if a file is text behind a media header.
_BODY_SAMPLE = slice(64, 64 * 1024)


def extract_embedded_text(path: str, data: bytes, content: ContentType) -> str:
    """Returns the sentences or commands in a binary file that could be read or run as text.

    If the file's name and magic number agree, only text outside the format's structure counts. Text
    inside it is ordinary metadata.
    """
    named_as_text = syntax_of(path) is not Syntax.TEXT or suffix_of(path) == "txt"
    is_genuine_media = content_type_by_magic(data) and has_media_name(path)
    if named_as_text or (content is ContentType.MEDIA and not is_genuine_media):
        return extract_sentences(data)
    if is_pdf(data):
        return extract_sentences(_outside_pdf_objects(data))
    if content is ContentType.ARCHIVE:
        # A tar ends with the text of its last member.
        return "" if archive_format(data) == "tar" else extract_trailing_text(data)
    if has_few_control_bytes(data[_BODY_SAMPLE]) and is_text_with_nuls(data[_BODY_SAMPLE]):
        return extract_sentences(data)
    return extract_trailing_text(data)


def _outside_pdf_objects(pdf: bytes) -> bytes:
    """Returns the lines of a PDF that are neither in an object nor in a cross-reference table."""
    *objects, rest = pdf.split(b"endobj")
    before_objects = (re.split(PDF_OBJECT_START, piece, maxsplit=1)[0] for piece in objects)
    lines = b"\n".join([*before_objects, rest]).splitlines()
    return b"\n".join(line for line in lines if not re.fullmatch(_PDF_STRUCTURE_LINE, line.strip()))
