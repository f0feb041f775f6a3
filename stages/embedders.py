"""From params.yaml to a trained sentence encoder."""

from pathlib import Path

import pandas as pd

from emoshot.corpora.table import read_table
from emoshot.embedder.lessons import grouped, lesson, readability_rows
from emoshot.embedder.model import SentenceEncoder
from emoshot.embedder.train import Recipe, train_encoder
from emoshot.errors import InputError
from emoshot.labeling.phrases import NEUTRAL
from emoshot.storage import read_json
from emoshot.training.episodes import Pool, capped, without_texts
from project import CACHE, param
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


def trained(name: str, validation: list[Pool], scored_on: list[str]) -> SentenceEncoder:
    """No text that the corpora `scored_on` hold outside their train splits is trained on."""
    recipe = param(f"embedders.{name}", Recipe)
    tables = pd.concat(corpus(scored).table for scored in scored_on)
    held_out = tables[tables["split"] != "train"]
    synonyms = read_json(WRITTEN / "names.json")
    if unknown := set(recipe.left_out) - set(synonyms):
        raise InputError(f"embedders.{name}.left_out: there is no label '{unknown.pop()}'.")
    lessons = {}
    for source in recipe.lessons:
        rows = without_texts(training_rows(source), held_out)
        lessons[source] = lesson(rows[~rows["label"].isin(recipe.left_out)], synonyms)
    return train_encoder(recipe, lessons, validation, seeds()[0], runtime(), CACHE / "checkpoints")
