import numpy as np
import pandas as pd
import torch
from pydantic import Field

from embedders import WRITTEN, lessons_for, outside_train, trainer, validation_pool
from emoshot.corpora.table import read_table
from emoshot.embedder.nearest import nearest_means
from emoshot.embedder.train import Recipe, train_encoder
from emoshot.errors import InputError
from emoshot.settings import Settings
from emoshot.training.episodes import Episodes, Pool
from encoder_scores import score_and_write
from project import param, run
from runs import corpus

CORPORA = ["goemotions", "dailydialog"]


class UnseenSettings(Settings):
    validation_labels: list[str] = Field(min_length=2)
    left_out: list[str]  # labels, besides those
    encoders: dict[str, Recipe] = Field(min_length=1)


def main() -> None:
    """The paper's rule: no DailyDialog text and no test label, in training or in validation."""
    settings = param("unseen", UnseenSettings)
    tested = set(corpus("goemotions").tag_set("test")["label"])
    if seen := tested - set(settings.left_out):
        raise InputError(f"unseen.left_out must have '{min(seen)}'.")
    if shared := tested.intersection(settings.validation_labels):
        raise InputError(f"unseen.validation_labels: '{min(shared)}' is a test label.")
    validation = validation_pool("goemotions", settings.validation_labels, ["train"])
    left_out = settings.left_out + settings.validation_labels
    # The idioms were written in the light of mistakes on DailyDialog's validation rows.
    held_out = pd.concat([outside_train(CORPORA), read_table(WRITTEN / "idioms.csv")])
    models = [
        train_encoder(recipe, lessons_for(recipe, held_out, left_out), trainer([validation]))
        for recipe in settings.encoders.values()
    ]

    # Not through the classifier, whose constants were chosen with DailyDialog's validation rows.
    @torch.no_grad()
    def score(pool: Pool, episodes: Episodes) -> tuple[dict[str, np.ndarray], dict[str, float]]:
        places = nearest_means(models, pool, episodes).items()
        return {mode: np.take_along_axis(episodes.classes, own, axis=1) for mode, own in places}, {}

    score_and_write("unseen", score, CORPORA, {})


if __name__ == "__main__":
    run(main)
