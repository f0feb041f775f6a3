"""What separates the cells of a text file."""

import re
from collections.abc import Sequence

from emoshot.tables.formats import Request
from emoshot.tables.header import find_header

_DELIMITERS = ",;\t|"
_ANY_DELIMITER = re.compile(f"[{_DELIMITERS}]")
_TIGHT_DELIMITER = re.compile(r"\t|[,;|](?!\s|\d{3}\b|$)")  # unlike `well, fine` and `1,000`


def header_line(lines: Sequence[str], request: Request) -> int | None:
    """Where the header is, judged before the delimiter is known."""
    rows = [[cell.strip().strip('"') for cell in _ANY_DELIMITER.split(line)] for line in lines]
    return find_header(rows, request)


def has_cells(line: str) -> bool:
    """Whether a line is divided as programs divide cells, rather than punctuated."""
    return bool(_TIGHT_DELIMITER.search(re.sub('"[^"]*"', '""', line)))


def is_prose(lines: Sequence[str]) -> bool:
    filled = [line for line in lines if line.strip()]
    return 2 * sum(map(has_cells, filled)) <= len(filled)


def find_delimiter(lines: Sequence[str], request: Request) -> str | None:
    """The delimiter, or None for a file of one column, where a comma is only a comma."""
    start = header_line(lines, request)
    if start is None and is_prose(lines):
        return None
    # A title, and punctuation that the header lacks, would only mislead the detector.
    evidence = "".join(lines) if start is None else lines[start]
    possible = [delimiter for delimiter in _DELIMITERS if delimiter in evidence]
    if len(possible) < 2:
        return next(iter(possible), None)

    import clevercsv

    sample = "\n".join(line.rstrip("\r\n")[:1000] for line in lines[start:])
    dialect = clevercsv.Detector().detect(sample, delimiters=possible)
    return (dialect and dialect.delimiter) or possible[0]
