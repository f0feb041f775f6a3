"""Pools of labelled rows, and episodes drawn from them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from pydantic import Field, NonNegativeInt, PositiveInt

from emoshot.corpora.table import text_key
from emoshot.errors import InputError
from emoshot.settings import Settings


class Protocol(Settings):
    way: int = Field(ge=2)
    shots: PositiveInt
    queries: PositiveInt  # per class
    validation: PositiveInt  # episodes
    test: PositiveInt
    audit: PositiveInt
    seed: NonNegativeInt


@dataclass(frozen=True)
class Episodes:
    classes: np.ndarray  # (episodes, way): places in the pool's labels
    support: np.ndarray  # (episodes, way, shots): places in the pool's rows
    query: np.ndarray  # (episodes, queries): places in the pool's rows
    truth: np.ndarray  # (episodes, queries): places in `classes`

    def __len__(self) -> int:
        return len(self.classes)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(*(array[part] for array in vars(self).values()))


class Pool:
    def __init__(self, name: str, rows: pd.DataFrame) -> None:
        self.name = name
        self.rows = rows
        self.label_ids, labels = pd.factorize(rows["label"], sort=True)
        self.labels: list[str] = list(labels)
        self.members = [np.flatnonzero(self.label_ids == label) for label in range(len(labels))]
        self.text_ids = pd.factorize(rows["text"].map(text_key))[0]
        groups = pd.factorize(rows["group"])[0] + len(rows)
        # A row's unit is its conversation, or else its text: what counts as one observation.
        self.units = np.where(rows["group"] == "", self.text_ids, groups)

    def sample(
        self, count: int, way: int, shots: int, queries: int, rng: np.random.Generator
    ) -> Episodes:
        """Support and queries never share a text or a group."""
        self.require(way, shots, queries)
        drawn = [self._draw(way, shots, queries, rng) for _ in range(count)]
        classes, support, query = (np.array(part) for part in zip(*drawn, strict=True))
        truth = np.tile(np.repeat(np.arange(way), queries), (count, 1))
        return Episodes(classes, support, query, truth)

    def require(self, way: int, shots: int, queries: int) -> None:
        if way > len(self.labels):
            raise InputError(
                f"episodes.way: {way} is more than the {len(self.labels)} labels of {self.name}."
            )
        for label, members in enumerate(self.members):
            if len(members) < shots + queries:
                raise self._too_few(label, shots, queries, f"{len(members)} rows")

    def _draw(
        self, way: int, shots: int, queries: int, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        classes = np.sort(rng.choice(len(self.labels), way, replace=False))
        support = np.array([rng.choice(self.members[c], shots, replace=False) for c in classes])
        taken = np.zeros(2 * len(self.rows), dtype=bool)
        taken[self.text_ids[support]] = taken[self.units[support]] = True
        query = []
        for label in classes:
            members = self.members[label]
            free = members[~(taken[self.text_ids[members]] | taken[self.units[members]])]
            if len(free) < queries:
                left = f"{len(free)} rows that share no text or group with the support"
                raise self._too_few(label, shots, queries, left)
            query.append(rng.choice(free, queries, replace=False))
        return classes, support, np.concatenate(query)

    def _too_few(self, label: int, shots: int, queries: int, has: str) -> InputError:
        return InputError(
            f"episodes.shots ({shots}) plus episodes.queries ({queries}) is too many: "
            f"'{self.labels[label]}' in {self.name} has only {has}."
        )


def capped(rows: pd.DataFrame, per_label: int | None) -> pd.DataFrame:
    """At most `per_label` rows of each label: always the same ones."""
    if per_label is None:
        return rows
    shuffled = rows.iloc[np.random.default_rng(0).permutation(len(rows))]
    return shuffled.groupby("label").head(per_label).sort_index()


def without_texts(rows: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    return rows[~rows["text"].map(text_key).isin(set(others["text"].map(text_key)))]


def batches(rows: np.ndarray, size: int, rng: np.random.Generator) -> list[np.ndarray]:
    return np.split(rng.permutation(rows), range(size, len(rows), size))
