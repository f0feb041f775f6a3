from collections.abc import Sequence

import numpy as np
import torch
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from emoshot.encoders.base import Encoder, EncoderSettings
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.heads.ridge import ridge_weights
from emoshot.settings import Dropout


class SignatureSettings(EncoderSettings):
    hidden: PositiveInt
    dropout: Dropout
    epsilon: PositiveFloat
    penalty: PositiveFloat


class Signatures(Encoder):
    """Bao et al. (2020): attention over word vectors, from two statistics of each word."""

    settings_type = SignatureSettings
    reads_support = True

    def __init__(self, settings: SignatureSettings, source: Corpus) -> None:
        super().__init__(settings, source)
        self.settings = settings
        self.width = source.words.table.shape[1]
        self.words = source.words.words
        self.counts = {
            str(label): np.bincount(self.read(source, rows).tokens, minlength=len(self.words))
            for label, rows in source.tag_set("train").groupby("label")
        }
        self.all_counts = np.sum(list(self.counts.values()), axis=0)
        self.lstm = nn.LSTM(2, settings.hidden, bidirectional=True)
        self.attention = nn.Sequential(
            nn.Dropout(settings.dropout), nn.Linear(2 * settings.hidden, 1, bias=False)
        )

    def encode_episode(self, texts: Texts, classes: Sequence[str], shots: int) -> Tensor:
        # A ridge fit and two inputs gain nothing from low precision.
        with torch.autocast("cuda", enabled=False), torch.autocast("cpu", enabled=False):
            vectors = texts.vectors()
            support = texts[: len(classes) * shots]
            statistics = [self._rarity(texts, classes), self._specificity(vectors, support, shots)]
            logits = self.attention(self._run_lstm(torch.stack(statistics, dim=1), texts))
            weights = (logits - texts.max(logits.detach())[texts.tensor(texts.owners)]).exp()
            return texts.sum(weights * vectors) / texts.sum(weights)

    def _rarity(self, texts: Texts, classes: Sequence[str]) -> Tensor:
        """Near 1 for words that are rare in the training classes outside this episode."""
        counts = self.all_counts - sum(self.counts.get(label, 0) for label in classes)
        words = texts.words[texts.tokens]
        places = np.searchsorted(self.words, words).clip(max=len(self.words) - 1)
        probability = counts[places] * (self.words[places] == words) / max(counts.sum(), 1)
        epsilon = self.settings.epsilon
        return texts.tensor((epsilon / (epsilon + probability)).astype(np.float32))

    def _specificity(self, vectors: Tensor, support: Texts, shots: int) -> Tensor:
        """The inverse entropy of each word's classes, under a ridge fit on the support set."""
        means = support.mean(support.vectors()).view(-1, shots, self.width)
        log_p = (vectors @ ridge_weights(means, self.settings.penalty)).log_softmax(dim=1)
        return 1 / -(log_p.exp() * log_p).sum(dim=1).clamp(max=-1e-3)

    def _run_lstm(self, inputs: Tensor, texts: Texts) -> Tensor:
        """(tokens, 2) -> (tokens, 2 * hidden)"""
        # A packed sequence lists all first tokens, then all second ones, longest text first.
        order = np.lexsort((texts.owners, -texts.lengths[texts.owners], texts.positions))
        batch_sizes = torch.from_numpy(np.bincount(texts.positions))
        states, _ = self.lstm(PackedSequence(inputs[texts.tensor(order)], batch_sizes))
        return states.data.index_select(0, texts.tensor(np.argsort(order)))


ENCODER = Signatures
