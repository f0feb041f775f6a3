"""The settings of this run that are not the papers' own."""

from collections.abc import Iterator
from typing import Any

from emoshot.evaluation.report.markdown import table

PAPERS_CHOICES = {"budget": "paper", "vectors": "fasttext", "ewe": "published"}


def departures(params: dict[str, Any]) -> Iterator[str]:
    rows = [(key, params[key], value) for key, value in PAPERS_CHOICES.items()]
    if params["budget"] != "paper":
        rows += _under_paper_budget(params, "")
    yield "## Settings that differ from the papers'"
    yield "The fixed departures, and their reasons, are in [reproduction](reproduction.md)."
    yield table(
        ["parameter", "here", "the papers'"],
        ([key, _shown(here), _shown(there)] for key, here, there in rows if here != there),
    )


def _under_paper_budget(block: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any, Any]]:
    for key, value in block.items():
        if key == "paper":
            yield from ((prefix + name, block.get(name), there) for name, there in value.items())
        elif isinstance(value, dict):
            yield from _under_paper_budget(value, f"{prefix}{key}.")


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {item}" for key, item in value.items())
    return "no limit" if value is None else str(value)
