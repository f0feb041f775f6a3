import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from emoshot import EmotionClassifier, InputError
from samples import ANSWERS, LABELS, MESSAGES, TEXTS

MODEL = EmotionClassifier().fit(TEXTS, LABELS)


def test_a_loaded_model_answers_as_before_and_holds_no_example(tmp_path):
    MODEL.save(tmp_path / "model.json")
    loaded = EmotionClassifier.load(tmp_path / "model.json")
    assert [a[:2] for a in loaded.classify(MESSAGES)] == [a[:2] for a in MODEL.classify(MESSAGES)]
    assert np.array_equal(loaded.predict_proba(MESSAGES), MODEL.predict_proba(MESSAGES))
    assert "passport" not in (tmp_path / "model.json").read_text()
    with pytest.raises(InputError, match="save the model with its examples"):
        loaded.explain(MESSAGES)


def test_saved_with_its_examples_it_can_explain(tmp_path):
    MODEL.save(tmp_path / "model.json", with_examples=True)
    assert EmotionClassifier.load(tmp_path / "model.json").explain(MESSAGES) == MODEL.explain(
        MESSAGES
    )


def test_a_file_of_format_1_still_opens():
    model = EmotionClassifier.load(Path(__file__).with_name("format_1.json"))
    assert list(model.predict(MESSAGES)) == ANSWERS


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"encoder": "other:0"}, "fitted with the encoder other:0"),
        ({"version": 99}, "a newer emoshot"),
        ({"thresholds": [0]}, "damaged"),
        ({"weights": [[0]] * 3}, "damaged"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, change, message):
    (tmp_path / "model.json").write_text(json.dumps(json.loads(MODEL.to_json()) | change))
    with pytest.raises(InputError, match=message):
        EmotionClassifier.load(tmp_path / "model.json")


def test_a_pickle_is_not_run(tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "model.json").write_bytes(pickle.dumps(Touch()))
    with pytest.raises(InputError, match="not a saved emoshot model"):
        EmotionClassifier.load(tmp_path / "model.json")
    assert not (tmp_path / "ran").exists()
