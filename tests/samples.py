"""Messages that the encoder was not trained on. The labels are model-labelled."""

import csv
from pathlib import Path

ROOT = Path(__file__).parents[1]


def columns(path):
    with (ROOT / path).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["text"] for row in rows], [row["label"] for row in rows]


TEXTS, LABELS = columns("examples/examples.csv")
CHAT_TEXTS, CHAT_LABELS = columns("data/demo/chat.csv")
ANGRY = "You people have wasted my entire morning."
WORRIED = "My results were due on Monday, and I'm starting to fear the worst."
RELIEVED = "Oh good, it was only a loose cable."
PLAIN = "The meeting is at 3."
MESSAGES = [ANGRY, WORRIED, RELIEVED, PLAIN]
ANSWERS = ["anger", "worry", "relief", "none"]
