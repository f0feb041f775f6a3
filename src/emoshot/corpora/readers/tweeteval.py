from collections import Counter
from pathlib import Path

from emoshot.corpora.table import Reading, Row, read_delimited

PREFIXES = {"validation": "val", "test": "test"}


def read(folder: Path) -> Reading:
    names = {row[0]: row[1] for row in read_delimited(folder / "mapping.txt", "\t")}
    rows = []
    for split, prefix in PREFIXES.items():
        texts = (folder / f"{prefix}_text.txt").read_bytes().splitlines()
        numbers = (folder / f"{prefix}_labels.txt").read_text(encoding="utf-8").split()
        for text, number in zip(texts, numbers, strict=True):
            rows.append(Row(text.decode().strip(), names[number], split))
    return Reading(rows, {"rows": Counter(row.split for row in rows)})
