"""The table of all word vectors, and its cut to one corpus's words."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from safetensors.numpy import save_file

from emoshot.features.tokens import tokenize
from emoshot.storage import read_json, whole_file, write_text

MAX_TOKENS = 512


@dataclass
class VectorTable:
    rows: dict[str, int]
    vectors: np.ndarray  # (words, dimension)

    def rescale(self, median_norm: float) -> None:
        """One factor for the whole table, so a word has the same vector in every corpus."""
        squares = np.einsum("ij,ij->i", self.vectors, self.vectors, dtype=np.float64)
        # Rounded, so that the order of a processor's additions cannot change the files' hashes.
        self.vectors *= np.float32(f"{median_norm / np.sqrt(np.median(squares)):.5g}")

    def save(self, folder: Path) -> None:
        write_text(folder / "words.json", json.dumps(self.rows, sort_keys=True))
        with whole_file(folder / "vectors.npy") as part, part.open("wb") as file:
            np.save(file, self.vectors)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(read_json(folder / "words.json"), np.load(folder / "vectors.npy", mmap_mode="r"))

    def cut_to(self, texts: Iterable[str]) -> dict[str, np.ndarray]:
        """Texts as rows of a small table. A text with no known word becomes one zero vector."""
        known = [
            [self.rows[token] for token in tokenize(text) if token in self.rows][:MAX_TOKENS]
            or [-1]
            for text in texts
        ]
        words, tokens = np.unique(np.concatenate(known), return_inverse=True)
        return {
            "words": words.astype(np.int64),
            "vectors": np.where(words[:, None] < 0, 0, self.vectors[words]).astype(np.float32),
            "tokens": tokens.astype(np.int64),
            "lengths": np.array([len(text) for text in known], dtype=np.int64),
        }


def save_arrays(arrays: dict[str, np.ndarray], path: Path) -> None:
    with whole_file(path) as part:
        save_file(arrays, part)
