from pathlib import Path

from emoshot.corpora.table import Reading, Row, detokenize

LABELS = ["anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust"]


def read(folder: Path) -> Reading:
    """Subtitle lines with exactly one label."""
    lines = (folder / "en-annotated.tsv").read_bytes().splitlines()
    labelled = [line.decode().rsplit("\t", 1) for line in lines]
    rows = [
        Row(detokenize(text), LABELS[int(ids) - 1], "train")
        for text, ids in labelled
        if "," not in ids
    ]
    return Reading(rows, {"rows": {"train": len(lines)}})
