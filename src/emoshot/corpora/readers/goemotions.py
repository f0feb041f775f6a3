from collections import Counter
from pathlib import Path

from emoshot.corpora.table import Reading, Row, read_delimited

FILES = {"train": "train.tsv", "validation": "dev.tsv", "test": "test.tsv"}


def read_comments(folder: Path, split: str) -> list[tuple[str, list[str]]]:
    names = (folder / "emotions.txt").read_text(encoding="utf-8").split()
    rows = read_delimited(folder / FILES[split], "\t")
    return [(text, [names[int(index)] for index in ids.split(",")]) for text, ids, _ in rows]


def read(folder: Path) -> Reading:
    """Comments with exactly one label, so that none sits in two tag sets."""
    comments = [(split, *comment) for split in FILES for comment in read_comments(folder, split)]
    rows = [Row(text, labels[0], split) for split, text, labels in comments if len(labels) == 1]
    return Reading(rows, {"rows": Counter(split for split, *_ in comments)})
