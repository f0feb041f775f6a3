"""Reading and writing people's files: CSV, TSV, JSON Lines, Parquet, xlsx and plain lines."""

from emoshot.tables.atomic import atomic_write
from emoshot.tables.cleaning import clean_text
from emoshot.tables.examples import Examples, read_examples
from emoshot.tables.formats import FORMATS
from emoshot.tables.labels import label_key, unify_labels
from emoshot.tables.reading import MAX_CELL_LENGTH, Row, Table, open_table
from emoshot.tables.writing import TableWriter, create_table

__all__ = [
    "FORMATS",
    "MAX_CELL_LENGTH",
    "Examples",
    "Row",
    "Table",
    "TableWriter",
    "atomic_write",
    "clean_text",
    "create_table",
    "label_key",
    "open_table",
    "read_examples",
    "unify_labels",
]
