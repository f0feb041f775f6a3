from dataclasses import replace

from pydantic import PositiveFloat, PositiveInt

from cells import cell_settings
from emoshot.evaluation.exam import Exam
from emoshot.settings import Settings
from emoshot.storage import write_json
from emoshot.training.cell import Cell
from project import METRICS, param, run
from runs import corpus


class AsReleased(Settings):
    episodes: PositiveInt
    learning_rate: PositiveFloat


def main(source: str, target: str) -> None:
    """Train the leaking encoder. It gets an audit and no scores."""
    own, sound = param("as_released", AsReleased), cell_settings("transformer", "proto")
    rate = {"fewshot_learning_rate": own.learning_rate}
    schedule = {"epochs": 1, "episodes": own.episodes, "queries": sound.protocol.queries}
    settings = replace(
        sound,
        encoder="transformer_as_released",
        encoder_settings=sound.encoder_settings.model_copy(update=rate),
        schedule=sound.schedule.model_copy(update=schedule),
    )
    cell = Cell(settings, corpus(source))
    exam = Exam(cell, [cell.source, corpus(target)])
    cell.fit()
    write_json(METRICS / "as_released.json", {name: exam.audit(name) for name in (source, target)})


if __name__ == "__main__":
    run(main)
