"""From params.yaml to a cell, and from its results to files."""

from emoshot.encoders.base import EncoderSettings, encoder_type
from emoshot.evaluation.exam import Results
from emoshot.evaluation.predictions import save_predictions
from emoshot.heads.base import head_type
from emoshot.storage import write_json, write_text
from emoshot.training.cell import CellSettings, Schedule
from emoshot.training.episodes import Protocol
from emoshot.training.loop import Curve
from project import METRICS, RESULTS, block, checked, param
from runs import runtime, seeds


def encoder_settings(encoder: str) -> tuple[str, EncoderSettings]:
    """The encoder's module, and its settings."""
    if encoder in block("checkpoints"):
        key = f"checkpoints.{encoder}"
        values = block("tuning") | param(key, dict)
        return "pretrained", checked(encoder_type("pretrained").settings_type, values, key)
    return encoder, param(f"encoders.{encoder}", encoder_type(encoder).settings_type)


def cell_settings(encoder: str, head: str) -> CellSettings:
    module, settings = encoder_settings(encoder)
    regime = "supervised" if head_type(head).supervised else "fewshot"
    schedule = f"{regime}_pretrained" if module == "pretrained" else regime
    return CellSettings(
        encoder=module,
        encoder_settings=settings,
        head=head,
        head_settings=param(f"heads.{head}", head_type(head).settings_type),
        schedule=param(f"schedules.{schedule}", Schedule),
        protocol=param("episodes", Protocol),
        seed=seeds()[0],
        runtime=runtime(),
    )


def write_results(name: str, results: Results) -> None:
    save_predictions(results.predictions, RESULTS / "predictions" / f"{name}.npz")
    write_json(METRICS / f"{name}.json", results.metrics)


def write_curve(name: str, curve: Curve) -> None:
    lines = [f"{entry['epoch']},{entry['loss']:.4f},{entry['validation']:.4f}\n" for entry in curve]
    write_text(RESULTS / "curves" / f"{name}.csv", "".join(["epoch,loss,validation\n", *lines]))
