from pydantic import PositiveInt

from cells import cell_settings, write_results
from emoshot.evaluation.exam import Exam
from emoshot.training.cell import Cell
from emoshot.training.episodes import Pool, without_texts
from project import param, run
from runs import corpus


def main(source: str, encoder: str, target: str) -> None:
    """A few more episodes on the source's test rows, before the test on the target."""
    episodes = param("finetune.episodes", PositiveInt)
    cell = Cell(cell_settings(encoder, "proto"), corpus(source))
    seen = cell.test_pool(cell.source)
    # The source's test rows are trained on here, so its score comes from its validation split.
    table = cell.source.table
    rows = table[table["label"].isin(seen.labels) & (table["split"] == "validation")]
    unseen = Pool(f"{source}'s validation split", without_texts(rows, seen.rows))
    exam = Exam(cell, [cell.source, corpus(target)], {source: unseen})
    cell.fit()
    cell.fit_further(seen, episodes)
    write_results(f"finetuned/{encoder}", exam.sit())


if __name__ == "__main__":
    run(main)
