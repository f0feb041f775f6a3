import numpy as np
import pytest
from scipy.stats import binomtest

from emoshot.errors import InputError
from emoshot.evaluation.intervals import Estimate, accuracy_interval, paired_difference
from emoshot.evaluation.labeling import calibration_error
from emoshot.evaluation.predictions import Predictions
from emoshot.evaluation.report.findings import Comparison
from emoshot.evaluation.report.markdown import table


def predictions(right, times=1):
    truth, rows = np.arange(len(right)) % 2, np.arange(len(right))
    answers = np.eye(2, dtype=int)[np.where(right, truth, 1 - truth)] * times
    return Predictions(np.array(["a", "b"]), rows, rows, truth, answers, np.zeros(2))


RIGHT = np.random.default_rng(0).random(400) < 0.6


def test_the_interval_agrees_with_the_binomial_one():
    found = accuracy_interval(predictions(RIGHT), 4000)
    exact = binomtest(int(RIGHT.sum()), len(RIGHT)).proportion_ci(method="wilson")
    assert found == pytest.approx((RIGHT.mean(), exact.low, exact.high), abs=0.006)


def test_asking_the_same_texts_again_does_not_narrow_the_interval():
    once, often = (accuracy_interval(predictions(RIGHT, times), 500) for times in (1, 1000))
    assert often == pytest.approx(once)


def test_a_paired_difference_sees_a_gain_that_separate_intervals_hide():
    before, after = predictions(RIGHT), predictions(RIGHT | (np.arange(400) < 30))
    assert accuracy_interval(after, 500).low < accuracy_interval(before, 500).high
    assert paired_difference(before, after, 500).low > 0
    with pytest.raises(InputError, match="different texts"):
        paired_difference(before, predictions(RIGHT[:100]), 500)


@pytest.mark.parametrize(
    ("encoder", "published", "verdict"),
    [
        ("cnn", "41", "reproduced"),
        ("cnn", "30", "higher"),
        ("cnn", "93", "lower"),
        ("transformer", "93", "explained by the leak"),
    ],
)
def test_verdicts(encoder, published, verdict):
    row = {"encoder": encoder, "accuracy": published}
    assert Comparison(row, {}, Estimate(0.40, 0.37, 0.43)).verdict == verdict
    assert Comparison(row, None, None).verdict == "not run"


def test_a_label_stays_text_in_a_report():
    row = table(["label"], [["<script>a|b\n[c](d)"]]).splitlines()[-1]
    assert row == r"| &lt;script&gt;a\|b \[c\](d) |"


def test_calibration_error_is_the_weighted_gap_in_each_bin():
    confidence, right = np.array([0.95] * 4 + [0.25] * 4), np.array([1, 1, 1, 0, 1, 0, 0, 0])
    assert calibration_error(confidence, right) == pytest.approx(0.5 * 0.2 + 0.5 * 0)
