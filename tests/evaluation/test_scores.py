import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sklearn import metrics

from emoshot.evaluation.scores import confusion, episode_scores, scores

PAIRS = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=30)


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(PAIRS)
@example([(0, 1), (1, 1), (2, 1)])
def test_scores_equal_scikit_learns(pairs):
    truth, predicted = np.array(pairs).T
    found = scores(confusion(truth[None], predicted[None], 5))
    assert {name: values[0] for name, values in found.items()} == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(truth, predicted),
            "weighted_f1": metrics.f1_score(truth, predicted, average="weighted"),
            "macro_f1": metrics.f1_score(truth, predicted, average="macro"),
            "mcc": metrics.matthews_corrcoef(truth, predicted),
        }
    )


def test_episodes_are_scored_apart():
    truth, predicted = np.random.default_rng(0).integers(3, size=(2, 40, 12))
    each = [metrics.matthews_corrcoef(*episode) for episode in zip(truth, predicted, strict=True)]
    found = episode_scores(truth, predicted, 3)
    assert (found["mcc"], found["mcc_std"]) == pytest.approx((np.mean(each), np.std(each)))
