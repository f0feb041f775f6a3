"""The formats, and what their modules share.

Each module has `read(file, request) -> Content` and a context manager `write(file, layout)` that
gives a `WriteRow`. A module is imported only when its format is used.
"""

import importlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple

from emoshot.errors import InputError

_MODULES = {
    "csv": "delimited",
    "tsv": "delimited",
    "jsonl": "jsonl",
    "parquet": "parquet",
    "xlsx": "excel",
    "txt": "lines",
}
FORMATS = tuple(_MODULES)
BINARY_FORMATS = ("parquet", "xlsx")
SUFFIXES = {f".{name}": name for name in FORMATS} | {
    ".ndjson": "jsonl",
    ".pq": "parquet",
    ".tab": "tsv",
}


@dataclass(frozen=True)
class Request:
    """What the user said about an input file."""

    name: str
    text_column: str | None = None
    label_column: str | None = None
    needs_label: bool = False
    sheet: str | None = None
    encoding: str | None = None


class Record(NamedTuple):
    number: int
    cells: list[Any]
    # The row in its format's own terms, so that writing to the same format loses nothing.
    native: Any = None


@dataclass
class Content:
    columns: list[str]
    records: Callable[[], Iterator[Record]]  # starts at the first row on each call
    notes: list[str] = field(default_factory=list)
    native: Any = None  # the delimiter, sheet name or schema


@dataclass(frozen=True)
class Layout:
    """What an output file is to hold."""

    name: str
    format: str
    columns: list[str]
    added_columns: list[str]
    native: Any  # the input's, when it has the same format
    to_stdout: bool


Added = Sequence[str | float | None]
WriteRow = Callable[[Record, Added], None]


def format_module(format: str) -> ModuleType:
    if format not in _MODULES:
        raise InputError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
    return importlib.import_module(f"emoshot.tables.{_MODULES[format]}")
