"""The axis order behind the published Transformer scores. It leaks; only the audit uses it."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from emoshot.encoders.transformer import Transformer, sinusoids
from emoshot.features.texts import Texts


class TransformerAsReleased(Transformer):
    def forward(self, texts: Texts) -> Tensor:
        # The layer wants (token, text, width) and gets (text, token, width). So the position
        # code marks a text's row in the batch, and attention runs across the earlier texts.
        x, _ = texts.padded()
        codes = texts.tensor(sinusoids(len(texts), self.width))[:, None]
        x = self.position_dropout(x * math.sqrt(self.width) + codes)
        later_rows = nn.Transformer.generate_square_subsequent_mask(len(texts), x.device)
        return self.layer(x, src_mask=later_rows, is_causal=True).mean(dim=1)

    def encode_episode(self, texts: Texts, classes: Sequence[str], shots: int) -> Tensor:
        support = len(classes) * shots
        return torch.cat([self(texts[:support]), self(texts[support:])])


ENCODER = TransformerAsReleased
