"""The fitted decision: calibrated class probabilities, and the gate."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from emoshot.labeling.gate import Bearings, Gate, usual_gate
from emoshot.labeling.prototypes import Scorer, fit_prototypes

FOLDS = 5
# Chosen on the validation rows of DailyDialog, MELD, TweetEval and EmpatheticDialogues.
USUAL_SHARPNESS = 21.0
SHARPNESS_DOUBT = 0.2  # the standard deviation of its logarithm, before any example is seen
SHARE_DOUBT = 100  # examples added to each class before its share is taken as a prior
LONE_LIKENESS = 0.5  # the usual cosine of a text with the one example of its class
NAME_VOTES = (0.1, 5.0)  # against a class's being calm: without a name, and with one


class Rule(NamedTuple):
    logits: Scorer
    gate: Gate

    def probabilities(self, vectors: np.ndarray) -> np.ndarray:
        """(texts, classes), given that each text has one of the classes."""
        return np.exp(log_softmax(self.logits(vectors)))


def fit_rule(vectors: np.ndarray, truth: np.ndarray, names: np.ndarray, bearings: Bearings) -> Rule:
    """Sharpness and thresholds come from examples that were held out of the prototypes."""
    classes = len(names)
    closeness, margins = np.zeros((len(truth), classes)), np.zeros(len(truth))
    for kept, held in folds(truth):
        prototypes = fit_prototypes(vectors[kept], truth[kept], names)
        closeness[held] = prototypes.closeness(vectors[held])
        margins[held] = usual_gate(prototypes, bearings).margins(vectors[held], truth[held])
    # Held out, the only example of a nameless class leaves no prototype to be compared with.
    counts, named = np.bincount(truth, minlength=classes), names.any(axis=1)
    fair = (named | (counts > 1))[truth]
    margins[~fair] += LONE_LIKENESS
    # A handful of examples says nothing of how common each class is; thousands do.
    log_shares = log_softmax(np.log(counts + SHARE_DOUBT))
    sharpness = _calibrate(closeness[fair], truth[fair], log_shares)
    prototypes = fit_prototypes(vectors, truth, names)
    weights, biases = prototypes.closeness
    votes = np.take(NAME_VOTES, named)
    gate = usual_gate(prototypes, bearings)
    return Rule(
        Scorer(sharpness * weights, sharpness * biases + log_shares),
        gate.lowered_for_calm_classes(margins, truth, votes),
    )


def folds(truth: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Rows kept and rows held out, with each class spread evenly over the folds."""
    fold = np.argsort(np.argsort(truth, kind="stable")) % FOLDS
    for number in np.unique(fold):
        yield np.flatnonzero(fold != number), np.flatnonzero(fold == number)


def _calibrate(closeness: np.ndarray, truth: np.ndarray, shares: np.ndarray) -> float:
    """The likeliest sharpness, staying near the usual one while examples are few."""
    steps = np.linspace(-2, 3, 101)
    sample = slice(None, None, 1 + closeness.size // 200_000)
    closeness, truth = closeness[sample], truth[sample]
    logits = USUAL_SHARPNESS * np.exp(steps)[:, None, None] * closeness + shares
    fit = log_softmax(logits)[:, np.arange(len(truth)), truth].sum(axis=1)
    return float(
        USUAL_SHARPNESS * np.exp(steps[np.argmax(fit - (steps / SHARPNESS_DOUBT) ** 2 / 2)])
    )


def log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
