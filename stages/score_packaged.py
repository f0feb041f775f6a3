from functools import partial

from pydantic import PositiveInt

from emoshot.evaluation.labeling import score_episodes, score_gate
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.phrases import NEUTRAL
from emoshot.training.episodes import Pool
from encoder_scores import score_and_write
from project import param, run
from runs import corpus

CORPORA = ["goemotions", "dailydialog", "meld", "tweeteval", "empathetic"]


def main() -> None:
    shots, draws = param("episodes.shots", PositiveInt), param("gate_draws", PositiveInt)
    gates = {}
    for name in ("dailydialog", "meld"):
        table = corpus(name).table
        emotional = table[(table["split"] == "validation") & (table["label"] != NEUTRAL)]
        test = table[table["split"] == "test"]
        gates[name] = score_gate(packaged_encoder(), Pool(name, emotional), test, shots, draws)
    score = partial(score_episodes, packaged_encoder())
    score_and_write("packaged", score, CORPORA, {"gate": gates})


if __name__ == "__main__":
    run(main)
