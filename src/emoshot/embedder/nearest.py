"""The plainest few-shot head, with nothing in it to tune: the nearest mean, by cosine."""

import numpy as np
from torch.nn.functional import normalize

from emoshot.embedder.model import SentenceEncoder
from emoshot.labeling.phrases import phrase
from emoshot.tables.cleaning import clean_text
from emoshot.training.episodes import Episodes, Pool

EPISODES_AT_ONCE = 50


def nearest_means(model: SentenceEncoder, pool: Pool, episodes: Episodes) -> dict[str, np.ndarray]:
    """For each mode, (episodes, queries): places in each episode's classes."""
    vectors = model.encode_all(list(pool.rows["text"].map(clean_text)))
    phrases = model.encode_all([phrase(label) for label in pool.labels])
    answers: dict[str, list[np.ndarray]] = {"examples_only": [], "names_only": [], "both": []}
    for start in range(0, len(episodes), EPISODES_AT_ONCE):
        part = episodes[start : start + EPISODES_AT_ONCE]
        means = normalize(vectors[part.support].mean(dim=2), dim=2)  # (episodes, way, width)
        names, queries = phrases[part.classes], vectors[part.query]
        for found, centres in zip(answers.values(), (means, names, means + names), strict=True):
            found.append((queries @ normalize(centres, dim=2).mT).argmax(dim=2).numpy())
    return {mode: np.concatenate(found) for mode, found in answers.items()}


def few_shot_accuracy(model: SentenceEncoder, pool: Pool) -> float:
    """5-shot accuracy among all the pool's labels: the mean with and without their names."""
    episodes = pool.sample(300, len(pool.labels), 5, 5, np.random.default_rng(0))
    answers = nearest_means(model, pool, episodes)
    return float(np.mean([answers[mode] == episodes.truth for mode in ("examples_only", "both")]))
