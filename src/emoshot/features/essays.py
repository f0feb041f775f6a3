"""Desai et al.'s cleaning of an essay, and its NRC intensity sums."""

import re
from collections import defaultdict

import numpy as np
from spacy.lang.en.stop_words import STOP_WORDS

from emoshot.features.tokens import tokenize

NRC_EMOTIONS = ("anger", "joy", "sadness", "disgust", "fear", "surprise")


def clean(essay: str) -> str:
    """Lower-cased words, without digits, punctuation or stop words."""
    words = tokenize(re.sub(r"[\d_]", " ", essay))
    return " ".join(word for word in words if word.isalpha() and word not in STOP_WORDS)


def intensity_sums(cleaned: list[str], lexicon: list[tuple[str, str, float]]) -> np.ndarray:
    """(essays, 6): raw sums, with a word counted each time it occurs."""
    intensities: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(NRC_EMOTIONS)))
    for word, emotion, score in lexicon:
        if emotion in NRC_EMOTIONS:
            intensities[word][NRC_EMOTIONS.index(emotion)] = score
    sums = np.zeros((len(cleaned), len(NRC_EMOTIONS)))
    for row, essay in zip(sums, cleaned, strict=True):
        for word in essay.split():
            row += intensities[word]
    return sums.astype(np.float32)
