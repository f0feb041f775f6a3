"""Score and audit a cell."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch

from emoshot.errors import InputError
from emoshot.evaluation.audit import audit
from emoshot.evaluation.leaks import leaks
from emoshot.evaluation.predictions import Predictions
from emoshot.evaluation.scores import episode_scores, split_scores
from emoshot.features.corpus import Corpus
from emoshot.training.cell import Cell
from emoshot.training.episodes import Pool
from emoshot.training.learner import Task


@dataclass
class Results:
    metrics: dict[str, Any] = field(default_factory=dict)
    predictions: dict[str, Predictions] = field(default_factory=dict)


class Exam:
    """Set before training, so that an impossible episode is refused before any work."""

    def __init__(
        self, cell: Cell, corpora: list[Corpus], other_pools: dict[str, Pool] | None = None
    ) -> None:
        self.cell = cell
        self.papers = {}
        for corpus in corpora:
            pool = (other_pools or {}).get(corpus.name) or cell.test_pool(corpus)
            episodes = cell.episodes(corpus, pool, cell.settings.protocol.test)
            self.papers[corpus.name] = (corpus, pool, episodes)

    def task(self, name: str) -> Task:
        corpus, pool, episodes = self.papers[name]
        return Task(pool, self.cell.read(corpus, pool), episodes)

    @torch.no_grad()
    def audit(self, name: str) -> dict[str, float]:
        task, protocol = self.task(name), self.cell.settings.protocol
        # The same number of queries on every corpus keeps the audit's noise the same.
        usual = protocol.audit * protocol.way * protocol.queries
        count = -(-usual // task.episodes.query.shape[1])
        episodes = self.cell.episodes(self.papers[name][0], task.pool, count)
        return audit(self.cell.learner, replace(task, episodes=episodes), protocol.seed)

    @torch.no_grad()
    def sit(self) -> Results:
        """Fails, with no scores, if the model does not pass the audit on the first corpus."""
        findings = self.audit(next(iter(self.papers)))
        if faults := leaks(findings):
            raise InputError(f"The audit found a leak: {' and '.join(faults)}.")
        results = Results()
        self._mark("validation", self.cell.validation_task(), results)
        for name in self.papers:
            task = self.task(name)
            self._mark(name, task, results)
            if self.cell.supervised:
                predicted = self.cell.learner.project(task.texts).argmax(dim=1).cpu().numpy()
                whole = split_scores(task.pool.label_ids, predicted, len(task.pool.labels))
                results.metrics[name]["whole_split"] = whole
        results.metrics["audit"] = findings
        return results

    def _mark(self, name: str, task: Task, results: Results) -> None:
        logits = self.cell.learner.score(task).cpu().numpy()
        way = logits.shape[2]
        results.metrics[name] = episode_scores(task.episodes.truth, logits.argmax(axis=2), way)
        results.predictions[name] = tally(task, logits)


def tally(task: Task, logits: np.ndarray) -> Predictions:
    pool, episodes = task.pool, task.episodes
    predicted = np.take_along_axis(episodes.classes, logits.argmax(axis=2), axis=1)
    answers = np.zeros((len(pool.rows), len(pool.labels)), dtype=np.int32)
    np.add.at(answers, (episodes.query, predicted), 1)
    own = np.take_along_axis(logits, episodes.truth[..., None], axis=2).ravel()
    labels, count = pool.label_ids[episodes.query].ravel(), len(pool.labels)
    means = np.bincount(labels, own, count) / np.bincount(labels, minlength=count).clip(min=1)
    rows = pool.rows.index.to_numpy()
    return Predictions(
        np.array(pool.labels), rows, pool.units, pool.label_ids, answers, means.round(3)
    )
