"""Emotion-enriched word vectors, rebuilt in the way of Agrawal et al. (2018)."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor, nn

from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.training.episodes import batches
from emoshot.training.loop import Stopping, train
from emoshot.training.runtime import Runtime, seed_everything


class EweSettings(Stopping):
    hidden: PositiveInt
    batch: PositiveInt
    learning_rate: PositiveFloat


class EmotionLstm(nn.Module):
    def __init__(self, vectors: Tensor, hidden: int, label_count: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(vectors.clone())
        self.lstm = nn.LSTM(vectors.shape[1], hidden, batch_first=True)
        self.output = nn.Linear(hidden, label_count)

    def forward(self, texts: Texts) -> Tensor:
        texts = replace(texts, table=self.vectors)
        states, _ = self.lstm(texts.padded()[0])  # (texts, length, hidden)
        last = states[texts.tensor(np.arange(len(texts))), texts.tensor(texts.lengths - 1)]
        return self.output(last)


def tune_vectors(
    corpus: Corpus, settings: EweSettings, seed: int, runtime: Runtime, checkpoint: Path
) -> np.ndarray:
    """The corpus's word vectors, after training inside an LSTM that predicts a text's emotion."""
    truth, labels = pd.factorize(corpus.table["label"], sort=True)
    training, validation = (
        np.flatnonzero(corpus.table["split"] == split) for split in ("train", "validation")
    )
    texts = corpus.words.to(runtime.device)
    seed_everything(seed)
    model = EmotionLstm(texts.table, settings.hidden, len(labels)).to(runtime.device)

    def losses(epoch: int, rng: np.random.Generator) -> Iterator[Tensor]:
        for rows in batches(training, settings.batch, rng):
            yield nn.functional.cross_entropy(model(texts[rows]), texts.tensor(truth[rows]))

    def validate() -> float:
        predicted = model(texts[validation]).argmax(dim=1).cpu().numpy()
        return float(np.mean(predicted == truth[validation]))

    optimizer = torch.optim.Adam(model.parameters(), settings.learning_rate, fused=True)
    train(model, optimizer, losses, validate, settings, seed, checkpoint)
    return model.vectors.detach().cpu().numpy()


def replace_vectors(cut: dict[str, np.ndarray], words: np.ndarray, vectors: np.ndarray) -> None:
    """Put tuned vectors into a cut table. Words that the LSTM never met keep their base vectors."""
    shared, here, there = np.intersect1d(cut["words"], words, return_indices=True)
    cut["vectors"][here[shared >= 0]] = vectors[there[shared >= 0]]
