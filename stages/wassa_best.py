import pandas as pd

from emoshot.corpora.table import read_table
from emoshot.fusion.probe import ProbeSettings, probe
from emoshot.fusion.summary import submission, summarise
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.landmarks import Landmarks
from emoshot.storage import write_json, write_text
from project import METRICS, PREPARED, RESULTS, param, run

# Our name for each score, and the split that it is taken on.
SPLITS = {"validation": "train", "dev": "validation", "test": "test"}


def main() -> None:
    settings = param("wassa_best", ProbeSettings)
    table = read_table(PREPARED / "tables" / "wassa" / "table.csv")
    truth, labels = pd.factorize(table["label"], sort=True)
    predicted = probe(table, truth, Landmarks(packaged_encoder()), settings)
    rows = {name: table["split"] == split for name, split in SPLITS.items()}
    runs = {0: {name: predicted[own] for name, own in rows.items()}}  # no seed plays a part
    summary = summarise(runs, {name: truth[own] for name, own in rows.items()}, len(labels))
    lines = submission(runs, summary, list(labels))
    write_text(RESULTS / "wassa" / "best" / "predictions_EMO.tsv", lines)
    write_json(METRICS / "wassa" / "best.json", summary)


if __name__ == "__main__":
    run(main)
