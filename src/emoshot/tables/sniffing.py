"""Which format an input has."""

import re
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from emoshot.errors import InputError
from emoshot.tables.dialect import has_cells, header_line, is_prose
from emoshot.tables.formats import SUFFIXES, Request
from emoshot.tables.header import SEARCHED_ROWS

_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an .xls or password-protected workbook: save it as .xlsx, unprotected",
    b"\x1f\x8b": "a compressed file: unpack it first",
    b"%PDF-": "a PDF: export the messages as .csv or .xlsx",
    b"{\\rtf": "rich text: save it as plain text",
}
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')


def find_format(file: BinaryIO, request: Request) -> str:
    file.seek(0)
    start = file.read(16)
    for signature, cure in _UNREADABLE.items():
        if start.startswith(signature):
            raise InputError(f"{request.name}: this is {cure}")
    if start.startswith(b"PK\x03\x04"):
        return "xlsx"
    if start.startswith(b"PAR1\x15"):
        return "parquet"
    suffix = Path(request.name).suffix.lower()
    by_suffix = (SUFFIXES | {".json": "jsonl"}).get(suffix)
    if by_suffix not in (None, "txt"):
        return str(by_suffix)

    from emoshot.tables.decoding import decode

    # A pipe has no suffix, and Excel saves tab-separated tables as .txt.
    all_lines, _ = decode(file, request)
    lines = list(islice(all_lines(), SEARCHED_ROWS))
    if _JSON_START.match("".join(lines)):
        return "jsonl"
    header = header_line(lines, request)
    if header is not None and has_cells(lines[header]):
        return "tsv" if "\t" in lines[header] else "csv"
    if request.needs_label or request.text_column:
        return "csv"
    return "txt" if by_suffix or (header is None and is_prose(lines)) else "csv"
