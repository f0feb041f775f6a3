"""From params.yaml to what a sentence encoder is trained with."""

from collections.abc import Collection
from pathlib import Path

import pandas as pd

from emoshot.corpora.table import read_table
from emoshot.embedder.lessons import Lesson, grouped, lesson, readability_rows
from emoshot.embedder.optimise import Trainer
from emoshot.embedder.train import Recipe
from emoshot.errors import InputError
from emoshot.labeling.phrases import NEUTRAL
from emoshot.storage import read_json
from emoshot.training.episodes import Pool, capped, without_texts
from project import CACHE
from runs import corpus, runtime, seeds

WRITTEN = Path("data/written")
STYLES = "accounts banter conversation encounters idioms microblog posts work"


def training_rows(name: str) -> pd.DataFrame:
    """A corpus's train split, or one of the lessons made from the messages that we wrote."""
    if name == "requests":
        return read_table(WRITTEN / "requests.csv")
    if name == "written":
        styles = [read_table(WRITTEN / f"{style}.csv") for style in STYLES.split()]
        return pd.concat([*styles, training_rows("requests").assign(label=NEUTRAL)])
    if name == "readability":
        english = pd.concat(map(training_rows, ("families", "goemotions_ekman")))
        return readability_rows(read_table(WRITTEN / "other_languages.csv"), english)
    if groups := read_json(WRITTEN / "groups.json").get(name):
        return grouped(training_rows("written"), groups)
    return corpus(name).table.query("split == 'train'")


def validation_pool(name: str, labels: list[str], splits: list[str]) -> Pool:
    table = corpus(name).table
    rows = table[table["label"].isin(labels) & table["split"].isin(splits)]
    return Pool(f"{name}'s validation rows", capped(rows, 100))


def outside_train(corpora: list[str]) -> pd.DataFrame:
    return pd.concat(corpus(name).table for name in corpora).query("split != 'train'")


def lessons_for(
    recipe: Recipe, held_out: pd.DataFrame, left_out: Collection[str] = ()
) -> dict[str, Lesson]:
    """Without the texts of the rows `held_out`, or the labels `left_out`."""
    synonyms = read_json(WRITTEN / "names.json")
    if unknown := set(left_out) - set(synonyms):
        raise InputError(f"There is no label '{min(unknown)}' to leave out.")
    lessons = {}
    for source in recipe.lessons:
        rows = without_texts(training_rows(source), held_out)
        lessons[source] = lesson(rows[~rows["label"].isin(left_out)], synonyms)
    return lessons


def trainer(validation: list[Pool]) -> Trainer:
    return Trainer(validation, seeds()[0], runtime(), CACHE / "checkpoints")
