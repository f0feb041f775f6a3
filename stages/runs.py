"""What every training stage needs: corpora, seeds, a device and a place for checkpoints."""

import sys
from pathlib import Path
from typing import Annotated

import torch
from pydantic import Field, NonNegativeInt

from emoshot.features.corpus import Corpus
from emoshot.storage import fingerprint
from emoshot.training.runtime import Precision, Runtime
from project import CACHE, PREPARED, param


def corpus(name: str) -> Corpus:
    words = PREPARED / "words" / f"{name}.safetensors"
    return Corpus(name, PREPARED / "tables" / name, words, CACHE)


def seeds() -> list[int]:
    return param("seeds", Annotated[list[NonNegativeInt], Field(min_length=1)])


def runtime() -> Runtime:
    return Runtime.choose(param("precision", Precision))


def checkpoint_for(*inputs: object) -> Path:
    """Keyed by `inputs`, the runtime, and all of our code that this stage has imported."""
    modules = sorted(name for name in sys.modules if name.startswith("emoshot."))
    code = [Path(str(sys.modules[name].__file__)) for name in modules]
    key = fingerprint(*inputs, *code, runtime(), torch.__version__)
    return CACHE / "checkpoints" / f"{key}.safetensors"
