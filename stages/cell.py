from cells import cell_settings, write_curve, write_results
from emoshot.evaluation.exam import Exam
from emoshot.training.cell import Cell
from project import run
from runs import corpus


def main(source: str, encoder: str, head: str, target: str, name: str) -> None:
    """Train on `source`; audit; test on `source` and `target`."""
    cell = Cell(cell_settings(encoder, head), corpus(source))
    exam = Exam(cell, [cell.source, corpus(target)])
    curve = cell.fit()
    write_results(name, exam.sit())
    write_curve(name, curve)


if __name__ == "__main__":
    run(main)
