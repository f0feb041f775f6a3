"""The arithmetic on vectors, apart from any encoder."""

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from emoshot.labeling.cross_validation import proportion
from emoshot.labeling.gate import Bearings
from emoshot.labeling.rule import fit_rule

NO_BEARINGS = Bearings(np.zeros(8), np.zeros((1, 8)))


def clouds(count, rng):
    truth = np.arange(count) % 3
    noise = rng.normal(size=(count, 8)) * [1, 0.15, 0.15, 0.15, 0.15, 0.15, 0.15, 0.15]
    return np.eye(8)[truth] * 0.3 + noise, truth


def test_with_many_examples_it_is_linear_discriminant_analysis_and_calibrated():
    rng = np.random.default_rng(0)
    (vectors, truth), (new, new_truth) = clouds(30_000, rng), clouds(3000, rng)
    ours = fit_rule(vectors, truth, np.zeros((3, 8)), NO_BEARINGS).probabilities(new)
    spread = vectors[truth == 0].var(axis=0).sum()
    shrunk = LinearDiscriminantAnalysis(solver="lsqr", shrinkage=1 / (1 + spread))
    oracle = shrunk.fit(vectors, truth).predict(new)
    assert np.mean(ours.argmax(axis=1) == oracle) > 0.98
    accuracy = np.mean(ours.argmax(axis=1) == new_truth)
    assert ours.max(axis=1).mean() == pytest.approx(accuracy, abs=0.03)


@pytest.mark.parametrize(("hits", "count"), [(0, 5), (4, 5), (30, 100)])
def test_intervals_are_wilsons(hits, count):
    found, oracle = proportion(np.arange(count) < hits), binomtest(hits, count).proportion_ci
    assert (found["low"], found["high"]) == pytest.approx(tuple(oracle(method="wilson")), abs=1e-6)
