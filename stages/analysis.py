import pandas as pd
from pydantic import PositiveInt

from emoshot.corpora.table import read_table, write_table
from emoshot.evaluation.statistics import contrast, tag
from emoshot.storage import write_json
from project import METRICS, PREPARED, RAW, RESULTS, param, run


def main(source: str, target: str) -> None:
    top = param("analysis.nouns", PositiveInt)
    counts = {
        name: tag(RAW / "spacy", list(read_table(PREPARED / "tables" / name / "table.csv")["text"]))
        for name in (source, target)
    }
    found = contrast(counts, top)
    write_json(METRICS / "analysis.json", found)
    for part in ("upos", "exclusive_nouns"):
        rows = [
            (f"{item} ({name})", round(value, 4))
            for name in found
            for item, value in found[name][part].items()
        ]
        write_table(pd.DataFrame(rows, columns=["item", "value"]), RESULTS / f"{part}.csv")


if __name__ == "__main__":
    run(main)
