"""Plain lines: one message a line, with no header and no quoting."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from emoshot.errors import InputError
from emoshot.tables.cells import as_text
from emoshot.tables.decoding import decode
from emoshot.tables.formats import Added, Content, Layout, Record, Request, WriteRow
from emoshot.tables.header import without_trailing_blanks

_ESCAPES = str.maketrans({"\t": r"\t", "\n": r"\n", "\r": r"\r"})


def read(file: BinaryIO, request: Request) -> Content:
    if request.needs_label:
        raise InputError(f"{request.name}: plain lines have no labels: try --format csv")
    lines, notes = decode(file, request)

    def records() -> Iterator[Record]:
        return without_trailing_blanks(
            Record(number, [line.rstrip("\r\n")]) for number, line in enumerate(lines(), 1)
        )

    return Content(["text"], records, notes)


@contextmanager
def write(file: BinaryIO, layout: Layout) -> Iterator[WriteRow]:
    def write_row(record: Record, added: Added) -> None:
        cells = (as_text(cell).translate(_ESCAPES) for cell in [*record.cells, *added])
        file.write(("\t".join(cells) + "\n").encode())

    yield write_row
