"""Each command, option and file format, and the Python class, on small and large inputs."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from emoshot import EmotionClassifier
from emoshot.tables import create_table
from measure import BIN, examples, messages, process, seconds, show

LABEL = [BIN / "emoshot", "label", "--examples", "examples.csv"]


def write_messages(path: Path, rows: int, distinct: int) -> None:
    """New texts keep arriving to the end, each among repeats of the last thousand."""
    texts, rng = messages(distinct), np.random.default_rng(0)
    newest = np.arange(rows) * distinct // rows
    is_new = np.diff(newest, prepend=-1) > 0
    chosen = np.where(is_new, newest, np.maximum(newest - rng.integers(1000, size=rows), 0))
    with create_table(path, source=None, added_columns=["text"]) as writer:
        for text in chosen:
            writer.write(None, [texts[text]])


def commands() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def time(name: str, *command: object) -> None:
            show(name, process(*command, folder=folder), "", "")

        examples(5).to_csv(folder / "examples.csv", index=False)
        examples(1000).to_csv(folder / "many.csv", index=False)
        many = f"{len(pd.read_csv(folder / 'many.csv')):,} examples"
        time("`emoshot --help`", BIN / "emoshot", "--help")
        for suffix in ("csv", "tsv", "jsonl", "parquet", "xlsx", "txt"):
            usages = []
            for rows in (100, 20_000):
                write_messages(folder / f"{rows}.{suffix}", rows, min(rows, 1000))
                command = [*LABEL, f"{rows}.{suffix}", "-o", f"out.{suffix}"]
                usages.append(str(process(*command, folder=folder)))
            show(f"`label`, {suffix} in and out: 100 rows; 20,000", "; ".join(usages), "", "")
        for option in (["--scores"], ["--explain"], ["--review", "50"], ["--save-model", "m.json"]):
            time(f"`label {' '.join(option)}`, 20,000 rows", *LABEL, "20000.csv", *option)
        time("`label --model`, 100 rows", *LABEL[:2], "100.csv", "--model", "m.json")
        time("`label --labels`, 100 rows", *LABEL[:2], "100.csv", "--labels", "anger,worry,relief")
        time(f"`label`, 100 rows, {many}", *LABEL[:3], "many.csv", "100.csv")
        time("`evaluate`, 30 examples", BIN / "emoshot", "evaluate", "examples.csv")
        time(f"`evaluate`, {many}", BIN / "emoshot", "evaluate", "many.csv")
        shown, model = examples(6), EmotionClassifier().fit(names=["joy", "fear"])
        for name, work in {
            "`fit`, 36 examples": lambda: model.fit(shown["text"], shown["label"]),
            "`save`": lambda: model.save(folder / "m.json"),
            "`load`": lambda: EmotionClassifier.load(folder / "m.json"),
        }.items():
            show(f"Python {name}", f"{1000 * seconds(work):.0f} ms", "", "")
    show("`dvc repro` with nothing to do", process(BIN / "dvc", "repro", "--dry"), "", "")


def scale() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, usages = Path(scratch), []
        examples(5).to_csv(folder / "examples.csv", index=False)
        for rows in (100_000, 1_000_000):
            write_messages(folder / "in.csv", rows, rows // 20)
            usages.append(process(*LABEL, "in.csv", "-o", "out.csv", folder=folder))
    tenth, whole = usages
    ratio = f"{whole.seconds / tenth.seconds:.1f}× the time"
    show("a million rows, 1 in 20 distinct", whole, f"100,000 rows: {tenth}", ratio)
