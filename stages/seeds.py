from dataclasses import replace

from cells import cell_settings
from emoshot.evaluation.exam import Exam
from emoshot.storage import write_json
from emoshot.training.cell import Cell
from project import METRICS, run
from runs import corpus, seeds


def main(source: str, target: str) -> None:
    metrics = {}
    for seed in seeds():
        cell = Cell(replace(cell_settings("transformer", "proto"), seed=seed), corpus(source))
        exam = Exam(cell, [cell.source, corpus(target)])
        cell.fit()
        metrics[str(seed)] = exam.sit().metrics
    write_json(METRICS / "seeds.json", metrics)


if __name__ == "__main__":
    run(main)
