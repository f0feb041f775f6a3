"""Read a corpus, give its rows their tag sets, and count them."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, Literal, Self

import pandas as pd
from pydantic import Field, PositiveInt, field_validator, model_validator

from emoshot.corpora import readers
from emoshot.corpora.table import Row
from emoshot.errors import InputError
from emoshot.settings import Settings

Split = Literal["train", "validation", "test"]


class TagSet(Settings):
    labels: list[str] = Field(min_length=2)
    splits: list[Split] = ["train", "validation", "test"]


class CorpusSettings(Settings):
    reader: str = "own_file"
    path: Path
    options: dict[Literal["text_column", "label_column", "sheet", "encoding", "format"], str] = {}
    rename: dict[str, str] = {}
    tag_sets: dict[Split, TagSet] = {}
    episodes: dict[Literal["way", "queries"], PositiveInt] = {}

    @field_validator("reader")
    @classmethod
    def _reader_exists(cls, reader: str) -> str:
        known = [module.name for module in iter_modules(readers.__path__)]
        if reader not in known:
            raise ValueError(f"'{reader}' is not one of {', '.join(known)}")
        return reader

    @model_validator(mode="after")
    def _test_labels_are_unseen(self) -> Self:
        tested = set(self.tag_sets["test"].labels) if "test" in self.tag_sets else set()
        for name, tag_set in self.tag_sets.items():
            if name != "test" and (shared := tested & set(tag_set.labels)):
                raise ValueError(f"the test and {name} tag sets share {', '.join(sorted(shared))}")
        return self


def prepare(name: str, settings: CorpusSettings) -> tuple[pd.DataFrame, dict[str, Any]]:
    reader = import_module(f"{readers.__name__}.{settings.reader}")
    rows, as_published = reader.read(settings.path, **settings.options)
    table = pd.DataFrame(rows, columns=list(Row._fields))
    # The file may spell a label as `Joy` where the parameters say `joy`.
    named = [label for tag_set in settings.tag_sets.values() for label in tag_set.labels]
    spellings = {label.casefold(): label for label in [*named, *settings.rename]}
    table["label"] = table["label"].map(lambda label: spellings.get(label.casefold(), label))
    _require_labels(table, list(settings.rename), f"{name}.rename")
    table["label"] = table["label"].replace(settings.rename)
    table["tag_set"] = ""
    for role, tag_set in settings.tag_sets.items():
        _require_labels(table, tag_set.labels, f"{name}.tag_sets.{role}")
        chosen = table["label"].isin(tag_set.labels) & table["split"].isin(tag_set.splits)
        if (table["tag_set"][chosen] != "").any():
            raise InputError(
                f"{name}.tag_sets.{role} takes rows that another tag set has: "
                "give the two different labels or different splits."
            )
        table.loc[chosen, "tag_set"] = role
        _require_labels(table[chosen], tag_set.labels, f"{name}.tag_sets.{role}.splits")
    counts = {
        "as_published": as_published,
        "splits": _count(table, "split"),
        "tag_sets": _count(table, "tag_set"),
    }
    return table, counts


def _require_labels(table: pd.DataFrame, labels: list[str], parameter: str) -> None:
    present = sorted(set(table["label"]))
    if absent := [label for label in labels if label not in present]:
        raise InputError(
            f"{parameter}: no row has the label '{absent[0]}'. Found: {', '.join(present)}."
        )


def _count(table: pd.DataFrame, column: str) -> dict[str, Any]:
    return {
        str(part): {"rows": len(rows), "labels": rows.groupby("label").size().to_dict()}
        for part, rows in table.groupby(column)
        if part
    }
