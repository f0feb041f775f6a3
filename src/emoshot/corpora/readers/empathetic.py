from collections import Counter
from pathlib import Path

from emoshot.corpora.table import Reading, Row, percentile_of, read_records


def read(folder: Path) -> Reading:
    """Utterances, each with its conversation's label. Conversations are split 70/15/15."""
    rows = []
    kinds: Counter[str] = Counter()
    for path in sorted(folder.glob("*.csv")):
        for record in read_records(path):
            kinds[record["Type"]] += 1
            conversation = record["Dialog_ID"]
            if record["Type"] == "utterance" and not conversation.endswith(" (1)"):
                rank = percentile_of(conversation)
                split = "train" if rank < 70 else "validation" if rank < 85 else "test"
                rows.append(Row(record["Text"], path.stem, split, conversation))
    return Reading(rows, {"rows": kinds})
