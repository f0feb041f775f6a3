from cells import cell_settings, write_results
from emoshot.evaluation.exam import Exam
from emoshot.training.cell import Cell
from project import run
from runs import corpus


def main(source: str, encoder: str, head: str, target: str) -> None:
    """Test a cell's model on one more corpus. It is trained only if the cache lacks it."""
    cell = Cell(cell_settings(encoder, head), corpus(source))
    exam = Exam(cell, [corpus(target)])
    cell.fit()
    write_results(f"transfer/{target}-{encoder}-{head}", exam.sit())


if __name__ == "__main__":
    run(main)
