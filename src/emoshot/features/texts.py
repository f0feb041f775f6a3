"""A batch of texts of any lengths, with no padding."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import torch
from torch import Tensor


def on_device(array: np.ndarray, device: torch.device) -> Tensor:
    """Copy without making the host wait, which on CUDA needs page-locked memory."""
    tensor = torch.from_numpy(np.ascontiguousarray(array))
    if device.type == "cuda":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


@dataclass(frozen=True)
class Texts:
    """The table stays on the device. Shapes are worked out on the host, so no step waits for it."""

    table: Tensor  # (entries, ...): word vectors, or a pretrained model's inputs
    tokens: np.ndarray  # (tokens,): rows of the table, text after text
    lengths: np.ndarray  # (texts,): each at least 1
    words: np.ndarray  # (entries,): an id that is the same for a word in every corpus

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, chosen: np.ndarray | slice) -> Self:
        lengths = self.lengths[chosen]
        shifts = self.starts[chosen] - (np.cumsum(lengths) - lengths)
        tokens = self.tokens[np.arange(lengths.sum()) + np.repeat(shifts, lengths)]
        return replace(self, tokens=tokens, lengths=lengths)

    def to(self, device: torch.device) -> Self:
        return replace(self, table=self.table.to(device))

    @cached_property
    def starts(self) -> np.ndarray:
        return np.cumsum(self.lengths) - self.lengths

    @cached_property
    def owners(self) -> np.ndarray:
        """(tokens,): the text that each token belongs to."""
        return np.repeat(np.arange(len(self)), self.lengths)

    @cached_property
    def positions(self) -> np.ndarray:
        """(tokens,): each token's place in its text."""
        return np.arange(len(self.tokens)) - self.starts[self.owners]

    def tensor(self, array: np.ndarray) -> Tensor:
        return on_device(array, self.table.device)

    def vectors(self) -> Tensor:
        """(tokens, ...)"""
        return self.table.index_select(0, self.tensor(self.tokens))

    def sum(self, values: Tensor) -> Tensor:
        """(tokens, width) -> (texts, width)"""
        totals = torch.zeros(len(self), values.shape[1], device=values.device)
        return totals.index_add(0, self.tensor(self.owners), values.float())

    def mean(self, values: Tensor) -> Tensor:
        """(tokens, width) -> (texts, width)"""
        return self.sum(values) / self.tensor(self.lengths)[:, None]

    def max(self, values: Tensor) -> Tensor:
        """(tokens, width) -> (texts, width)"""
        owners = self.tensor(self.owners)[:, None].expand_as(values)
        peaks = values.new_zeros(len(self), values.shape[1])
        return peaks.scatter_reduce(0, owners, values, "amax", include_self=False)

    def padded(self, length: int | None = None) -> tuple[Tensor, Tensor]:
        """(texts, length, ...) with zeros for padding, and the mask of real tokens."""
        places = np.arange(length or self.lengths.max())
        real = places < self.lengths[:, None]
        rows = self.tokens[np.where(real, self.starts[:, None] + places, 0)]
        values, mask = self.table[self.tensor(rows)], self.tensor(real)
        return values * mask.view(*real.shape, *[1] * (values.dim() - 2)), mask
