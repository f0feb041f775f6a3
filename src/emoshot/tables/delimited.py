"""CSV and TSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO

from emoshot.tables.cells import as_text
from emoshot.tables.columns import text_candidates
from emoshot.tables.decoding import decode
from emoshot.tables.dialect import find_delimiter
from emoshot.tables.formats import Added, Content, Layout, Record, Request, WriteRow
from emoshot.tables.header import SEARCHED_ROWS, filled_width, find_header, read_grid
from emoshot.tables.splitting import Shape, split_records

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def read(file: BinaryIO, request: Request) -> Content:
    lines, notes = decode(file, request)
    delimiter = find_delimiter(list(islice(lines(), SEARCHED_ROWS)), request)
    header_number, header = _header(lines(), delimiter, request) if delimiter else (0, ["text"])
    spaced = filled_width(header) > 1 and all(cell[:1] == " " for cell in header[1:] if cell)
    shape = Shape(delimiter or ",", len(header) or None, spaced)
    text_index = next(iter(text_candidates(header, request)), 0)

    def records() -> Iterator[Record]:
        for record in split_records(lines(), shape, request.name):
            if shape.width and len(record.cells) > shape.width and record.number > header_number:
                _rejoin_text(record.cells, text_index, shape.width, shape.delimiter)
            yield record

    content = read_grid(records, request)
    content.native = delimiter
    content.notes += notes
    return content


def _header(lines: Iterator[str], delimiter: str, request: Request) -> tuple[int, list[str]]:
    """The header's row number and cells, which tell how to split the other rows."""
    top = islice(split_records(lines, Shape(delimiter), request.name), SEARCHED_ROWS)
    # Quotes that follow a space are still in the cells.
    rows = [[cell.replace(' "', " ").rstrip('"') for cell in record.cells] for record in top]
    index = find_header(rows, request)
    return (0, []) if index is None else (index + 1, rows[index])


def _rejoin_text(cells: list[str], index: int, width: int, delimiter: str) -> None:
    """Mend a row that is too long because its text has a comma and no quotes around it."""
    end = index + 1
    while end <= index + len(cells) - width and (width == 1 or cells[end].startswith(" ")):
        end += 1
    cells[index:end] = [delimiter.join(cells[index:end])]


@contextmanager
def write(file: BinaryIO, layout: Layout) -> Iterator[WriteRow]:
    delimiter = "\t" if layout.format == "tsv" else layout.native or ","
    line_end = "\n" if layout.to_stdout else "\r\n"

    def write_line(cells: Iterable[str]) -> None:
        line = io.StringIO()
        csv.writer(line, delimiter=delimiter).writerow(cells)  # by default quotes both CR and LF
        file.write((line.getvalue().removesuffix("\r\n") + line_end).encode())

    def write_row(record: Record, added: Added) -> None:
        write_line([*map(as_text, record.cells), *map(_inert, added)])

    if not layout.to_stdout:
        file.write(codecs.BOM_UTF8)  # without it, Excel assumes the local code page
    write_row(Record(0, layout.columns), layout.added_columns)
    yield write_row


def _inert(value: str | float | None) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = as_text(value)
    runs = isinstance(value, str) and _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return f"'{text}" if runs else text
