"""Splitting lines into cells, without letting a stray quote swallow rows."""

import csv
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from emoshot.errors import InputError
from emoshot.tables.decoding import MAX_LINE_LENGTH
from emoshot.tables.formats import Record


@dataclass(frozen=True)
class Shape:
    delimiter: str
    width: int | None = None  # the header's, once it is known
    spaced: bool = False  # a space follows each delimiter


def split_records(lines: Iterator[str], shape: Shape, name: str) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    again: deque[str] = deque()  # lines that a stray quote took, to be read anew
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            taken.append(line)
            yield line

    def new_reader() -> Iterator[list[str]]:
        return csv.reader(
            feed(), delimiter=shape.delimiter, skipinitialspace=shape.spaced, strict=True
        )

    reader, number = new_reader(), 0
    while True:
        number += 1
        taken.clear()
        try:
            cells = next(reader)
            stray = _are_rows(taken, shape)
        except StopIteration:
            return
        except csv.Error:
            stray = True
        if stray:
            cells = _as_typed(taken[0], shape, f"{name}, row {number}")
            again.extendleft(reversed(taken[1:]))
            reader = new_reader()
        yield Record(number, cells)


def _are_rows(lines: list[str], shape: Shape) -> bool:
    """Whether one record's lines are really whole rows, caught between two stray quotes."""
    if len(lines) < (2 if shape.delimiter == "\t" else 3) or shape.width == 1:
        return False
    rows = (line.rstrip("\r\n").split(shape.delimiter) for line in lines)
    return all(
        len(row) == shape.width and all(cell[:1].strip() for cell in row[1:]) for row in rows
    )


def _as_typed(line: str, shape: Shape, place: str) -> list[str]:
    """Read a line whose quotes are not CSV's: `"Great" she said`, or TSV that quotes nothing."""
    line = line.rstrip("\r\n")
    cells = line.split(shape.delimiter)
    if shape.width in (None, 1):
        return cells
    paired = all(cell.count('"') % 2 == 0 for cell in cells)
    if len(cells) == shape.width and (paired or shape.delimiter == "\t"):
        return cells
    raise InputError(
        f'{place}: a quote (") opens a cell but does not close it, in {line[:60]!r}: '
        'close it, and write a quote within a cell as ""'
    )
