"""What `emoshot label` and `emoshot evaluate` do."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import zip_longest
from typing import Any

from tqdm import tqdm

from emoshot import load_encoder
from emoshot.errors import InputError
from emoshot.labeling import columns
from emoshot.labeling.classifier import EmotionClassifier
from emoshot.labeling.cross_validation import CrossValidation
from emoshot.labeling.encoder import packaged_encoder
from emoshot.labeling.evaluation_text import describe
from emoshot.labeling.examples import arrange
from emoshot.labeling.landmarks import landmarks_of
from emoshot.labeling.review import Shortlist
from emoshot.tables import (
    Examples,
    Row,
    Table,
    atomic_write,
    create_table,
    open_table,
    read_examples,
)

ROWS_AT_ONCE = 512
CHARACTERS_AT_ONCE = 500_000
FILE_OPTIONS = ("text_column", "sheet", "encoding", "format")


def label(options: Namespace) -> None:
    _check_combination(options)
    examples = _examples_for_label(options) if options.examples else None
    inputs = [path for path in (options.messages, options.examples, options.model) if path]
    with ExitStack() as stack:
        table = stack.enter_context(open_table(options.messages, **_file_options(options)))
        _say(*table.notes)
        model = _saved_model(options)
        texts, labels = (examples.texts, examples.labels) if examples else ([], [])
        names = [name.strip() for name in (options.labels or "").split(",") if name.strip()]
        classes = model.examples_.classes if model else arrange(texts, labels, names).classes
        # Both destinations are checked before the slow work starts.
        if options.save_model:
            model_file = stack.enter_context(atomic_write(options.save_model, protect=inputs))
        added = (
            columns.REVIEW
            if options.review
            else columns.names(classes, options.scores, options.explain)
        )
        writer = stack.enter_context(
            create_table(
                options.output,
                source=None if options.review else table,
                added_columns=added,
                format=options.output_format,
                protect=inputs,
            )
        )
        model = model or _new_model(options).fit(texts, labels, names=names)
        if options.save_model:
            model_file.write(model.to_json().encode())
        shortlist = Shortlist(model, options.review) if options.review else None
        shares = columns.Shares(classes)
        for rows in _batches(table):
            messages = [row.text for row in rows]
            answers = model.classify(messages)
            shares.count(answers)
            if shortlist:
                shortlist.consider(messages, answers)
                continue
            nearest = model.explain(messages) if options.explain else []
            for row, answer, neighbours in zip_longest(rows, answers, nearest):
                writer.write(row, columns.values(answer, options.scores, neighbours))
        for pick in shortlist.picks() if shortlist else []:
            writer.write(None, [pick.text, None, pick.suggestion])
    if writer.added_columns[0] != added[0]:
        _say(f"The input has a column {added[0]!r}, so ours is {writer.added_columns[0]!r}.")
    _say(*shares.lines())


def evaluate(options: Namespace) -> None:
    examples = read_examples(
        options.examples, label_column=options.label_column, **_file_options(options)
    )
    _say(*examples.notes)
    arranged = arrange(examples.texts, examples.labels, [])
    encoder = load_encoder(options.encoder) if options.encoder else packaged_encoder()
    findings = CrossValidation(arranged, landmarks_of(encoder)).findings(examples.row_numbers)
    report = json.dumps(findings, indent=2) if options.json else "\n".join(describe(findings))
    sys.stdout.buffer.write(f"{report}\n".encode())


def _check_combination(options: Namespace) -> None:
    if bool(options.model) == bool(options.examples or options.labels):
        raise InputError("give --examples, --labels or both; or else give --model alone")
    if options.messages == options.examples == "-":
        raise InputError("the messages and the examples cannot both come from standard input")
    if options.explain and not (options.examples or options.model):
        raise InputError("--explain shows the nearest examples, so it needs --examples")
    if options.review and (options.scores or options.explain):
        raise InputError("--review writes only texts to label: leave out --scores and --explain")
    destinations = [os.path.realpath(p) for p in (options.output, options.save_model) if p]
    if len(set(destinations)) < len(destinations):
        raise InputError("--output and --save-model name the same file")


def _file_options(options: Namespace, prefix: str = "") -> dict[str, Any]:
    return {name: getattr(options, prefix + name) for name in FILE_OPTIONS}


def _examples_for_label(options: Namespace) -> Examples:
    own = _file_options(options, "examples_")
    try:
        examples = read_examples(options.examples, label_column=options.label_column, **own)
    except InputError as error:
        # The cure must name the examples file's options, not the messages file's.
        cure = re.sub(r"--(text-column|sheet|encoding|format)\b", r"--examples-\1", str(error))
        raise InputError(cure) from error
    _say(*examples.notes)
    return examples


def _new_model(options: Namespace) -> EmotionClassifier:
    encoder = load_encoder(options.encoder) if options.encoder else None
    return EmotionClassifier(always_choose=options.always_choose, encoder=encoder)


def _saved_model(options: Namespace) -> EmotionClassifier | None:
    if not options.model:
        return None
    model = EmotionClassifier.load(options.model, encoder=_new_model(options).encoder)
    return model.set_params(always_choose=model.always_choose or options.always_choose)


def _batches(table: Table) -> Iterator[list[Row]]:
    rows: list[Row] = []
    size = 0
    for row in tqdm(table, total=table.total, unit=" messages", disable=None, leave=False):
        rows.append(row)
        size += len(row.text)
        if len(rows) == ROWS_AT_ONCE or size > CHARACTERS_AT_ONCE:
            yield rows
            rows, size = [], 0
    yield rows


def _say(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)
