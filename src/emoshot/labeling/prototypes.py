"""A prototype for each class, from its examples and its name, as a linear scorer."""

from typing import NamedTuple

import numpy as np

from emoshot.labeling.encoder import unit

# Chosen on the validation rows of DailyDialog, MELD, TweetEval and EmpatheticDialogues.
NAME_WORTH = 15.0  # a name counts as this many examples
NAMELESS_WORTH = 4.0  # and, for a class without one, so does the middle of all the classes
NAME_LENGTH = 0.35  # a class's mean is shorter than its name's unit vector
STYLE_DOUBT = 1.0  # the larger, the more classes it takes to trust what they have in common
SPREAD_DOUBT = 10.0  # the larger, the more examples it takes to trust their covariance


class Scorer(NamedTuple):
    weights: np.ndarray  # (classes, width)
    biases: np.ndarray  # (classes,)

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        """(texts, classes)"""
        # One dot product per pair: a matrix product rounds differently in each size of batch.
        return np.vecdot(vectors[:, None], self.weights) + self.biases


class Prototypes(NamedTuple):
    closeness: Scorer  # minus half the squared distance, up to a constant for each text
    directions: np.ndarray  # (classes, width): what sets each class apart, as a unit vector
    example_shares: np.ndarray  # (classes,): how much of that comes from examples, not the name


def fit_prototypes(vectors: np.ndarray, truth: np.ndarray, names: np.ndarray) -> Prototypes:
    """Linear discriminant analysis, shrunk toward the names and toward a round covariance.

    `names` is (classes, width), with zeros for a class whose name is not used.
    """
    counts = np.bincount(truth, minlength=len(names))[:, None]
    sums = np.zeros_like(names)
    np.add.at(sums, truth, vectors)
    means = sums / np.maximum(counts, 1)
    named = names.any(axis=1, keepdims=True)
    trust = counts / (counts + np.where(named, NAME_WORTH, NAMELESS_WORTH))
    # What all the examples share, such as their style. Every class gets it, or else the classes
    # with most examples would seem nearest to every message.
    style = (trust * (means - NAME_LENGTH * names)).sum(axis=0) / (trust.sum() + STYLE_DOUBT)
    centres = trust * means + (1 - trust) * (style + NAME_LENGTH * names)
    weights = _whiten(centres, vectors - means[truth])
    closeness = Scorer(weights, -np.vecdot(centres, weights) / 2)
    return Prototypes(closeness, unit(centres - style), np.where(named, trust, 1).ravel())


def _whiten(centres: np.ndarray, residuals: np.ndarray) -> np.ndarray:
    """Play down the directions along which examples of one class vary."""
    count, width = residuals.shape
    scaled = residuals / np.sqrt(SPREAD_DOUBT + count / width)
    if count >= width:
        return np.linalg.solve(np.eye(width) + scaled.T @ scaled, centres.T).T
    # The same, by Woodbury's identity, in the smaller space of the examples.
    return centres - centres @ scaled.T @ np.linalg.solve(np.eye(count) + scaled @ scaled.T, scaled)
