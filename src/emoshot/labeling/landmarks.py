"""Fixed phrases whose vectors give an encoder's space an origin, a scale and some directions."""

import re
from functools import lru_cache

import numpy as np

from emoshot.labeling.encoder import TextEncoder, unit
from emoshot.labeling.gate import Bearings
from emoshot.labeling.phrases import NEUTRAL, UNREADABLE, phrase

FEELINGS = """admiration amazement amusement anger annoyance anticipation approval aversion betrayal
    boredom calm caring confidence confusion contempt contentment curiosity delight desire despair
    determination disappointment disapproval disbelief discouragement disgust dread embarrassment
    excitement exhaustion fear friendliness frustration gratitude grief heartbreak helplessness hope
    hurt impatience indifference insecurity jealousy joy loneliness love nervousness nostalgia
    optimism outrage overwhelm panic pride rage realization regret relief remorse resentment sadness
    sarcasm satisfaction shame shock surprise suspicion sympathy trust worry
    positive negative""".split()  # noqa: SIM905
WORD = re.compile(r"[^\W\d_]{3}|[^\x00-\u024f]")  # three letters, or one that is not Latin
UNREADABLE_ABOVE = 0.38  # cosine with the phrase for unreadable text
MEANINGLESS_ABOVE = 0.5  # the same for a name, which is short and so looks less like English
FEELING_ABOVE = 0.6  # cosine of a name with the nearest feeling


class Landmarks:
    def __init__(self, encoder: TextEncoder) -> None:
        self.encoder = encoder
        vectors = encoder.encode([phrase(name) for name in (NEUTRAL, UNREADABLE, *FEELINGS)])
        self.origin = vectors[2:].mean(axis=0, dtype=np.float64)
        placed = self._place(vectors)
        self.bearings, self.unreadable = Bearings(placed[0], placed[2:]), placed[1]

    def _place(self, vectors: np.ndarray) -> np.ndarray:
        return unit(vectors.reshape(-1, len(self.origin)) - self.origin)

    def locate(self, texts: list[str]) -> np.ndarray:
        """Unit vectors (texts, width), seen from the middle of the feelings."""
        return self._place(self.encoder.encode(texts))

    def readable(
        self, texts: list[str], vectors: np.ndarray, limit: float = UNREADABLE_ABOVE
    ) -> np.ndarray:
        has_letters = np.array([any(map(str.isalpha, text)) for text in texts], dtype=bool)
        if not self.encoder.english_only:
            return has_letters
        return has_letters & (np.vecdot(vectors, self.unreadable) < limit)

    def means_something(self, names: list[str], vectors: np.ndarray) -> np.ndarray:
        """False for codes such as `A`, `3` and `tier-2`."""
        has_word = np.array([bool(WORD.search(name)) for name in names])
        has_digit = np.array([any(map(str.isdigit, name)) for name in names])
        readable = self.readable(names, vectors, MEANINGLESS_ABOVE)
        return has_word & readable & (~has_digit | self.name_feelings(vectors))

    def name_feelings(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors @ self.bearings.feelings.T).max(axis=1) > FEELING_ABOVE


landmarks_of = lru_cache(maxsize=4)(Landmarks)
