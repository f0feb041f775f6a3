"""A BERT-style sentence encoder that packs several texts into each row of a batch."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from emoshot.encoders.onednn import fast_scoring
from emoshot.features.texts import on_device

TEXTS_AT_ONCE = 100


class SentenceEncoder(nn.Module):
    def __init__(self, tokenizer: Any, bert: Any, length: int) -> None:
        super().__init__()
        self.tokenizer = tokenizer
        self.bert = bert
        self.length = length

    def train(self, mode: bool = True) -> "SentenceEncoder":
        """Dropout stays off: drawing its masks on a CPU takes a third of a step."""
        return super().train(False)

    def forward(self, texts: list[str]) -> Tensor:
        encoded = self.tokenizer(texts, truncation=True, max_length=self.length)
        return self.from_ids(encoded["input_ids"])

    def encode_all(self, texts: list[str]) -> Tensor:
        starts = tqdm(range(0, len(texts), TEXTS_AT_ONCE), "encoding", leave=False, disable=None)
        return torch.cat([self(texts[start : start + TEXTS_AT_ONCE]).cpu() for start in starts])

    def from_ids(self, texts: list[list[int]]) -> Tensor:
        """Unit vectors (texts, width): the mean of each text's token states."""
        ids, positions, owners = (on_device(array, self.bert.device) for array in pack(texts))
        # (rows, 1, length, length)
        same_text = owners[:, None, :, None] == owners[:, None, None, :]
        with fast_scoring(self.bert.device):
            states = self.bert(
                input_ids=ids,
                position_ids=positions,
                token_type_ids=torch.zeros_like(ids),
                attention_mask=torch.where(same_text, 0.0, -1e4),
            ).last_hidden_state.float()
        sums = states.new_zeros(len(texts) + 1, states.shape[2])
        sums = sums.index_add(0, owners.ravel(), states.flatten(0, 1))
        return nn.functional.normalize(sums[:-1], dim=1)


def pack(texts: list[list[int]]) -> np.ndarray:
    """Ids, positions and owners, each (rows, length). Padding is owned by text `len(texts)`."""
    length = -(-max(map(len, texts)) // 16) * 16  # few shapes, so that compiled kernels are reused
    packed = np.zeros((3, len(texts), length), dtype=np.int64)
    packed[2] = len(texts)
    used = np.zeros(len(texts), dtype=np.int64)
    for owner in sorted(range(len(texts)), key=lambda text: -len(texts[text])):
        size = len(texts[owner])
        row = np.argmax(used + size <= length)
        place = slice(used[row], used[row] + size)
        packed[:, row, place] = texts[owner], range(size), [owner] * size
        used[row] += size
    return packed[:, used > 0]
