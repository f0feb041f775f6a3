import zipfile
from collections import Counter
from pathlib import Path
from typing import Any

from emoshot.corpora.table import Reading, Row, detokenize, percentile_of

LABELS = ["neutral", "anger", "disgust", "fear", "happiness", "sadness", "surprise"]
# The official validation split has too few disgust and fear utterances for an episode.
HELD_OUT_PERCENT = 15

Dialogue = tuple[tuple[str, ...], list[str]]


def read(folder: Path) -> Reading:
    splits = {split: _dialogues(folder, split) for split in ("train", "validation", "test")}
    seen_later = {texts for split in ("validation", "test") for texts, _ in splits[split]}
    rows = []
    for split, dialogues in splits.items():
        for texts, labels in dialogues:
            if split == "train" and texts in seen_later:
                continue
            held_out = split == "train" and percentile_of(" ".join(texts)) < HELD_OUT_PERCENT
            # One train dialogue has a label too few; all of its labels are neutral.
            for text, label in zip(texts, labels, strict=False):
                rows.append(Row(detokenize(text), label, "validation" if held_out else split))
    return Reading(rows, _counts(splits))


def _dialogues(folder: Path, split: str) -> list[Dialogue]:
    with zipfile.ZipFile(folder / f"{split}.zip") as archive:
        texts = archive.read(f"{split}/dialogues_{split}.txt").splitlines()
        labels = archive.read(f"{split}/dialogues_emotion_{split}.txt").splitlines()
    return [
        (
            tuple(text.strip() for text in line.decode().split("__eou__")[:-1]),
            [LABELS[int(number)] for number in numbers.split()],
        )
        for line, numbers in zip(texts, labels, strict=True)
    ]


def _counts(splits: dict[str, list[Dialogue]]) -> dict[str, Any]:
    in_train = {texts for texts, _ in splits["train"]}
    counts: dict[str, Any] = {}
    for split, dialogues in splits.items():
        labels = Counter(label for _, labels in dialogues for label in labels)
        counts[split] = {
            "dialogues": len(dialogues),
            "utterances": sum(len(texts) for texts, _ in dialogues),
            "labels": dict(sorted(labels.items())),
        }
        if split != "train":
            counts[split]["also_in_train"] = sum(texts in in_train for texts, _ in dialogues)
    return counts
