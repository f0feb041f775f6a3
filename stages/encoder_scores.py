"""What the stages that score a sentence encoder share."""

from collections.abc import Callable
from typing import Any

import numpy as np

from emoshot.evaluation.predictions import Predictions, save_predictions
from emoshot.storage import write_json
from emoshot.training.episodes import Episodes, Pool, Protocol
from project import METRICS, RESULTS, param
from runs import corpus

# Gives each mode's answers, as places in the pool's labels, and any further metrics.
Scorer = Callable[[Pool, Episodes], tuple[dict[str, np.ndarray], dict[str, float]]]


def score_and_write(model: str, score: Scorer, corpora: list[str], more: dict[str, Any]) -> None:
    """On the same test episodes as every cell of the grid."""
    metrics, predictions = {}, {}
    for tested in map(corpus, corpora):
        protocol = param("episodes", Protocol).model_copy(update=tested.episode_changes)
        pool, rng = Pool(tested.name, tested.tag_set("test")), np.random.default_rng(protocol.seed)
        episodes = pool.sample(protocol.test, protocol.way, protocol.shots, protocol.queries, rng)
        answers, further = score(pool, episodes)
        truth = pool.label_ids[episodes.query]
        accuracies = {mode: float(np.mean(said == truth)) for mode, said in answers.items()}
        metrics[tested.name] = accuracies | further
        for mode, said in answers.items():
            predictions[f"{tested.name}.{mode}"] = _tally(pool, episodes, said)
    save_predictions(predictions, RESULTS / "predictions" / "labeling" / f"{model}.npz")
    write_json(METRICS / "labeling" / f"{model}.json", metrics | more)


def _tally(pool: Pool, episodes: Episodes, said: np.ndarray) -> Predictions:
    answers = np.zeros((len(pool.rows), len(pool.labels)), dtype=np.int32)
    np.add.at(answers, (episodes.query, said), 1)
    rows, no_logits = pool.rows.index.to_numpy(), np.zeros(0)
    return Predictions(np.array(pool.labels), rows, pool.units, pool.label_ids, answers, no_logits)
