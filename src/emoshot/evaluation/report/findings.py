"""Everything that the report reads."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from emoshot.evaluation.intervals import Estimate, accuracy_interval
from emoshot.evaluation.predictions import Predictions, load_predictions
from emoshot.storage import read_json


@dataclass(frozen=True)
class Comparison:
    """A row of Guibon et al.'s tables, beside ours."""

    published: dict[str, str]
    scores: dict[str, float] | None
    accuracy: Estimate | None

    @property
    def published_accuracy(self) -> float:
        return float(self.published["accuracy"]) / 100

    @property
    def verdict(self) -> str:
        if self.accuracy is None:
            return "not run"
        found = verdict(self.accuracy, self.published_accuracy)
        leaked = found == "lower" and self.published["encoder"] == "transformer"
        return "explained by the leak" if leaked else found


def verdict(ours: Estimate, published: float) -> str:
    if ours.low <= published <= ours.high:
        return "reproduced"
    return "higher" if published < ours.low else "lower"


@dataclass(frozen=True)
class Findings:
    metrics_folder: Path
    predictions_folder: Path
    published_file: Path
    source: str
    target: str
    resamples: int

    def metrics(self, name: str) -> dict[str, Any]:
        return read_json(self.metrics_folder / f"{name}.json")

    def names(self, folder: str) -> list[str]:
        return sorted(f"{folder}/{p.stem}" for p in (self.metrics_folder / folder).glob("*.json"))

    def predictions(self, name: str) -> dict[str, Predictions]:
        return load_predictions(self.predictions_folder / f"{name}.npz")

    def accuracy(self, name: str, corpus: str) -> Estimate:
        return accuracy_interval(self.predictions(name)[corpus], self.resamples)

    def comparisons(self) -> list[Comparison]:
        with self.published_file.open(encoding="utf-8", newline="") as file:
            return [self._compare(row) for row in csv.DictReader(file)]

    def _compare(self, row: dict[str, str]) -> Comparison:
        name = {
            "fewshot": "fewshot/{trained_on}-{encoder}-{head}",
            "supervised": "supervised/{trained_on}-{encoder}",
            "finetuned": "finetuned/{encoder}",
        }[row["regime"]].format(**row)
        # The paper's supervised GoEmotions rows are validation scores.
        on_validation = (row["regime"], row["tested_on"]) == ("supervised", "goemotions")
        corpus = "validation" if on_validation else row["tested_on"]
        if name not in self.names(row["regime"]) or corpus not in self.metrics(name):
            return Comparison(row, None, None)
        return Comparison(row, self.metrics(name)[corpus], self.accuracy(name, corpus))
