"""Labelled texts: an analyst's examples, or a researcher's corpus."""

from dataclasses import dataclass, field
from pathlib import Path

from emoshot.errors import InputError
from emoshot.tables.cells import as_typed
from emoshot.tables.columns import listed, named
from emoshot.tables.labels import label_key, unify_labels
from emoshot.tables.reading import Row, open_table


@dataclass(frozen=True)
class Examples:
    name: str
    texts: list[str]  # as in the file, not yet cleaned
    labels: list[str]
    columns: list[str]
    notes: list[str]
    rows: list[Row] = field(repr=False)

    @property
    def row_numbers(self) -> list[int]:
        return [row.number for row in self.rows]

    def has_column(self, name: str) -> bool:
        return bool(named(self.columns, name))

    def column(self, name: str) -> list[str]:
        """A further column's values as trimmed strings; its name may be in any letter case."""
        if not (found := named(self.columns, name)):
            raise InputError(f"{self.name}: no column {name!r}: choose from {listed(self.columns)}")
        return [as_typed(row.cells[found[0]]).strip() for row in self.rows]


def read_examples(
    path: str | Path,
    *,
    text_column: str | None = None,
    label_column: str | None = None,
    format: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Examples:
    with open_table(
        path,
        text_column=text_column,
        label_column=label_column,
        needs_label=True,
        format=format,
        sheet=sheet,
        encoding=encoding,
    ) as table:
        assert table.label_index is not None
        rows, labels = [], []
        for row in table:
            place = f"{table.name}, row {row.number}"
            label = _label(row.cells[table.label_index], place)
            if row.text.strip() and label:
                rows.append(row)
                labels.append(label)
            elif label:
                raise InputError(f"{place}: label {label!r} has no text: add it or delete the row")
            elif row.text.strip():
                raise InputError(f"{place}: the example has no label: add one or delete the row")
    if not rows:
        raise InputError(f"{table.name}: no examples: add rows with a text and a label")
    texts = [row.text for row in rows]
    return Examples(table.name, texts, unify_labels(labels), table.columns, table.notes, rows)


def _label(cell: object, place: str) -> str:
    if isinstance(cell, list):
        if len(cell) > 1:
            raise InputError(f"{place}: the example has {len(cell)} labels: keep one")
        cell = next(iter(cell), None)
    label = as_typed(cell)
    return label if label_key(label) else ""
