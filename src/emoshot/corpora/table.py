"""The one table shape that every corpus is read into."""

import csv
import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from emoshot.storage import write_text


class Row(NamedTuple):
    text: str
    label: str
    split: str  # train, validation or test
    group: str = ""  # rows of one group never feed both the support and the queries


class Reading(NamedTuple):
    rows: Iterable[Row]
    as_published: dict[str, Any]  # counts of the files as they come, before any row is dropped


def write_table(table: pd.DataFrame, path: Path) -> None:
    write_text(path, table.to_csv(index=False, lineterminator="\n", quoting=csv.QUOTE_ALL))


def read_table(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def read_delimited(path: Path, delimiter: str) -> list[list[str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def read_records(path: Path, delimiter: str = ",") -> list[dict[str, str]]:
    header, *rows = read_delimited(path, delimiter)
    return [dict(zip(header, row, strict=True)) for row in rows]


def text_key(text: str) -> str:
    """Texts with the same key count as the same text."""
    return "".join(text.casefold().split())


def percentile_of(key: str) -> int:
    """A number from 0 to 99 that is the same on every machine, for holding rows out."""
    return int(hashlib.sha256(key.encode()).hexdigest(), 16) % 100


def detokenize(text: str) -> str:
    """Undo the spaces that a corpus put around punctuation: "I ’ ll go ." -> "I'll go."."""
    text = re.sub(r" ?’ ?(?=(?:s|t|m|d|re|ve|ll)\b)", "'", text)
    return re.sub(r" +([,.?!;:])", r"\1", text).strip()
