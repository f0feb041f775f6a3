"""The findings of `emoshot evaluate`, for a terminal."""

from collections.abc import Iterator
from typing import Any

from emoshot.tables import clean_text

CONFUSIONS_SHOWN = 8


def shown(text: object, width: int = 40) -> str:
    """A user's text on one line, with nothing that a terminal would act on."""
    plain = "".join(filter(str.isprintable, clean_text(str(text)) or str(text)))
    return plain if len(plain) <= width else f"{plain[: width - 3]}..."


def describe(findings: dict[str, Any]) -> Iterator[str]:
    yield (
        f"Accuracy {_with_interval(findings['accuracy'])} on {findings['examples']:,} examples, "
        f"by {findings['folds']}-fold cross-validation. Intervals are 95%."
    )
    if share := findings["share_given_none"]:
        yield f'That is with --always-choose. Without it, {share:.0%} of them would get "none".'
    if count := findings["unreadable"]:
        yield f"{count:,} of them are not English that the encoder can read: see --encoder."
    width = max(5, *(len(shown(label)) for label in findings["labels"]))
    yield f"\n{'label':<{width}}  examples  {'recall':<20}{'precision':<20}F1"
    for label, own in findings["labels"].items():
        recall, precision = _with_interval(own["recall"]), _with_interval(own["precision"])
        scores = f"{recall:<20}{precision:<20}{own['f1']:.0%}"
        yield f"{shown(label):<{width}}  {own['examples']:>8,}  {scores}"
    yield "\nConfusions:" + ("" if findings["confusions"] else " none")
    for pair in findings["confusions"][:CONFUSIONS_SHOWN]:
        yield f"  {shown(pair['label'])} taken for {shown(pair['taken_for'])}: {pair['examples']:,}"
    yield "\nLikely mislabelled:" + ("" if findings["suspects"] else " none")
    for suspect in findings["suspects"]:
        yield (
            f"  row {suspect['row']} is {shown(suspect['label'])} and looks like "
            f"{shown(suspect['looks_like'])} ({suspect['confidence']:.0%}): "
            f"{shown(suspect['text'], 70)}"
        )
    yield from _more_examples(findings["recall_by_examples_per_label"])


def _more_examples(curve: dict[int, float]) -> Iterator[str]:
    yield "\nMean recall by examples per label:"
    for size, recall in curve.items():
        yield f"  {size:>6,}  {recall:.0%}"
    if len(curve) < 2:
        yield "There are too few examples to tell what more would bring."
        return
    gain = 100 * (list(curve.values())[-1] - list(curve.values())[-2])
    if gain < 1:
        yield "The last doubling brought less than a point, so more alike would bring little."
    else:
        yield f"The last doubling brought {gain:.0f} points; the next usually brings less."


def _with_interval(share: dict[str, float] | None) -> str:
    return f"{share['value']:.0%} ({share['low']:.0%} to {share['high']:.0%})" if share else "-"
