import numpy as np
import torch

from embedders import trained, validation_pool
from emoshot.embedder.nearest import nearest_means
from emoshot.errors import InputError
from emoshot.training.episodes import Episodes, Pool
from encoder_scores import score_and_write
from project import param, run
from runs import corpus


def main() -> None:
    """The paper's rule: no DailyDialog text and no test label, in training or in validation."""
    held_out = param("unseen_validation_labels", list[str])
    tested = set(corpus("goemotions").tag_set("test")["label"])
    if seen := tested.union(held_out) - set(param("embedders.unseen.left_out", list[str])):
        raise InputError(f"embedders.unseen.left_out must have '{min(seen)}'.")
    if shared := tested.intersection(held_out):
        raise InputError(f"unseen_validation_labels: '{min(shared)}' is a test label.")
    corpora = ["goemotions", "dailydialog"]
    model = trained("unseen", [validation_pool("goemotions", held_out, ["train"])], corpora)

    # Not through the classifier, whose constants were chosen with DailyDialog's validation rows.
    @torch.no_grad()
    def score(pool: Pool, episodes: Episodes) -> tuple[dict[str, np.ndarray], dict[str, float]]:
        places = nearest_means(model, pool, episodes).items()
        return {mode: np.take_along_axis(episodes.classes, own, axis=1) for mode, own in places}, {}

    score_and_write("unseen", score, corpora, {})


if __name__ == "__main__":
    run(main)
