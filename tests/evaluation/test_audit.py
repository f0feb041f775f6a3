import numpy as np
import pytest

from emoshot.errors import InputError
from emoshot.evaluation.exam import Exam
from emoshot.evaluation.leaks import leaks
from emoshot.evaluation.predictions import load_predictions, save_predictions
from emoshot.training.cell import Cell
from toys import SCHEDULE, cell_settings, toy_corpus


def exam_after_training(folder, encoder, episodes):
    schedule = SCHEDULE.model_copy(update={"epochs": 1, "episodes": episodes})
    settings = cell_settings(encoder, "proto", schedule=schedule, fewshot_learning_rate=3e-3)
    cell = Cell(settings, toy_corpus(folder))
    cell.fit()
    return Exam(cell, [cell.source])


def test_a_leaking_model_gets_no_scores(tmp_path):
    exam = exam_after_training(tmp_path, "transformer_as_released", 100)
    with pytest.raises(InputError, match="The audit found a leak: shuffling the queries"):
        exam.sit()


def test_a_sound_model_passes_and_its_predictions_add_up_to_its_score(tmp_path):
    results = exam_after_training(tmp_path, "avg", 5).sit()
    findings = results.metrics["audit"]
    assert findings["ordered"] == findings["shuffled"] > 0.5
    assert findings["random_texts"] == pytest.approx(1 / 3, abs=0.06)
    save_predictions(results.predictions, tmp_path / "saved.npz")
    matrix = load_predictions(tmp_path / "saved.npz")["toy"].confusion()
    assert np.trace(matrix) / matrix.sum() == pytest.approx(results.metrics["toy"]["accuracy"])


@pytest.mark.parametrize(
    ("shuffled", "random_texts", "faults"),
    [(0.399, 0.2, 0), (0.397, 0.17, 1), (0.403, 0.17, 1), (0.4, 0.201, 1), (0.17, 0.9, 2)],
)
def test_the_limits(shuffled, random_texts, faults):
    findings = {"ordered": 0.4, "shuffled": shuffled, "random_texts": random_texts, "chance": 1 / 6}
    assert len(leaks(findings)) == faults
