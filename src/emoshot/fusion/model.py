"""Desai et al. (2022): RoBERTa's vector (R), a CNN over EWE (C) and NRC sums (N), joined."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from pydantic import Field, PositiveFloat, PositiveInt
from torch import Tensor, nn

from emoshot.encoders.pretrained import Pretrained, PretrainedSettings
from emoshot.features.texts import Texts
from emoshot.settings import Dropout
from emoshot.training.loop import Stopping

VARIANTS = {"roberta": "R", "roberta_ewe": "RC", "roberta_ewe_nrc": "RCN"}


class FusionSettings(Stopping):
    roberta: PretrainedSettings
    validation_percent: int = Field(gt=0, lt=100)
    roberta_size: PositiveInt
    filters: tuple[PositiveInt, PositiveInt]
    dropout: Dropout
    learning_rate: PositiveFloat
    betas: tuple[Dropout, Dropout]
    batch: PositiveInt


@dataclass(frozen=True)
class Essays:
    tokens: Texts  # as RoBERTa reads them
    ewe: Texts
    nrc: Tensor  # (essays, 6)
    truth: np.ndarray  # (essays,)

    def __getitem__(self, rows: np.ndarray) -> Self:
        nrc = self.nrc[self.ewe.tensor(rows)]
        return type(self)(self.tokens[rows], self.ewe[rows], nrc, self.truth[rows])


class Fusion(nn.Module):
    def __init__(
        self, settings: FusionSettings, parts: str, roberta: Pretrained, like: Essays, labels: int
    ) -> None:
        super().__init__()
        self.parts = parts
        self.length = settings.roberta.length
        self.roberta = roberta
        self.compress = nn.Sequential(
            nn.Linear(roberta.width, settings.roberta_size), nn.Tanh(), nn.Dropout(settings.dropout)
        )
        first, second = settings.filters
        self.cnn = nn.Sequential(
            nn.Conv1d(like.ewe.table.shape[1], first, 3, padding=1),
            nn.Tanh(),
            nn.MaxPool1d(2),
            nn.Conv1d(first, second, 3, padding=1),
            nn.Tanh(),
            nn.MaxPool1d(self.length // 2),
            nn.Flatten(),
        )
        sizes = {"R": settings.roberta_size, "C": second, "N": like.nrc.shape[1]}
        self.output = nn.Linear(sum(sizes[part] for part in parts), labels)

    def forward(self, essays: Essays) -> Tensor:
        features = [self.compress(self.roberta(essays.tokens))]
        if "C" in self.parts:
            matrices, _ = essays.ewe.padded(self.length)  # (essays, length, dimension)
            features.append(self.cnn(matrices.mT))
        if "N" in self.parts:
            features.append(essays.nrc)
        return self.output(torch.cat(features, dim=1)).float()
