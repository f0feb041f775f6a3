"""A prepared corpus, as training sees it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd
import torch
from safetensors.numpy import load_file

from emoshot.corpora.table import read_table
from emoshot.features.texts import Texts
from emoshot.storage import read_json


@dataclass(frozen=True)
class Corpus:
    name: str
    folder: Path  # what the prepare stage wrote
    words_file: Path  # what the vectorize stage wrote; pretrained encoders do without it
    cache: Path  # where checkpoints and encoded texts are kept

    @cached_property
    def table(self) -> pd.DataFrame:
        return read_table(self.folder / "table.csv")

    @cached_property
    def episode_changes(self) -> dict[str, int]:
        return read_json(self.folder / "episodes.json")

    @cached_property
    def words(self) -> Texts:
        return load_texts(self.words_file)

    def tag_set(self, role: str) -> pd.DataFrame:
        return self.table[self.table["tag_set"] == role]


def load_texts(path: Path) -> Texts:
    arrays = load_file(path)
    vectors = torch.from_numpy(arrays["vectors"])
    return Texts(vectors, arrays["tokens"], arrays["lengths"], arrays["words"])
