"""What every stage shares: paths, params.yaml, and how a stage is called."""

import inspect
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from emoshot.errors import InputError

RAW = Path("data/raw")
PREPARED = Path("data/prepared")
METRICS = Path("metrics")
RESULTS = Path("results")
CACHE = Path(".cache")


@cache
def load(file: str = "params.yaml") -> dict[str, Any]:
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))


def block(key: str, file: str = "params.yaml") -> Any:
    """The value at a dotted key, with its `paper` entries applied under that budget."""
    value: Any = load(file)
    for part in key.split("."):
        if not isinstance(value, dict) or part not in value:
            raise InputError(f"{file} has no {key}.")
        value = value[part]
    if isinstance(value, dict) and "paper" in value:
        usual = {name: item for name, item in value.items() if name != "paper"}
        return usual | value["paper"] if load()["budget"] == "paper" else usual
    return value


def checked(kind: Any, value: Any, key: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            reason = "no such parameter" if fault["type"] == "extra_forbidden" else fault["msg"]
            faults.append(f"{'.'.join(map(str, (key, *fault['loc']))).lstrip('.')}: {reason}")
        raise InputError("; ".join(faults)) from None


def param(key: str, kind: Any, file: str = "params.yaml") -> Any:
    return checked(kind, block(key, file), key)


def run(main: Callable[..., None]) -> None:
    """Call `main` with the command line's arguments, and show a user's fault as one message."""
    parser = ArgumentParser(description=main.__doc__)
    for name, parameter in inspect.signature(main).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            parser.add_argument(f"--{name.replace('_', '-')}", default=parameter.default)
        else:
            parser.add_argument(name)
    try:
        main(**vars(parser.parse_args()))
    except InputError as error:
        sys.exit(f"error: {error}")
