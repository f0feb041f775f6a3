"""One cell of the grid: an encoder and a head, trained on a source corpus."""

from collections.abc import Iterator
from dataclasses import dataclass
from inspect import getfile
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from pydantic import PositiveInt
from torch import Tensor
from torch.nn.functional import cross_entropy

import emoshot
from emoshot.encoders.base import EncoderSettings, encoder_type
from emoshot.errors import InputError
from emoshot.features.corpus import Corpus
from emoshot.features.texts import Texts
from emoshot.heads.base import head_type
from emoshot.settings import Settings
from emoshot.storage import fingerprint
from emoshot.training.episodes import Episodes, Pool, Protocol, capped, without_texts
from emoshot.training.learner import Learner, Task, accuracy
from emoshot.training.loop import Curve, Stopping, train
from emoshot.training.runtime import Runtime, seed_everything

# Code that shapes every cell's weights, besides the files of its own encoder and head.
SHARED_CODE = (
    "training",
    "corpora/table.py",
    "encoders/onednn.py",
    "encoders/split_model.py",
    "features/corpus.py",
    "features/texts.py",
    "heads/perceptron.py",
    "heads/ridge.py",
)


class Schedule(Stopping):
    episodes: PositiveInt  # an epoch's
    queries: PositiveInt  # per class in a training episode, at most
    train_pool: PositiveInt | None  # rows per label, at most
    validation_pool: PositiveInt | None


@dataclass(frozen=True)
class CellSettings:
    encoder: str
    encoder_settings: EncoderSettings
    head: str
    head_settings: Settings
    schedule: Schedule
    protocol: Protocol
    seed: int
    runtime: Runtime


class Cell:
    def __init__(self, settings: CellSettings, source: Corpus) -> None:
        self.settings = settings
        self.source = source
        self.supervised = head_type(settings.head).supervised
        train_rows, validation_rows = self._rows("train"), self._rows("validation")
        schedule = settings.schedule
        self.train_pool = self._pool(source, "train", capped(train_rows, schedule.train_pool))
        self.validation_pool = self._pool(
            source, "validation", capped(validation_rows, schedule.validation_pool)
        )
        seed_everything(settings.seed)
        encoder = encoder_type(settings.encoder)(settings.encoder_settings, source)
        labels = len(self.train_pool.labels)
        head = head_type(settings.head)(settings.head_settings, encoder.width, labels)
        self.learner = Learner(encoder, head).to(settings.runtime.device).eval()

    def _rows(self, role: str) -> pd.DataFrame:
        """Few-shot roles are tag sets. Supervised roles are splits, kept to the test labels."""
        if not self.supervised:
            return self.source.tag_set(role)
        table = self.source.table
        table = table[table["label"].isin(self.source.tag_set("test")["label"])]
        later = {"train": ["validation", "test"], "validation": ["test"]}[role]
        return without_texts(table[table["split"] == role], table[table["split"].isin(later)])

    def protocol(self, corpus: Corpus) -> Protocol:
        return self.settings.protocol.model_copy(update=corpus.episode_changes)

    def _pool(self, corpus: Corpus, role: str, rows: pd.DataFrame) -> Pool:
        if rows.empty:
            raise InputError(f"{corpus.name}.tag_sets: the corpus has no {role} rows.")
        pool, protocol = Pool(f"{corpus.name}'s {role} rows", rows), self.protocol(corpus)
        pool.require(protocol.way, protocol.shots, protocol.queries)
        return pool

    def test_pool(self, corpus: Corpus) -> Pool:
        pool = self._pool(corpus, "test", corpus.tag_set("test"))
        if self.supervised and pool.labels != self.train_pool.labels:
            raise InputError(
                f"A supervised model of {self.source.name} knows {self.train_pool.labels}, "
                f"and cannot be tested on {corpus.name}'s {pool.labels}."
            )
        return pool

    def episodes(self, corpus: Corpus, pool: Pool, count: int) -> Episodes:
        """Drawn from the protocol's own seed, so that every model meets the same episodes."""
        protocol = self.protocol(corpus)
        rng = np.random.default_rng(protocol.seed)
        return pool.sample(count, protocol.way, protocol.shots, protocol.queries, rng)

    def read(self, corpus: Corpus, pool: Pool) -> Texts:
        return self.learner.encoder.read(corpus, pool.rows).to(self.settings.runtime.device)

    def validation_task(self) -> Task:
        pool = self.validation_pool
        episodes = self.episodes(self.source, pool, self.settings.protocol.validation)
        return Task(pool, self.read(self.source, pool), episodes)

    def fit(self) -> Curve:
        """Train, or take up where the cache has got to."""
        return self._train(self.train_pool, self.settings.schedule)

    def fit_further(self, pool: Pool, episodes: int) -> None:
        changes = {"epochs": 1, "episodes": episodes}
        schedule = self.settings.schedule.model_copy(update=changes)
        self._train(pool, schedule)

    def _train(self, pool: Pool, schedule: Schedule) -> Curve:
        settings, learner, protocol = self.settings, self.learner, self.protocol(self.source)
        with settings.runtime.mixed_precision():
            texts = self.read(self.source, pool)
        validation = self.validation_task()
        # With no shots, an episode is a class-balanced batch: all that a supervised head needs.
        shots = 0 if self.supervised else protocol.shots
        queries = min(schedule.queries, protocol.queries)

        def losses(epoch: int, rng: np.random.Generator) -> Iterator[Tensor]:
            episodes = pool.sample(schedule.episodes, protocol.way, shots, queries, rng)
            task, truth = Task(pool, texts, episodes), texts.tensor(episodes.truth)
            for index in range(len(episodes)):
                logits = learner.score_episode(task, index, settings.runtime.mixed_precision)
                yield cross_entropy(logits, truth[index])

        def validate() -> float:
            return accuracy(learner.score(validation), validation.episodes)

        key = fingerprint(settings, schedule, pool.name, *self._inputs_and_code())
        checkpoint = self.source.cache / "checkpoints" / f"{key}.safetensors"
        return train(
            learner, self._optimizer(), losses, validate, schedule, settings.seed, checkpoint
        )

    def _optimizer(self) -> torch.optim.Adam:
        rates = self.settings.encoder_settings
        rate = rates.supervised_learning_rate if self.supervised else rates.fewshot_learning_rate
        head = {"params": list(self.learner.head.parameters())}
        return torch.optim.Adam([*self.learner.encoder.parameter_groups(), head], rate, fused=True)

    def _inputs_and_code(self) -> list[object]:
        encoder, head = self.learner.encoder, self.learner.head
        classes = [*type(encoder).__mro__, *type(head).__mro__]
        own = [Path(getfile(kind)) for kind in classes if kind.__module__.startswith("emoshot")]
        shared = [Path(emoshot.__file__).parent / name for name in SHARED_CODE]
        return [self.source.folder, encoder.identity(self.source), *own, *shared, torch.__version__]
