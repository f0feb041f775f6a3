from collections import Counter
from pathlib import Path

from emoshot.corpora.table import Reading, Row, read_delimited, read_records


def read(folder: Path) -> Reading:
    """Essays in the files' order, which is how labels join them and how the scorer wants them."""
    train = read_records(folder / "messages_train_ready_for_WS.tsv", "\t")
    dev = read_records(folder / "messages_dev_features_ready_for_WS_2022.tsv", "\t")
    test = read_records(folder / "messages_test_features_ready_for_WS_2022.tsv", "\t")
    dev_labels = [row[2] for row in read_delimited(folder / "goldstandard_dev_2022.tsv", "\t")]
    test_labels = [row[0] for row in read_delimited(folder / "gold_standard_test_EMO.tsv", "\t")]
    splits = {
        "train": (train, [record["emotion"] for record in train]),
        "validation": (dev, dev_labels),
        "test": (test, test_labels[1:]),
    }
    rows = [
        Row(record["essay"], label, split, record["response_id"])
        for split, (records, labels) in splits.items()
        for record, label in zip(records, labels, strict=True)
    ]
    return Reading(rows, {"rows": Counter(row.split for row in rows)})
