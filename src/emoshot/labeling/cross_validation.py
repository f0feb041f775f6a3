"""How well the classifier does on a user's own labelled examples."""

from collections import Counter
from typing import Any

import numpy as np

from emoshot.errors import InputError
from emoshot.labeling.examples import Examples
from emoshot.labeling.landmarks import Landmarks
from emoshot.labeling.names import name_vectors, neutral_class
from emoshot.labeling.prototypes import fit_prototypes
from emoshot.labeling.rule import fit_rule, folds

SUSPECT_BELOW = 0.1  # the held-out probability of an example's own label
SUSPECTS_SHOWN = 20
CURVE_DRAWS = 10


class CrossValidation:
    def __init__(self, examples: Examples, landmarks: Landmarks) -> None:
        self.examples = examples
        self.labels = [str(label) for label in examples.classes]
        self.truth = examples.truth
        self.vectors = landmarks.locate(examples.texts)
        self.names = name_vectors(examples, landmarks, use_names=True)
        self.unreadable = ~landmarks.readable(examples.texts, self.vectors)
        self.folds = _folds_without_shared_texts(examples)
        if len(self.labels) < 2 or len(self.folds) < 2:
            raise InputError("evaluating needs examples of at least two labels")
        self.scores = np.zeros((len(self.truth), len(self.labels)))
        self.gated = np.zeros(len(self.truth), dtype=bool)
        for kept, held in self.folds:
            rule = fit_rule(self.vectors[kept], self.truth[kept], self.names, landmarks.bearings)
            self.scores[held] = rule.probabilities(self.vectors[held])
            if neutral_class(examples.classes) is None:
                best = self.scores[held].argmax(axis=1)
                self.gated[held] = rule.gate.chance_of_none(self.vectors[held], best) > 0.5
        self.predicted = self.scores.argmax(axis=1)

    def findings(self, row_numbers: list[int]) -> dict[str, Any]:
        right = self.predicted == self.truth
        mistakes = Counter(zip(self.truth[~right], self.predicted[~right], strict=True))
        return {
            "examples": len(right),
            "folds": len(self.folds),
            "accuracy": proportion(right),
            "share_given_none": float((self.gated | self.unreadable).mean()),
            "unreadable": int(self.unreadable.sum()),
            "labels": {name: self._label(place) for place, name in enumerate(self.labels)},
            "confusions": [
                {"label": self.labels[true], "taken_for": self.labels[said], "examples": count}
                for (true, said), count in sorted(mistakes.items(), key=lambda m: (-m[1], m[0]))
            ],
            "suspects": self._suspects(row_numbers),
            "recall_by_examples_per_label": self._learning_curve(),
        }

    def _label(self, label: int) -> dict[str, Any]:
        own, said = self.truth == label, self.predicted == label
        return {
            "examples": int(own.sum()),
            "recall": proportion(said[own]),
            "precision": proportion(own[said]),
            "f1": float(2 * (own & said).sum() / max(own.sum() + said.sum(), 1)),
        }

    def _suspects(self, row_numbers: list[int]) -> list[dict[str, Any]]:
        own = self.scores[np.arange(len(self.truth)), self.truth]
        learnable = self.names.any(axis=1) | (
            np.bincount(self.truth, minlength=len(self.names)) > 1
        )
        suspect = (own < SUSPECT_BELOW) & (self.scores.max(axis=1) > 0.5) & learnable[self.truth]
        return [
            {
                "row": row_numbers[self.examples.places[place]],
                "text": self.examples.texts[place],
                "label": self.labels[self.truth[place]],
                "looks_like": self.labels[self.predicted[place]],
                "confidence": float(self.scores[place].max()),
            }
            for place in np.argsort(own, kind="stable")
            if suspect[place] and not self.unreadable[place]
        ][:SUSPECTS_SHOWN]

    def _learning_curve(self) -> dict[int, float]:
        """Mean recall when each label keeps at most so many of its examples, halving each time."""
        size = int(np.bincount(self.truth[self.folds[0][0]]).max())
        sizes = sorted({max(size >> halvings, 1) for halvings in range(6)})
        rng, curve = np.random.default_rng(0), {}
        counts = np.bincount(self.truth)
        draws = CURVE_DRAWS if len(self.truth) < 2000 else 1
        for size in sizes:
            right = np.zeros(len(self.truth))
            for kept, held in self.folds * draws:
                mixed = rng.permutation(kept)
                few = mixed[_rank_in_class(self.truth[mixed]) < size]
                prototypes = fit_prototypes(self.vectors[few], self.truth[few], self.names)
                predicted = prototypes.closeness(self.vectors[held]).argmax(axis=1)
                right[held] += (predicted == self.truth[held]) / draws
            curve[size] = float(
                np.mean(np.bincount(self.truth, right)[counts > 0] / counts[counts > 0])
            )
        return curve


def _rank_in_class(truth: np.ndarray) -> np.ndarray:
    counts = np.bincount(truth)
    return np.argsort(np.argsort(truth, kind="stable")) - (np.cumsum(counts) - counts)[truth]


def _folds_without_shared_texts(examples: Examples) -> list[tuple[np.ndarray, np.ndarray]]:
    """Repeats of a text stay together, or they would be scored against themselves."""
    ids: dict[str, int] = {}
    text_ids = np.array([ids.setdefault(text.casefold(), len(ids)) for text in examples.texts])
    first = np.unique(text_ids, return_index=True)[1]
    held_out = (np.isin(text_ids, held) for _, held in folds(examples.truth[first]))
    return [(np.flatnonzero(~held), np.flatnonzero(held)) for held in held_out]


def proportion(hits: np.ndarray) -> dict[str, float] | None:
    """The share of hits, with Wilson's 95% interval."""
    count, z = len(hits), 1.959964
    if not count:
        return None
    share = float(hits.mean())
    middle = (share + z**2 / (2 * count)) / (1 + z**2 / count)
    half = z * (share * (1 - share) / count + z**2 / (4 * count**2)) ** 0.5 / (1 + z**2 / count)
    return {"value": share, "low": max(middle - half, 0), "high": min(middle + half, 1)}
