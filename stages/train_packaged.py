from pathlib import Path

from embedders import trained, validation_pool
from emoshot.embedder.export import export
from project import run
from runs import corpus

CHOSEN_ON = ["dailydialog", "meld", "tweeteval"]


def main() -> None:
    validation = [
        validation_pool(name, list(corpus(name).tag_set("test")["label"]), ["validation"])
        for name in CHOSEN_ON
    ]
    model = trained("packaged", validation, [*CHOSEN_ON, "goemotions", "empathetic"])
    export(model, Path("src/emoshot/labeling/packaged"))


if __name__ == "__main__":
    run(main)
