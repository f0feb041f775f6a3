import math

import numpy as np
import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from torch.nn.functional import linear, scaled_dot_product_attention

from emoshot.encoders.base import Encoder, EncoderSettings
from emoshot.errors import InputError
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.settings import Dropout


class TransformerSettings(EncoderSettings):
    heads: PositiveInt
    feed_forward: PositiveInt
    dropout: Dropout
    position_dropout: Dropout


def sinusoids(count: int, width: int) -> np.ndarray:
    """(count, width): sines in the even columns, cosines in the odd ones."""
    columns = np.arange(width)
    angles = np.arange(count)[:, None] / 10_000 ** ((columns - columns % 2) / width)
    return np.where(columns % 2, np.cos(angles), np.sin(angles)).astype(np.float32)


class Transformer(Encoder):
    """PyTorch's encoder layer, run on real tokens only, then the mean over each text."""

    settings_type = TransformerSettings

    def __init__(self, settings: TransformerSettings, source: Corpus) -> None:
        super().__init__(settings, source)
        self.width = source.words.table.shape[1]
        if self.width % settings.heads:
            raise InputError(
                f"encoders.transformer.heads: {settings.heads} does not divide "
                f"the vectors' {self.width} dimensions."
            )
        self.position_dropout = nn.Dropout(settings.position_dropout)
        self.layer = nn.TransformerEncoderLayer(
            self.width, settings.heads, settings.feed_forward, settings.dropout
        )

    def forward(self, texts: Texts) -> Tensor:
        order = np.argsort(texts.lengths, kind="stable")
        texts, layer = texts[order], self.layer
        codes = texts.tensor(sinusoids(texts.lengths[-1], self.width))
        x = codes.index_select(0, texts.tensor(texts.positions))  # (tokens, width)
        x = self.position_dropout(x.add_(texts.vectors(), alpha=math.sqrt(self.width)))
        x = layer.norm1(x + layer.dropout1(self._attend(x, texts.lengths)))
        x = layer.norm2(x + layer.dropout2(layer.linear2(layer.dropout(layer.linear1(x).relu()))))
        return texts.mean(x).index_select(0, texts.tensor(np.argsort(order)))

    def _attend(self, x: Tensor, sorted_lengths: np.ndarray) -> Tensor:
        """Texts of one length form a rectangle, so attention needs no padding and no mask."""
        attention = self.layer.self_attn
        dropout = attention.dropout if self.training else 0.0
        lengths, counts = np.unique(sorted_lengths, return_counts=True)
        projected = linear(x, attention.in_proj_weight, attention.in_proj_bias)
        mixed = []
        for length, block in zip(lengths, projected.split(list(lengths * counts)), strict=True):
            block = block.view(-1, length, 3, attention.num_heads, attention.head_dim)
            query, key, value = block.permute(2, 0, 3, 1, 4)  # each (texts, heads, length, size)
            result = scaled_dot_product_attention(query, key, value, dropout_p=dropout)
            mixed.append(result.transpose(1, 2).reshape(-1, self.width))
        return attention.out_proj(torch.cat(mixed))


ENCODER = Transformer
