"""Opening a table of any format."""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from emoshot.errors import InputError
from emoshot.tables.cells import as_typed
from emoshot.tables.columns import find_columns
from emoshot.tables.formats import Content, Request, format_module
from emoshot.tables.header import filled_width
from emoshot.tables.sniffing import find_format

MAX_CELL_LENGTH = 1_000_000


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet would show it
    cells: list[Any]  # one for each column
    text: str
    native: Any = field(default=None, repr=False, compare=False)


class Table:
    """Iterate for its rows, as often as needed, though one pass at a time."""

    def __init__(self, path: str | Path, format: str, content: Content, request: Request) -> None:
        self.path = path
        self.name = request.name
        self.format = format
        self.columns = list(content.columns)
        self.text_index, self.label_index = find_columns(self.columns, request)
        self.notes = [f"{self.name}: {note}" for note in content.notes]
        self.native = content.native
        self.total = 0
        self.longest_cell = (0, 0)  # its length and its row
        self._records = content.records
        self._survey()
        if not self.total:
            self.notes.append(f"{self.name}: has no rows")

    def __iter__(self) -> Iterator[Row]:
        width = len(self.columns)
        for number, cells, native in islice(self._records(), self.total):  # the file may grow
            cells = cells[:width] + [None] * (width - len(cells))
            yield Row(number, cells, as_typed(cells[self.text_index]), native)

    def _survey(self) -> None:
        """Read the file through, so that a fault in its last row costs no hour of labelling."""
        named = len(self.columns)
        for number, cells, _ in self._records():
            self.total += 1
            length = max((len(cell) for cell in cells if isinstance(cell, str)), default=0)
            if length > MAX_CELL_LENGTH:
                raise InputError(
                    f"{self.name}, row {number}: a cell has {length:,} characters, "
                    f"and the limit is {MAX_CELL_LENGTH:,}: shorten or split it"
                )
            self.longest_cell = max(self.longest_cell, (length, number))
            if len(cells) > len(self.columns) and filled_width(cells) > len(self.columns):
                if len(self.columns) == named:
                    self._report_long_row(number)
                self.columns += [""] * (filled_width(cells) - len(self.columns))

    def _report_long_row(self, number: int) -> None:
        fault = f"{self.name}, row {number}: more cells than the header has names"
        if self.format != "xlsx" and self.label_index is not None:  # the label may have shifted
            raise InputError(f"{fault}: put quotes around the text, or name the extra column")
        self.notes.append(f"{fault}; they are kept in unnamed columns")


@contextmanager
def open_table(
    path: str | Path,
    *,
    text_column: str | None = None,
    label_column: str | None = None,
    needs_label: bool = False,
    format: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Iterator[Table]:
    """Open and check a file, or standard input for `-`."""
    name = "standard input" if str(path) == "-" else str(path)
    needs_label = needs_label or label_column is not None
    request = Request(name, text_column, label_column, needs_label, sheet, encoding)
    with ExitStack() as stack:
        try:
            file = _open_seekable(path, stack)
            if needs_label and not file.seek(0, io.SEEK_END):
                raise InputError(f"{name}: empty: add a header row `text,label`, then examples")
            format = format or find_format(file, request)
            content = format_module(format).read(file, request)
            table = Table(path, format, content, request)
        except OSError as error:
            raise InputError(
                f"{name}: cannot be read ({error.strerror}): "
                "check the path, and close any program that holds the file"
            ) from error
        yield table


def _open_seekable(path: str | Path, stack: ExitStack) -> BinaryIO:
    """Unbuffered, since the text reader shares its position. A pipe is copied, to be read twice."""
    file: BinaryIO
    if str(path) == "-":
        file = sys.stdin.buffer
    else:
        file = stack.enter_context(Path(path).open("rb", buffering=0))  # noqa: SIM115
        if file.seekable():
            return file
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(file, copy)
    copy.flush()
    return stack.enter_context(open(copy.fileno(), "rb", buffering=0, closefd=False))
