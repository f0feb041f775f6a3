"""The columns that `emoshot label` adds, and its closing summary."""

from collections import Counter
from collections.abc import Iterator

from emoshot.labeling.classifier import Answer, Neighbour
from emoshot.labeling.evaluation_text import shown
from emoshot.labeling.examples import Label

REVIEW = ["text", "label", "suggestion"]
DECIMALS = 3


def names(classes: list[Label], scores: bool, explain: bool) -> list[str]:
    score_names = [f"score_{label}" for label in classes] if scores else []
    return ["emotion", "confidence", *score_names, *(["nearest_examples"] if explain else [])]


def values(
    answer: Answer, scores: bool, nearest: list[Neighbour] | None
) -> list[str | float | None]:
    cells: list[str | float | None] = [str(answer.label), round(answer.confidence, DECIMALS)]
    if scores:
        cells += answer.scores.round(DECIMALS).tolist()
    if nearest is not None:
        cells.append(" | ".join(f"{near.label}: {shown(near.text, 200)}" for near in nearest))
    return [None] * len(cells) if answer.label is None else cells


class Shares:
    def __init__(self, classes: list[Label]) -> None:
        self.counts: Counter[Label | None] = Counter(dict.fromkeys(classes, 0))
        self.unreadable = 0

    def count(self, answers: list[Answer]) -> None:
        self.counts.update(answer.label for answer in answers)
        self.unreadable += sum(not a.readable and a.label is not None for a in answers)

    def lines(self) -> Iterator[str]:
        total, empty = self.counts.total(), self.counts[None]
        labelled = [
            (shown(label), n) for label, n in self.counts.most_common() if label is not None
        ]
        width = max(len(label) for label, _ in labelled)
        yield f"Labelled {total - empty:,} of {total:,} messages."
        for label, count in labelled:
            yield f"  {label:<{width}}  {count / max(total - empty, 1):6.1%}  {count:>9,}"
        if empty:
            yield f"Rows with no text, left unlabelled: {empty:,}."
        if self.unreadable:
            yield (
                f"Messages that are not English or have no words, given confidence 0: "
                f"{self.unreadable:,}. For other languages, see --encoder."
            )
