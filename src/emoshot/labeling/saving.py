"""A fitted classifier as a JSON file, which can run no code when it is read."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from emoshot.errors import InputError
from emoshot.labeling.examples import Examples
from emoshot.labeling.gate import Gate
from emoshot.labeling.prototypes import Scorer
from emoshot.labeling.rule import Rule

FORMAT = "emoshot-classifier"
VERSION = 1


class Saved(NamedTuple):
    encoder: str
    settings: dict[str, bool]
    examples: Examples
    rule: Rule


def to_json(saved: Saved, with_examples: bool) -> str:
    examples, rule = saved.examples, saved.rule
    pairs = zip(examples.texts, examples.truth.tolist(), strict=True) if with_examples else ()
    content = {
        "format": FORMAT,
        "version": VERSION,
        "encoder": saved.encoder,
        "settings": saved.settings,
        "classes": examples.classes,
        "examples": list(pairs),
        **{name: array.tolist() for part in rule for name, array in part._asdict().items()},
    }
    return json.dumps(content)


def load(path: str | Path, encoder: str, width: int) -> Saved:
    try:
        content = json.loads(Path(path).read_bytes())
        is_newer = content["format"] == FORMAT and content["version"] > VERSION
        fitted_with = str(content["encoder"])
        if not is_newer and fitted_with == encoder:
            return _parse(content, width)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    except (ValueError, KeyError, TypeError, IndexError, RecursionError) as error:
        raise InputError(f"{path}: this is not a saved emoshot model, or it is damaged") from error
    if is_newer:
        raise InputError(f"{path}: a newer emoshot saved this model: upgrade to read it")
    raise InputError(
        f"{path}: the model was fitted with the encoder {fitted_with}, not {encoder}: "
        "load it with that encoder, or fit it again"
    )


def _parse(content: dict[str, Any], width: int) -> Saved:
    classes = list(content["classes"])

    def array(name: str, *shape: int) -> np.ndarray:
        values = np.array(content[name], dtype=np.float64)
        if values.shape != shape or not np.isfinite(values).all():
            raise ValueError(f"{name} does not fit the classes and the encoder")
        return values

    count = len(classes)
    logits = Scorer(array("weights", count, width), array("biases", count))
    rivals = array("rivals", len(content["rivals"]), width)
    gate = Gate(array("directions", count, width), rivals, array("thresholds", count))
    texts = [str(text) for text, _ in content["examples"]]
    truth = np.arange(len(classes))[[label for _, label in content["examples"]]]
    return Saved(
        str(content["encoder"]),
        {name: bool(content["settings"][name]) for name in ("always_choose", "use_names")},
        Examples(classes, texts, truth, np.arange(len(texts))),
        Rule(logits, gate),
    )
