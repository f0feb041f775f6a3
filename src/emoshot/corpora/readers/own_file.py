"""A researcher's own table: text and label, and optionally split and group."""

from pathlib import Path
from typing import Any

from emoshot.corpora.table import Reading, Row
from emoshot.errors import InputError
from emoshot.tables import clean_text, read_examples

SPLITS = {
    "train": "train",
    "training": "train",
    "validation": "validation",
    "valid": "validation",
    "val": "validation",
    "dev": "validation",
    "test": "test",
}


def read(path: Path, **options: Any) -> Reading:
    examples = read_examples(path, **options)
    count = len(examples.texts)
    splits = examples.column("split") if examples.has_column("split") else ["train"] * count
    groups = examples.column("group") if examples.has_column("group") else [""] * count
    rows = []
    for number, text, label, split, group in zip(
        examples.row_numbers, examples.texts, examples.labels, splits, groups, strict=True
    ):
        if split.lower() not in SPLITS:
            raise InputError(
                f"{examples.name}, row {number}: the split is '{split}': "
                "write train, validation or test"
            )
        rows.append(Row(clean_text(text), label, SPLITS[split.lower()], group))
    return Reading(rows, {"rows": count})
