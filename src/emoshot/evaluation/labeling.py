"""Score an encoder through the class that users call."""

from typing import Any

import numpy as np
import pandas as pd

from emoshot.labeling.classifier import NONE, EmotionClassifier
from emoshot.labeling.encoder import TextEncoder
from emoshot.labeling.phrases import NEUTRAL
from emoshot.training.episodes import Episodes, Pool

MODES = ("examples_only", "names_only", "both")
BINS = 10


def score_episodes(
    encoder: TextEncoder, pool: Pool, episodes: Episodes
) -> tuple[dict[str, np.ndarray], dict[str, float]]:
    """Each mode's answers, always choosing, as places in the pool's labels; and its calibration."""
    answers, errors = {}, {}
    for mode in MODES:
        answers[mode], confidence = _answers(encoder, pool, episodes, mode)
        right = answers[mode] == pool.label_ids[episodes.query]
        errors[f"{mode}_calibration_error"] = calibration_error(confidence.ravel(), right.ravel())
    return answers, errors


def _answers(
    encoder: TextEncoder, pool: Pool, episodes: Episodes, mode: str
) -> tuple[np.ndarray, np.ndarray]:
    texts, labels = pool.rows["text"].to_numpy(), pool.rows["label"].to_numpy()
    model = EmotionClassifier(always_choose=True, use_names=mode == "both", encoder=encoder)
    model.fit(names=pool.labels).classify(texts)  # encodes the whole pool in one go
    predicted, confidence = [], []
    for classes, support, query in zip(
        episodes.classes, episodes.support, episodes.query, strict=True
    ):
        if mode != "names_only":
            model.fit(texts[support.ravel()], labels[support.ravel()])
        elif list(model.classes_) != (names := [pool.labels[label] for label in classes]):
            model.fit(names=names)
        answers = model.classify(texts[query])
        predicted.append([pool.labels.index(str(answer.label)) for answer in answers])
        confidence.append([answer.confidence for answer in answers])
    return np.array(predicted), np.array(confidence)


def score_gate(
    encoder: TextEncoder, examples: Pool, test: pd.DataFrame, shots: int, draws: int
) -> dict[str, Any]:
    """With default settings, on every test row. No example is neutral."""
    episodes = examples.sample(draws, len(examples.labels), shots, 1, np.random.default_rng(0))
    truth = test["label"].replace(NEUTRAL, NONE).to_numpy()
    said, confidence = [], []
    for support in episodes.support:
        shown = examples.rows.iloc[support.ravel()]
        model = EmotionClassifier(encoder=encoder).fit(shown["text"], shown["label"])
        answers = model.classify(test["text"])
        said.append([answer.label for answer in answers])
        confidence.append([answer.confidence for answer in answers])
    given = np.array(said, dtype=object)
    return {
        "neutral_given_none": float((given[:, truth == NONE] == NONE).mean()),
        "emotional_kept": float((given[:, truth != NONE] != NONE).mean()),
        "calibration_error": calibration_error(np.ravel(confidence), (given == truth).ravel()),
    }


def calibration_error(confidence: np.ndarray, right: np.ndarray) -> float:
    """The expected gap between confidence and accuracy, over bins of equal width."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))
