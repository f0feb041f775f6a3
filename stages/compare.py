"""Not a stage: prints the paired difference between two cells, or one cell at two commits."""

import io

import dvc.api
from dvc.exceptions import DvcException
from pydantic import PositiveInt

from emoshot.errors import InputError
from emoshot.evaluation.intervals import paired_difference
from emoshot.evaluation.predictions import Predictions, load_predictions
from project import RESULTS, param, run


def predictions_of(cell: str) -> dict[str, Predictions]:
    name, _, revision = cell.partition("@")
    path = RESULTS / "predictions" / f"{name.removeprefix('metrics/').removesuffix('.json')}.npz"
    try:
        content = dvc.api.read(path.as_posix(), rev=revision or None, mode="rb")
    except (OSError, DvcException) as error:
        raise InputError(
            f"No predictions for {cell} ({error}). "
            "Name a cell as its metrics file does: fewshot/goemotions-cnn-proto."
        ) from error
    return load_predictions(io.BytesIO(content))


def main(first: str, second: str) -> None:
    """Each is a cell, as in fewshot/goemotions-cnn-proto, or CELL@COMMIT, or CELL@EXPERIMENT."""
    before, after = predictions_of(first), predictions_of(second)
    print(f"{second} minus {first}, in points of accuracy, with a 95% interval over texts:")
    for corpus in filter(after.__contains__, before):
        try:
            difference = paired_difference(
                before[corpus], after[corpus], param("report.resamples", PositiveInt)
            )
        except InputError as error:
            print(f"  {corpus:<18}not comparable: {error}")
            continue
        value, low, high = (100 * part for part in difference)
        verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
        print(f"  {corpus:<18}{value:+6.1f}  ({low:+.1f} to {high:+.1f})  {verdict}")


if __name__ == "__main__":
    run(main)
