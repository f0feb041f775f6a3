"""What the encoder is trained on: sets of texts, each with the labels to tell them among."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from emoshot.embedder.noise import gibberish, meaningless_name
from emoshot.labeling.phrases import UNREADABLE, phrase
from emoshot.tables.cleaning import clean_text

NOISE_ROWS = 200
UNREADABLE_SHARE = 0.35  # of its lesson's draws


class Batch(NamedTuple):
    texts: list[str]
    truth: np.ndarray  # places in `labels`
    labels: list[str]
    phrases: list[str]  # one for each label


@dataclass
class Lesson:
    """Corpora differ in their labels, so a text competes only among those of its own lesson."""

    texts: list[str]
    label_ids: np.ndarray
    labels: list[str]
    names: list[list[str]]  # each label's phrases
    chances: np.ndarray  # of drawing each text

    def draw(self, size: int, rng: np.random.Generator) -> Batch:
        rows = rng.choice(len(self.texts), size, p=self.chances)
        phrases = [names[rng.integers(len(names))] for names in self.names]
        return Batch([self.texts[row] for row in rows], self.label_ids[rows], self.labels, phrases)


def lesson(rows: pd.DataFrame, synonyms: dict[str, list[str]]) -> Lesson:
    label_ids, labels = pd.factorize(rows["label"], sort=True)
    # Drawing labels by the square root of their size keeps the rare ones in play.
    chances = np.bincount(label_ids)[label_ids] ** -0.5
    if (unreadable := (rows["label"] == UNREADABLE).to_numpy()).any():
        odds = UNREADABLE_SHARE / (1 - UNREADABLE_SHARE)
        chances[unreadable] = odds * chances[~unreadable].sum() / unreadable.sum()
    names = [[phrase(name) for name in (label, *synonyms.get(label, []))] for label in labels]
    texts = list(rows["text"].map(clean_text))
    return Lesson(texts, label_ids, list(labels), names, chances / chances.sum())


def readability_rows(foreign: pd.DataFrame, english: pd.DataFrame) -> pd.DataFrame:
    """Unreadable texts, beside English ones with their usual labels."""
    rng = np.random.default_rng(0)
    noise = [make(rng) for make in (gibberish, meaningless_name) for _ in range(NOISE_ROWS)]
    unreadable = pd.DataFrame({"text": [*foreign["text"], *noise], "label": UNREADABLE})
    return pd.concat([english, unreadable])


def grouped(rows: pd.DataFrame, groups: dict[str, list[str]]) -> pd.DataFrame:
    """The rows whose label is in a group, labelled with that group."""
    group_of = {label: group for group, labels in groups.items() for label in labels}
    return rows.assign(label=rows["label"].map(group_of)).dropna(subset="label")
