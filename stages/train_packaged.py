from pathlib import Path

from embedders import lessons_for, outside_train, trainer, validation_pool
from emoshot.embedder.export import export
from emoshot.embedder.train import Recipe, train_encoder
from project import param, run
from runs import corpus

CHOSEN_ON = ["dailydialog", "meld", "tweeteval"]


def main() -> None:
    validation = [
        validation_pool(name, list(corpus(name).tag_set("test")["label"]), ["validation"])
        for name in CHOSEN_ON
    ]
    recipe = param("embedders.packaged", Recipe)
    lessons = lessons_for(recipe, outside_train([*CHOSEN_ON, "goemotions", "empathetic"]))
    model = train_encoder(recipe, lessons, trainer(validation))
    export(model, Path("src/emoshot/labeling/packaged"))


if __name__ == "__main__":
    run(main)
