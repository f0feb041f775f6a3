from typing import Literal

from pydantic import PositiveFloat

from emoshot.corpora.table import read_table
from emoshot.features.vector_files import read_vectors
from emoshot.features.vectors import VectorTable, save_arrays
from emoshot.fusion.ewe import EweSettings, replace_vectors, tune_vectors
from project import PREPARED, RAW, param, run
from runs import checkpoint_for, corpus, runtime, seeds


def main() -> None:
    """The essays as emotion-enriched word vectors."""
    essays = read_table(PREPARED / "essays" / "table.csv")["text"]
    if param("ewe", Literal["rebuilt", "published"]) == "published":
        table = read_vectors(RAW / "ewe_published")
        table.rescale(param("median_norm", PositiveFloat))
        arrays = table.cut_to(essays)
    else:
        settings, seed, comments = (
            param("rebuild_ewe", EweSettings),
            seeds()[0],
            corpus("goemotions_ekman"),
        )
        checkpoint = checkpoint_for(settings, seed, comments.folder, comments.words_file)
        tuned = tune_vectors(comments, settings, seed, runtime(), checkpoint)
        arrays = VectorTable.load(PREPARED / "vectors").cut_to(essays)
        replace_vectors(arrays, comments.words.words, tuned)
    save_arrays(arrays, PREPARED / "ewe.safetensors")


if __name__ == "__main__":
    run(main)
