"""Does a model read the texts, or only their place in the batch?"""

from dataclasses import replace

import numpy as np

from emoshot.training.episodes import Episodes
from emoshot.training.learner import Learner, Task, accuracy


def audit(learner: Learner, task: Task, seed: int) -> dict[str, float]:
    """Accuracy with the queries in class order, shuffled, and with random texts throughout."""
    rng = np.random.default_rng(seed)
    ordered, size = task.episodes, len(task.texts)
    order = rng.random(ordered.query.shape).argsort(axis=1)
    trials: dict[str, Episodes] = {
        "ordered": ordered,
        "shuffled": replace(
            ordered,
            query=np.take_along_axis(ordered.query, order, axis=1),
            truth=np.take_along_axis(ordered.truth, order, axis=1),
        ),
        "random_texts": replace(
            ordered,
            support=rng.integers(size, size=ordered.support.shape),
            query=rng.integers(size, size=ordered.query.shape),
        ),
    }
    found = {
        name: accuracy(learner.score_each(replace(task, episodes=episodes)), episodes)
        for name, episodes in trials.items()
    }
    return found | {"chance": 1 / ordered.classes.shape[1]}
