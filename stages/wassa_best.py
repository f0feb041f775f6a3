import numpy as np
import pandas as pd
import torch
from pydantic import Field

from embedders import lessons_for, trainer
from emoshot.embedder.train import Recipe, train_encoder
from emoshot.fusion.experiment import split_essays
from emoshot.fusion.probe import ProbeSettings, probe
from emoshot.fusion.summary import submission, summarise
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.landmarks import Landmarks
from emoshot.settings import Settings
from emoshot.storage import write_json, write_text
from emoshot.tables import clean_text
from emoshot.training.episodes import Pool
from project import METRICS, RESULTS, param, run
from runs import corpus, seeds

SCORED = ("validation", "dev", "test")


class BestSettings(Settings):
    validation_percent: int = Field(gt=0, lt=100)
    probe: ProbeSettings
    roberta: Recipe


def roberta_chances(
    recipe: Recipe, splits: dict[str, pd.DataFrame], scored: tuple[str, ...]
) -> dict[str, np.ndarray]:
    """For each scored split, (essays, labels): from a RoBERTa tuned on the train essays."""
    lessons = lessons_for(recipe, pd.concat(splits[name] for name in SCORED))
    validation = Pool("validation essays", splits["validation"].assign(group=""))
    model = train_encoder(recipe, lessons, trainer([validation]))
    with torch.no_grad():
        labels = model.label_vectors(validation.labels).cpu()
        texts = {name: list(splits[name]["text"].map(clean_text)) for name in scored}
        cosines = {name: model.encode_all(own) @ labels.T for name, own in texts.items()}
    return {name: (own / recipe.temperature).softmax(1).numpy() for name, own in cosines.items()}


def main() -> None:
    settings, table = param("wassa_best", BestSettings), corpus("wassa").table
    truth, labels = pd.factorize(table["label"], sort=True)
    splits = split_essays(table, settings.validation_percent)
    tuned = roberta_chances(settings.roberta, splits, SCORED)
    probed = probe(table, truth, Landmarks(packaged_encoder()), settings.probe)
    rows = {name: splits[name].index.to_numpy() for name in SCORED}
    runs = {seeds()[0]: {name: (tuned[name] + probed[rows[name]]).argmax(1) for name in SCORED}}
    summary = summarise(runs, {name: truth[own] for name, own in rows.items()}, len(labels))
    lines = submission(runs, summary, list(labels))
    write_text(RESULTS / "wassa" / "best" / "predictions_EMO.tsv", lines)
    write_json(METRICS / "wassa" / "best.json", summary)


if __name__ == "__main__":
    run(main)
