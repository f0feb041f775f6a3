"""What a model answered for each text, summed over the episodes. It holds no text."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from emoshot.storage import whole_file


@dataclass(frozen=True)
class Predictions:
    labels: np.ndarray  # (labels,): names
    rows: np.ndarray  # (texts,): row numbers in the prepared table, from 0
    units: np.ndarray  # (texts,): equal for repeats of a text, and within a conversation
    truth: np.ndarray  # (texts,): places in `labels`
    answers: np.ndarray  # (texts, labels): how often each label was predicted
    true_class_logit: np.ndarray  # (labels,): the mean; under `proto`, minus a distance

    @property
    def asked(self) -> np.ndarray:
        return self.answers.sum(axis=1)

    @property
    def correct(self) -> np.ndarray:
        return self.answers[np.arange(len(self.truth)), self.truth]

    def confusion(self) -> np.ndarray:
        """(true label, predicted label)"""
        return np.eye(len(self.labels), dtype=np.int64)[self.truth].T @ self.answers


def save_predictions(by_corpus: dict[str, Predictions], path: Path) -> None:
    arrays: dict[str, Any] = {
        f"{corpus}/{name}": array
        for corpus, predictions in by_corpus.items()
        for name, array in vars(predictions).items()
    }
    with whole_file(path) as part, part.open("wb") as file:
        np.savez_compressed(file, **arrays)


def load_predictions(file: Any) -> dict[str, Predictions]:
    fields: dict[str, dict[str, np.ndarray]] = {}
    with np.load(file) as arrays:
        for key, array in arrays.items():
            corpus, name = key.split("/")
            fields.setdefault(corpus, {})[name] = array
    return {corpus: Predictions(**named) for corpus, named in fields.items()}
