import numpy as np
import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from emoshot.encoders.base import Encoder, EncoderSettings
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts


class CnnSettings(EncoderSettings):
    widths: list[PositiveInt] = Field(min_length=1)
    filters: PositiveInt


class Cnn(Encoder):
    """Kim (2014). A window starts at every token, and reads zeros past the end of its text."""

    settings_type = CnnSettings

    def __init__(self, settings: CnnSettings, source: Corpus) -> None:
        super().__init__(settings, source)
        dimension = source.words.table.shape[1]
        self.reach = max(settings.widths)
        self.width = settings.filters * len(settings.widths)
        self.filters = nn.ModuleList(
            nn.Linear(width * dimension, settings.filters) for width in settings.widths
        )

    def forward(self, texts: Texts) -> Tensor:
        steps = np.arange(self.reach)
        count = len(texts.tokens)
        inside = texts.positions[:, None] + steps < texts.lengths[texts.owners, None]
        places = np.where(inside, np.arange(count)[:, None] + steps, count)
        vectors = nn.functional.pad(texts.vectors(), (0, 0, 0, 1))  # row `count` is zero
        windows = vectors.index_select(0, texts.tensor(places.ravel())).view(count, -1)
        responses = [linear(windows[:, : linear.in_features]) for linear in self.filters]
        return texts.max(torch.cat(responses, dim=1).float()).relu()  # (texts, width)


ENCODER = Cnn
