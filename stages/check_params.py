"""Refuse a misspelt or impossible parameter by name, before any other stage starts."""

from pkgutil import iter_modules
from typing import Any, Literal

from pydantic import PositiveFloat, PositiveInt

from as_released import AsReleased
from cells import encoder_settings
from emoshot import encoders, heads
from emoshot.corpora.prepare import CorpusSettings
from emoshot.corpora.sources import Source
from emoshot.errors import InputError
from emoshot.fusion.ewe import EweSettings
from emoshot.fusion.model import FusionSettings
from emoshot.heads.base import head_type
from emoshot.settings import Settings
from emoshot.storage import read_json
from emoshot.training.cell import Schedule
from emoshot.training.episodes import Protocol
from emoshot.training.runtime import Precision
from project import METRICS, block, checked, load, param, run
from runs import seeds
from train_packaged import PackagedSettings
from unseen import UnseenSettings
from wassa_best import BestSettings

Regime = Literal["fewshot", "supervised", "fewshot_pretrained", "supervised_pretrained"]


class Grid(Settings):
    source: str
    target: str
    fewshot_heads: list[str]
    supervised_sources: list[str]
    supervised_encoders: list[str]
    checkpoint_sources: list[str]


class Finetune(Settings):
    encoders: list[str]
    episodes: PositiveInt


class Params(Settings):
    budget: Literal["cpu", "paper"]
    vectors: str
    ewe: Literal["rebuilt", "published"]
    seeds: list[int]
    precision: Precision
    median_norm: PositiveFloat
    episodes: Protocol
    grid: Grid
    corpora: dict[Literal["sources", "targets", "others"], dict[str, CorpusSettings]]
    encoders: dict[str, dict[str, Any]]
    checkpoints: dict[str, dict[str, Any]]
    tuning: dict[str, Any]
    heads: dict[str, dict[str, Any]]
    schedules: dict[Regime, dict[str, Any]]
    as_released: AsReleased
    finetune: Finetune
    analysis: dict[Literal["nouns"], PositiveInt]
    rebuild_ewe: EweSettings
    wassa: FusionSettings
    wassa_best: BestSettings
    packaged: PackagedSettings
    unseen: UnseenSettings
    gate_draws: PositiveInt
    report: dict[Literal["resamples"], PositiveInt]


def main() -> None:
    params = checked(Params, {key: block(key) for key in load()}, "")
    sources = checked(dict[str, Source], load("sources.yaml"), "")
    corpora = {name: corpus for role in params.corpora.values() for name, corpus in role.items()}
    if len(corpora) < sum(map(len, params.corpora.values())) or "validation" in corpora:
        raise InputError("corpora: each corpus needs a name of its own, other than 'validation'.")
    grid, trainable = params.grid, params.corpora["sources"]
    for key, names, known in [
        ("vectors", [params.vectors], sources),
        ("encoders", params.encoders, _modules(encoders)),
        ("heads", params.heads, _modules(heads)),
        ("grid.source", [grid.source], trainable),
        ("grid.target", [grid.target], corpora),
        ("grid.fewshot_heads", grid.fewshot_heads, params.heads),
        ("grid.supervised_sources", grid.supervised_sources, corpora),
        ("grid.supervised_encoders", grid.supervised_encoders, params.encoders),
        ("grid.checkpoint_sources", grid.checkpoint_sources, trainable),
        ("finetune.encoders", params.finetune.encoders, params.encoders),
    ]:
        if unknown := [name for name in names if name not in known]:
            raise InputError(f"{key}: '{unknown[0]}' is not one of {', '.join(known)}.")
    if shared := params.encoders.keys() & params.checkpoints.keys():
        raise InputError(f"checkpoints.{shared.pop()}: an encoder already has this name.")
    seeds()
    for encoder in [*params.encoders, *params.checkpoints]:
        encoder_settings(encoder)
    for head in params.heads:
        param(f"heads.{head}", head_type(head).settings_type)
    for regime in params.schedules:
        param(f"schedules.{regime}", Schedule)
    for name, corpus in corpora.items():
        _check_episodes(name, corpus, params.episodes.model_copy(update=corpus.episodes))


def _modules(package: Any) -> list[str]:
    return [module.name for module in iter_modules(package.__path__)]


def _check_episodes(name: str, corpus: CorpusSettings, protocol: Protocol) -> None:
    """Public corpora never change, so their recorded counts can be trusted before a download."""
    recorded = METRICS / "corpora.json"
    known = corpus.reader != "own_file" and recorded.exists()
    splits = read_json(recorded).get(name, {}).get("splits", {}) if known else {}
    for role, tag_set in corpus.tag_sets.items():
        if len(tag_set.labels) < protocol.way:
            raise InputError(
                f"episodes.way: {protocol.way} is more than the {len(tag_set.labels)} labels of "
                f"{name}'s {role} tag set. A corpus may set its own, under `episodes`."
            )
        for label in tag_set.labels:
            rows = sum(splits[s]["labels"].get(label, 0) for s in tag_set.splits if s in splits)
            if 0 < rows < protocol.shots + protocol.queries:
                raise InputError(
                    f"episodes.shots ({protocol.shots}) plus episodes.queries ({protocol.queries}) "
                    f"is too many: '{label}' in {name}'s {role} rows has only {rows}."
                )


if __name__ == "__main__":
    run(main)
