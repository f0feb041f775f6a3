"""A BERT-style sentence encoder that packs several texts into each row of a batch."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from emoshot.embedder.lessons import Batch
from emoshot.encoders.onednn import fast_scoring
from emoshot.features.texts import on_device
from emoshot.labeling.phrases import phrase

TEXTS_AT_ONCE = 100


class Tokens(NamedTuple):
    text_count: int
    ids: Tensor  # (tokens,)
    owners: Tensor  # (tokens,): each one's text, or `text_count` for padding
    states: Tensor  # (tokens, width)

    def sums(self) -> Tensor:
        """(texts, width)"""
        zeros = self.states.new_zeros(self.text_count + 1, self.states.shape[1])
        return zeros.index_add(0, self.owners, self.states)[:-1]


class SentenceEncoder(nn.Module):
    def __init__(self, tokenizer: Any, bert: Any, length: int) -> None:
        super().__init__()
        self.tokenizer = tokenizer
        self.bert = bert
        self.length = length

    def train(self, mode: bool = True) -> "SentenceEncoder":
        """Dropout stays off: drawing its masks on a CPU takes a third of a step."""
        return super().train(False)

    def token_ids(self, texts: list[str]) -> list[list[int]]:
        return self.tokenizer(texts, truncation=True, max_length=self.length)["input_ids"]

    def label_vectors(self, labels: list[str]) -> Tensor:
        return self([phrase(label) for label in labels])

    def texts_and_labels(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Unit vectors of the batch's texts, and of the labels that they are drawn toward."""
        vectors = self(batch.texts + batch.phrases)
        return vectors[: len(batch.texts)], vectors[len(batch.texts) :]

    def encode_all(self, texts: list[str]) -> Tensor:
        starts = tqdm(range(0, len(texts), TEXTS_AT_ONCE), "encoding", leave=False, disable=None)
        return torch.cat([self(texts[start : start + TEXTS_AT_ONCE]).cpu() for start in starts])

    def forward(self, texts: list[str]) -> Tensor:
        """Unit vectors (texts, width)"""
        return self.pool(self.read(texts))

    def read(self, texts: list[str]) -> Tokens:
        packed = pack(self.token_ids(texts))
        ids, positions, owners = (on_device(array, self.bert.device) for array in packed)
        # RoBERTa counts positions from after its padding token's id, and BERT from zero.
        first_position = getattr(self.bert.embeddings, "padding_idx", -1) + 1
        # (rows, 1, length, length)
        same_text = owners[:, None, :, None] == owners[:, None, None, :]
        with fast_scoring(self.bert.device):
            states = self.bert(
                input_ids=ids,
                position_ids=positions + first_position,
                token_type_ids=torch.zeros_like(ids),
                attention_mask=torch.where(same_text, 0.0, -1e4),
            ).last_hidden_state.float()
        return Tokens(len(texts), ids.ravel(), owners.ravel(), states.flatten(0, 1))

    def pool(self, tokens: Tokens) -> Tensor:
        return nn.functional.normalize(tokens.sums(), dim=1)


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
