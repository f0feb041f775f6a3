from collections import Counter
from pathlib import Path

from emoshot.corpora.table import Reading, Row, read_records

FILES = {"validation": "dev_sent_emo.csv", "test": "test_sent_emo.csv"}


def read(folder: Path) -> Reading:
    rows = [
        Row(record["Utterance"], record["Emotion"], split)
        for split, file in FILES.items()
        for record in read_records(folder / file)
    ]
    return Reading(rows, {"rows": Counter(row.split for row in rows)})
