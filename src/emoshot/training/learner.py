"""An encoder and a head, and the two ways of running them on episodes."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from emoshot.encoders.base import Encoder
from emoshot.features.texts import Texts
from emoshot.heads.base import Head
from emoshot.training.episodes import Episodes, Pool

TEXTS_AT_ONCE = 256
EPISODES_AT_ONCE = 20


@dataclass(frozen=True)
class Task:
    """Episodes, with the pool that they index and its texts as the encoder reads them."""

    pool: Pool
    texts: Texts
    episodes: Episodes


class Learner(nn.Module):
    def __init__(self, encoder: Encoder, head: Head) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = head

    def score_episode(
        self, task: Task, index: int, precision: Callable[[], AbstractContextManager] = nullcontext
    ) -> Tensor:
        """Logits (queries, way), with the episode's texts encoded as one batch, in its order."""
        episodes, texts = task.episodes, task.texts
        classes, support = episodes.classes[index], episodes.support[index]
        batch = texts[np.concatenate([support.ravel(), episodes.query[index]])]
        names = [task.pool.labels[label] for label in classes]
        with precision():
            encoded = self.encoder.encode_episode(batch, names, shots=support.shape[1])
            vectors = self.head.project(encoded).float()
        return self.head(
            vectors[: support.size].view(1, *support.shape, vectors.shape[1]),
            vectors[None, support.size :],
            texts.tensor(classes[None]),
        )[0]

    def score_each(self, task: Task) -> Tensor:
        return torch.stack([self.score_episode(task, i) for i in range(len(task.episodes))])

    def project(self, texts: Texts) -> Tensor:
        starts = range(0, len(texts), TEXTS_AT_ONCE)
        batches = (texts[start : start + TEXTS_AT_ONCE] for start in starts)
        return torch.cat([self.head.project(self.encoder(batch)) for batch in batches])

    def score(self, task: Task) -> Tensor:
        """Logits (episodes, queries, way), with each text encoded once where the encoder allows."""
        if self.encoder.reads_support:
            return self.score_each(task)
        vectors, tensor = self.project(task.texts), task.texts.tensor
        logits = []
        for start in range(0, len(task.episodes), EPISODES_AT_ONCE):
            part = task.episodes[start : start + EPISODES_AT_ONCE]
            support, query = (
                nn.functional.embedding(tensor(rows), vectors)
                for rows in (part.support, part.query)
            )
            logits.append(self.head(support, query, tensor(part.classes)))
        return torch.cat(logits)


def accuracy(logits: Tensor, episodes: Episodes) -> float:
    return float(np.mean(logits.argmax(dim=2).cpu().numpy() == episodes.truth))
