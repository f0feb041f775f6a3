"""The plainest few-shot head, with nothing in it to tune: the nearest mean, by cosine."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from emoshot.embedder.model import SentenceEncoder
from emoshot.labeling.phrases import phrase
from emoshot.tables.cleaning import clean_text
from emoshot.training.episodes import Episodes, Pool

MODES = ("examples_only", "names_only", "both")
EPISODES_AT_ONCE = 50


def nearest_means(
    models: Iterable[SentenceEncoder], pool: Pool, episodes: Episodes
) -> dict[str, np.ndarray]:
    """For each mode, (episodes, queries): places in each episode's classes."""
    cosines = torch.stack([_cosines(model, pool, episodes) for model in models]).sum(dim=0)
    return dict(zip(MODES, cosines.argmax(dim=3).numpy(), strict=True))


def _cosines(model: SentenceEncoder, pool: Pool, episodes: Episodes) -> Tensor:
    """(modes, episodes, queries, way)"""
    vectors = model.encode_all(list(pool.rows["text"].map(clean_text)))
    phrases = model.encode_all([phrase(label) for label in pool.labels])
    cosines = []
    for start in range(0, len(episodes), EPISODES_AT_ONCE):
        part = episodes[start : start + EPISODES_AT_ONCE]
        means, names = normalize(vectors[part.support].mean(dim=2), dim=2), phrases[part.classes]
        centres = normalize(torch.stack([means, names, means + names]), dim=3)
        # In units of the gap between classes, so that no model outvotes another by its scale.
        gap = 1 - (centres @ centres.mT).mean(dim=(2, 3), keepdim=True)
        cosines.append(vectors[part.query] @ centres.mT / gap)
    return torch.cat(cosines, dim=1)


def few_shot_accuracy(model: SentenceEncoder, pool: Pool) -> float:
    """5-shot accuracy among all the pool's labels: the mean with and without their names."""
    episodes = pool.sample(300, len(pool.labels), 5, 5, np.random.default_rng(0))
    answers = nearest_means([model], pool, episodes)
    return float(np.mean([answers[mode] == episodes.truth for mode in ("examples_only", "both")]))
