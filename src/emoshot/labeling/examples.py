"""A user's examples and label names, checked, and put in an order that depends on nothing else."""

import hashlib
import math
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from emoshot.errors import InputError
from emoshot.tables import MAX_CELL_LENGTH, clean_text, label_key, unify_labels

Label = str | int | float | bool
MAX_LABELS = 1000


class Examples(NamedTuple):
    classes: list[Label]  # sorted
    texts: list[str]  # cleaned
    truth: np.ndarray  # (texts,): places in `classes`
    places: np.ndarray  # (texts,): where each stood in the user's list


def arrange(texts: Iterable[Any], labels: Iterable[Any], names: Iterable[Any]) -> Examples:
    cleaned, given, named = as_texts(texts), _as_list(labels, "labels"), _as_list(names, "names")
    if len(cleaned) != len(given):
        raise InputError(f"there are {len(cleaned)} texts but {len(given)} labels")
    for place, (text, label) in enumerate(zip(cleaned, given, strict=True)):
        if not text or _is_missing(label):
            raise InputError(f"example {place} (from 0) has no {'label' if text else 'text'}")
    if any(map(_is_missing, named)):
        raise InputError("a label's name is empty")
    # Where a name and the examples spell a label differently, the name's spelling is kept.
    spellings = {
        label_key(label): label
        for group in (given, named)
        for label in _as_given([label for label in group if isinstance(label, str)])
    }
    given, named = (
        [spellings[label_key(label)] if isinstance(label, str) else label for label in group]
        for group in (given, named)
    )
    classes = sorted({*given, *named}, key=lambda label: (isinstance(label, str), label))
    if not classes:
        raise InputError("there are no labels: give examples, names or both")
    if len(classes) > MAX_LABELS:
        raise InputError(
            f"there are {len(classes):,} labels, and the limit is {MAX_LABELS:,}: "
            "check that the label column is the right one"
        )
    ids = {label: place for place, label in enumerate(classes)}
    # By hash and not by spelling, so that any run of rows is a fair sample.
    order = sorted(range(len(given)), key=lambda i: (text_hash(cleaned[i]), ids[given[i]]))
    truth = np.array([ids[given[place]] for place in order], dtype=int)
    return Examples(classes, [cleaned[i] for i in order], truth, np.array(order, dtype=int))


def text_hash(text: str) -> bytes:
    return hashlib.blake2b(text.casefold().encode(), digest_size=12).digest() + text[:8].encode()


def as_texts(texts: Iterable[Any]) -> list[str]:
    """Cleaned strings, with "" for a missing one."""
    strings = ["" if _is_missing(text) else str(text) for text in _as_list(texts, "texts")]
    for place, text in enumerate(strings):
        if len(text) > MAX_CELL_LENGTH:
            raise InputError(f"text {place} (from 0) is over {MAX_CELL_LENGTH:,} characters long")
    return [clean_text(text) for text in strings]


def _as_given(labels: list[str]) -> list[str]:
    """One spelling for each label; one that is always spelt alike stays exactly as it is."""
    distinct = {label: label_key(label) for label in set(labels)}
    is_consistent = len(set(distinct.values())) == len(distinct)
    return labels if is_consistent else unify_labels(labels)


def _as_list(values: Iterable[Any], name: str) -> list[Any]:
    if isinstance(values, str | bytes) or getattr(values, "ndim", 1) != 1:
        raise InputError(f"{name} must be a list, or one column of a table")
    items = [value.item() if isinstance(value, np.generic) else value for value in values]
    if nested := [item for item in items if isinstance(item, list | tuple | dict | set | bytes)]:
        raise InputError(f"{name} must be strings or numbers, not {type(nested[0]).__name__}")
    return items


def _is_missing(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")
