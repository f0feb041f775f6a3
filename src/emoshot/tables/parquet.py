"""Parquet, through arro3, which is a sixth of pyarrow's size."""

import datetime
import io
import pickle
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO

from arro3.core import Array, DataType, Field, RecordBatch, RecordBatchReader, Schema
from arro3.io import read_ipc_stream, read_parquet, write_ipc_stream, write_parquet

from emoshot.errors import InputError
from emoshot.tables.cells import as_text
from emoshot.tables.columns import as_keys
from emoshot.tables.formats import Added, Content, Layout, Record, Request, WriteRow

_BATCH_ROWS = 1024
_GROUP_ROWS = 65_536  # a row group is held in memory until it is full
_EPOCH = datetime.datetime(1970, 1, 1)
_TYPES: dict[frozenset[type], DataType] = {
    frozenset({bool}): DataType.bool(),
    frozenset({int}): DataType.int64(),
    frozenset({float}): DataType.float64(),
    frozenset({int, float}): DataType.float64(),
    frozenset({datetime.date}): DataType.date32(),
    frozenset({datetime.datetime}): DataType.timestamp("us"),
    frozenset({datetime.date, datetime.datetime}): DataType.timestamp("us"),
}


def read(file: BinaryIO, request: Request) -> Content:
    # Checked here because arro3 prints a Rust panic for a file that was cut short.
    file.seek(max(0, file.seek(0, io.SEEK_END) - 4))
    if file.read() != b"PAR1":
        raise InputError(f"{request.name}: damaged, or not Parquet: export it again")

    @contextmanager
    def batches() -> Iterator[RecordBatchReader]:
        try:
            yield read_parquet(file, batch_size=_BATCH_ROWS)
        except (GeneratorExit, KeyboardInterrupt):
            raise
        except BaseException as error:  # a panic is not an Exception
            cause = " ".join(str(error).split())
            raise InputError(
                f"{request.name}: damaged, or not Parquet ({cause}): export it again"
            ) from error

    def records() -> Iterator[Record]:
        number = 0
        with batches() as reader:
            for batch in reader:
                columns = [column.to_pylist() for column in batch.columns]
                for index, cells in enumerate(zip(*columns, strict=True)):
                    number += 1
                    yield Record(number, list(cells), (batch, index))

    with batches() as reader:
        return Content(reader.schema.names, records, native=reader.schema)


@contextmanager
def write(file: BinaryIO, layout: Layout) -> Iterator[WriteRow]:
    # A column's type is known only after its last row, so rows wait in a private, nameless file.
    with tempfile.TemporaryFile() as waiting:
        spool = _Spool(waiting, layout)
        yield spool.add
        spool.flush()
        schema = spool.schema()
        reader = RecordBatchReader.from_batches(schema, spool.batches(schema))
        try:
            write_parquet(reader, file, compression="snappy", max_row_group_size=_GROUP_ROWS)
        except Exception as error:  # a full disk, too, arrives as a plain Exception
            raise OSError(" ".join(str(error).split())) from error


class _Spool:
    """Batches of rows. A Parquet input's columns are kept as Arrow, so that no type changes."""

    def __init__(self, file: Any, layout: Layout) -> None:
        self.file = file
        self.kept: Schema = layout.native or Schema([])
        own = [] if layout.native else as_keys(layout.columns, layout.added_columns)
        self.names = [*own, *layout.added_columns]
        self.kinds: list[set[type]] = [set() for _ in self.names]
        self.rows: list[list[object]] = []
        self.source: RecordBatch | None = None
        self.indices: list[int] = []
        self.count = 0

    def add(self, record: Record, added: Added) -> None:
        source, index = record.native or (None, 0)
        if source is not self.source or len(self.rows) == _BATCH_ROWS:
            self.flush()
            self.source = source
        self.indices.append(index)
        self.rows.append([*record.cells, *added] if source is None else list(added))

    def flush(self) -> None:
        if not self.rows:
            return
        arrow = io.BytesIO()
        if self.source is not None:
            write_ipc_stream(self.source.take(Array(self.indices, DataType.int64())), arrow)
        columns = list(zip(*self.rows, strict=True))
        for kinds, column in zip(self.kinds, columns, strict=True):
            kinds.update(_kind(value) for value in column if value is not None)
        pickle.dump((arrow.getvalue(), columns), self.file)
        self.rows, self.indices, self.count = [], [], self.count + 1

    def schema(self) -> Schema:
        schema = self.kept
        for name, kinds in zip(self.names, self.kinds, strict=True):
            schema = schema.append(Field(name, _TYPES.get(frozenset(kinds), DataType.string())))
        return schema

    def batches(self, schema: Schema) -> Iterator[RecordBatch]:
        self.file.seek(0)
        types = schema.types[len(self.kept) :]
        for _ in range(self.count):
            arrow, columns = pickle.load(self.file)
            kept = read_ipc_stream(io.BytesIO(arrow)).read_next_batch().columns if arrow else []
            yield RecordBatch.from_arrays([*kept, *map(_array, columns, types)], schema=schema)


def _kind(value: object) -> type:
    return str if isinstance(value, int) and not -(2**63) <= value < 2**63 else type(value)


def _array(values: Sequence[Any], kind: DataType) -> Array:
    if kind == DataType.string():
        return Array([None if value is None else as_text(value) for value in values], kind)
    if DataType.is_temporal(kind):  # arro3 builds these only from numbers
        counts = [None if value is None else _microseconds(value) for value in values]
        return Array(counts, DataType.int64()).cast(DataType.timestamp("us")).cast(kind)
    return Array(list(values), kind)


def _microseconds(moment: datetime.date) -> int:
    if not isinstance(moment, datetime.datetime):
        moment = datetime.datetime.combine(moment, datetime.time())
    return (moment - _EPOCH) // datetime.timedelta(microseconds=1)
