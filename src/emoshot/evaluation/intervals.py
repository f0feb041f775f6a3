"""Bootstrap intervals over texts. Episodes reuse the same few texts, so they are no sample."""

from typing import NamedTuple

import numpy as np

from emoshot.errors import InputError
from emoshot.evaluation.predictions import Predictions


class Estimate(NamedTuple):
    value: float
    low: float  # of the 95% interval
    high: float


def accuracy_interval(predictions: Predictions, resamples: int) -> Estimate:
    return _estimate(_accuracies(predictions, resamples))


def paired_difference(first: Predictions, second: Predictions, resamples: int) -> Estimate:
    """The second's accuracy minus the first's, with the same texts drawn for both."""
    fields = ("labels", "rows", "units", "truth")
    if not all(np.array_equal(getattr(first, name), getattr(second, name)) for name in fields):
        raise InputError("they were scored on different texts")
    return _estimate(_accuracies(second, resamples) - _accuracies(first, resamples))


def _accuracies(predictions: Predictions, resamples: int) -> np.ndarray:
    """The measured accuracy, then one for each resample. Each label keeps its share of queries."""
    rng = np.random.default_rng(0)
    asked, correct = predictions.asked, predictions.correct
    accuracies = np.zeros(1 + resamples)
    for label in range(len(predictions.labels)):
        own = predictions.truth == label
        names, units = np.unique(predictions.units[own], return_inverse=True)
        draws = rng.multinomial(len(names), np.full(len(names), 1 / len(names)), resamples)
        weights = np.vstack([np.ones(len(names)), draws])  # (1 + resamples, units)
        hits, tries = (weights @ np.bincount(units, counts[own]) for counts in (correct, asked))
        accuracies += hits / np.maximum(tries, 1) * asked[own].sum() / asked.sum()
    return accuracies


def _estimate(values: np.ndarray) -> Estimate:
    low, high = np.quantile(values[1:], [0.025, 0.975])
    return Estimate(float(values[0]), float(low), float(high))
