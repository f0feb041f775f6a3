"""Which messages would teach the classifier most, if someone labelled them."""

import heapq
from typing import NamedTuple

import numpy as np

from emoshot.labeling.classifier import Answer, EmotionClassifier
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.landmarks import landmarks_of
from emoshot.tables import clean_text

CANDIDATES_PER_PICK = 5


class Candidate(NamedTuple):
    doubt: float
    text: str
    suggestion: str


class Shortlist:
    """The least sure messages, thinned out so that they are not all alike."""

    def __init__(self, model: EmotionClassifier, count: int) -> None:
        self.model = model
        self.count = count
        self.known = {text.casefold() for text in model.examples_.texts}
        self.candidates: dict[str, Candidate] = {}

    def consider(self, texts: list[str], answers: list[Answer]) -> None:
        for text, answer in zip(texts, answers, strict=True):
            key = clean_text(text).casefold()
            if answer.readable and key not in self.known:
                found = Candidate(1 - answer.confidence, text, str(answer.label))
                self.candidates[key] = max(found, self.candidates.get(key, found))
        size = CANDIDATES_PER_PICK * self.count
        self.candidates = dict(heapq.nlargest(size, self.candidates.items(), lambda item: item[1]))

    def picks(self) -> list[Candidate]:
        candidates = list(self.candidates.values())
        landmarks = landmarks_of(self.model.encoder or packaged_encoder())
        vectors = landmarks.locate([clean_text(candidate.text) for candidate in candidates])
        doubts = np.array([candidate.doubt for candidate in candidates])
        novelty, picks = np.ones(len(candidates)), []
        for _ in range(min(self.count, len(candidates))):
            place = int(np.argmax((doubts + 1e-9) * novelty))
            picks.append(candidates[place])
            novelty = np.minimum(novelty, np.maximum(1 - vectors @ vectors[place], 0))
            novelty[place] = -np.inf
        return picks
