from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd
from pydantic import PositiveFloat
from torch import Tensor, nn

from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.settings import Settings


class EncoderSettings(Settings):
    fewshot_learning_rate: PositiveFloat = 1e-3
    supervised_learning_rate: PositiveFloat = 1e-3


class Encoder(nn.Module):
    """`forward` maps `Texts` to (texts, width). No text's vector may depend on another query."""

    settings_type: ClassVar[type[EncoderSettings]] = EncoderSettings
    reads_support: ClassVar[bool] = False  # if so, texts are encoded anew in each episode
    width: int

    def __init__(self, settings: Any, source: Corpus) -> None:
        super().__init__()

    def read(self, corpus: Corpus, rows: pd.DataFrame) -> Texts:
        """The input that `forward` wants for these rows."""
        return corpus.words[rows.index.to_numpy()]

    def identity(self, source: Corpus) -> Path | str:
        """What, besides settings and code, a cached checkpoint must have been trained from."""
        return source.words_file

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [{"params": list(self.parameters())}]

    def encode_episode(self, texts: Texts, classes: Sequence[str], shots: int) -> Tensor:
        """`texts` holds the support, class by class, and then the queries."""
        return self(texts)


def encoder_type(name: str) -> type[Encoder]:
    return import_module(f"emoshot.encoders.{name}").ENCODER
