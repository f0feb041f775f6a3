import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, f1_score

from emoshot.fusion.experiment import split_essays
from emoshot.fusion.probe import ProbeSettings, probe
from emoshot.fusion.summary import submission, summarise
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.landmarks import landmarks_of
from samples import CHAT_LABELS, CHAT_TEXTS


def test_validation_is_carved_out_of_train_by_writer():
    rows = [
        (split, f"{split}{n // 5}") for split in ("train", "validation", "test") for n in range(500)
    ]
    splits = split_essays(pd.DataFrame(rows, columns=["split", "group"]), 15)
    assert set(splits["validation"]["split"]) == {"train"}
    assert set(splits["dev"]["split"]) == {"validation"}
    assert not set(splits["train"]["group"]) & set(splits["validation"]["group"])
    assert len(splits["train"]) + len(splits["validation"]) == 500


def test_scores_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    gold = rng.integers(5, size=200)  # one label is only predicted, and one never occurs
    runs = {
        seed: {"dev": np.where(rng.random(200) < 0.6, gold, rng.integers(6, size=200))}
        for seed in range(3)
    }
    found = summarise(runs, {"dev": gold}, 7)["dev"]
    f1 = [f1_score(gold, run["dev"], average="macro") for run in runs.values()]
    assert (found["macro_f1"], found["macro_f1_std"]) == pytest.approx((np.mean(f1), np.std(f1)))
    assert found["seeds"]["1"]["accuracy"] == pytest.approx(accuracy_score(gold, runs[1]["dev"]))
    assert found["macro_f1_low"] < found["macro_f1"] < found["macro_f1_high"]


def test_the_submitted_seed_is_chosen_on_validation_and_not_on_test():
    right, wrong = np.array([0, 1]), np.array([1, 0])
    runs = {0: {"validation": wrong, "test": right}, 1: {"validation": right, "test": wrong}}
    summary = summarise(runs, {"validation": right, "test": right}, 2)
    assert submission(runs, summary, ["anger", "joy"]) == "joy\nanger\n"


def test_the_probe_learns_from_train_labels_alone():
    splits = ["test" if n % 4 == 0 else "train" for n in range(len(CHAT_TEXTS))]
    table = pd.DataFrame({"text": CHAT_TEXTS, "split": splits, "group": range(len(splits))})
    truth, tested = np.unique(CHAT_LABELS, return_inverse=True)[1], table["split"] == "test"
    settings = ProbeSettings(inverse_penalties=[1, 4], balance=1, folds=2)
    landmarks = landmarks_of(packaged_encoder())
    chances = probe(table, truth, landmarks, settings)
    assert np.mean(chances[tested].argmax(axis=1) == truth[tested]) > 0.7
    assert np.array_equal(probe(table, np.where(tested, 0, truth), landmarks, settings), chances)
