"""Writing a table's rows, with columns of our own, in any format."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from emoshot.errors import InputError
from emoshot.tables.atomic import atomic_write, reporting_write_faults
from emoshot.tables.columns import distinct_names
from emoshot.tables.formats import (
    BINARY_FORMATS,
    FORMATS,
    SUFFIXES,
    Added,
    Layout,
    Record,
    WriteRow,
    format_module,
)
from emoshot.tables.reading import Row, Table


@dataclass(frozen=True)
class TableWriter:
    added_columns: list[str]  # as written: renamed where the input has the name already
    _write: WriteRow
    _same_format: bool

    def write(self, row: Row | None, added: Added) -> None:
        """Write a row of the source (None without one), then a value for each added column."""
        # NumPy's scalars pass for str and float, but not with every library.
        values = [v if v is None else str(v) if isinstance(v, str) else _number(v) for v in added]
        if len(values) != len(self.added_columns):
            raise ValueError(f"expected values for {self.added_columns}, got {len(values)}")
        if row is None:
            self._write(Record(0, []), values)
        else:
            native = row.native if self._same_format else None
            self._write(Record(row.number, row.cells, native), values)


@contextmanager
def create_table(
    path: str | Path | None,
    *,
    source: Table | None,
    added_columns: Sequence[str],
    format: str | None = None,
    protect: Iterable[str | Path] = (),
) -> Iterator[TableWriter]:
    """Start an output file, or standard output for None or `-`.

    Neither `source` nor any of `protect` can be replaced. A source too large for the format is
    refused at once.
    """
    path = None if path is None or str(path) in ("-", "/dev/stdout") else Path(path)
    name = str(path or "standard output")
    format = format or _choose_format(path, source)
    module = format_module(format)
    columns = source.columns if source else []
    added = distinct_names(added_columns, taken=columns)
    if source and format == "xlsx":
        length, row_number = source.longest_cell
        module.check_size(name, source.total, len(columns) + len(added))
        module.check_cell(name, row_number, length)

    same_format = source is not None and source.format == format
    native = source.native if source and same_format else None
    layout = Layout(name, format, columns, added, native, to_stdout=path is None)
    inputs = [*protect, source.path] if source else protect
    with (
        atomic_write(path, protect=inputs) if path else _standard_output(format) as file,
        module.write(file, layout) as write_row,
    ):
        yield TableWriter(added, write_row, same_format)


def _number(value: float) -> float:
    return value if isinstance(value, int) else float(value)


def _choose_format(path: Path | None, source: Table | None) -> str:
    if path is None or not path.suffix:
        return source.format if source and source.format in ("tsv", "jsonl") else "csv"
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"{path}: cannot write {path.suffix} files: end the name with one of "
            f"{', '.join(f'.{name}' for name in FORMATS)}, or give --output-format"
        )
    return SUFFIXES[path.suffix.lower()]


@contextmanager
def _standard_output(format: str) -> Iterator[BinaryIO]:
    if format in BINARY_FORMATS and sys.stdout.isatty():
        raise InputError(f"{format} cannot be shown in a terminal: name a file with -o")
    with reporting_write_faults("standard output"):
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
