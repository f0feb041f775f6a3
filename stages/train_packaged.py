from pathlib import Path

import pandas as pd
import torch
from torch import Tensor

from embedders import lessons_for, outside_train, trainer, validation_pool
from emoshot.embedder.distil import Distillation, distil, transfer_texts
from emoshot.embedder.export import export
from emoshot.embedder.optimise import Trainer
from emoshot.embedder.train import Recipe, train_encoder
from emoshot.settings import Settings
from project import param, run
from runs import corpus

CHOSEN_ON = ["dailydialog", "meld", "tweeteval"]


class PackagedSettings(Settings):
    teacher: Recipe
    adviser: Recipe
    student: Distillation


def opinions(recipe: Recipe, held_out: pd.DataFrame, training: Trainer) -> dict[str, Tensor]:
    """The adviser's vector for each text of its lessons."""
    lessons = lessons_for(recipe, held_out)
    adviser = train_encoder(recipe, lessons, training)
    texts = sorted({text for lesson in lessons.values() for text in lesson.texts})
    with torch.no_grad(), training.runtime.mixed_precision():
        return dict(zip(texts, adviser.encode_all(texts), strict=True))


def main() -> None:
    settings = param("packaged", PackagedSettings)
    validation = [
        validation_pool(name, list(corpus(name).tag_set("test")["label"]), ["validation"])
        for name in CHOSEN_ON
    ]
    training = trainer(validation)
    held_out = outside_train([*CHOSEN_ON, "goemotions", "empathetic"])
    lessons = lessons_for(settings.teacher, held_out)
    teacher = train_encoder(settings.teacher, lessons, training)
    texts = transfer_texts(lessons, sorted(teacher.tokenizer.get_vocab()))
    advice = opinions(settings.adviser, held_out, training)
    student = distil(teacher, texts, advice, settings.student, training)
    export(student, Path("src/emoshot/labeling/packaged"))


if __name__ == "__main__":
    run(main)
