"""Speed and accuracy beside SetFit on e5-small-v2, the model that our encoder starts from."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from emoshot import EmotionClassifier
from emoshot.labeling.phrases import phrase
from emoshot.training.episodes import capped
from measure import BIN, ROOT, Usage, corpus_table, examples, messages, process, seconds, show

ENVIRONMENT = ROOT / ".cache" / "setfit"
DRAWS = 1
BULK = 2000


def setfit(**job: list[str]) -> tuple[dict, Usage]:
    python = ENVIRONMENT / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
        requirements = ROOT / "benchmarks" / "setfit-requirements.txt"
        subprocess.run([python, "-m", "pip", "install", "-q", "-r", requirements], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "job.json"
        file.write_text(json.dumps(job), encoding="utf-8")
        usage = process(python, ROOT / "benchmarks" / "setfit_peer.py", file, folder=Path(scratch))
        result = json.loads(file.read_text(encoding="utf-8"))
    return result, usage._replace(seconds=usage.seconds - result["timing"])


def speed() -> None:
    shown, texts = examples(5), messages(BULK + 200)
    few, singles, bulk = texts[:100], texts[100:200], texts[200:]
    peer, whole = setfit(
        texts=list(shown["text"]),
        labels=list(shown["label"]),
        messages=few,
        singles=singles,
        bulk=bulk,
    )
    with tempfile.TemporaryDirectory() as scratch:
        shown.to_csv(f"{scratch}/examples.csv", index=False)
        pd.DataFrame({"text": few}).to_csv(f"{scratch}/messages.csv", index=False)
        command = [BIN / "emoshot", "label", "messages.csv", "--examples", "examples.csv"]
        ours = sorted(process(*command, folder=Path(scratch)) for _ in range(3))[1]
    ratio = whole.seconds / ours.seconds
    show("30 examples and 100 messages, whole process", ours, f"SetFit: {whole}", f"{ratio:.0f}×")
    model = EmotionClassifier().fit(shown["text"], shown["label"])
    rate, peer_rate = BULK / seconds(lambda: model.predict(bulk)), BULK / peer["bulk"]
    name = f"{BULK:,} distinct messages, Python"
    show(name, f"{rate:.0f} a second", f"SetFit: {peer_rate:.0f}", f"{rate / peer_rate:.1f}×")
    waiting = iter(singles)
    one, peer_one = seconds(lambda: model.predict([next(waiting)]), len(singles)), peer["single"]
    times = f"{1000 * one:.1f} ms", f"SetFit: {1000 * peer_one:.1f} ms"
    show("one message, from a loaded model", *times, f"{peer_one / one:.1f}×")


def accuracy() -> None:
    """Five validation examples a label; recall on test rows, averaged over labels."""
    means = []
    for name in ("dailydialog", "meld", "tweeteval"):
        table = corpus_table(name)
        test = capped(table[table["tag_set"] == "test"], 150)
        pool = table[(table["split"] == "validation") & table["label"].isin(test["label"])]
        recalls = []
        for draw in range(DRAWS):
            shown = pool.groupby("label").sample(5, random_state=draw)
            texts, labels, names = (
                list(shown["text"]),
                list(shown["label"]),
                sorted(set(test["label"])),
            )
            ours = EmotionClassifier(always_choose=True).fit(texts, labels).predict(test["text"])
            peer, _ = setfit(
                texts=texts + [phrase(label) for label in names],
                labels=labels + names,
                messages=list(test["text"]),
            )
            right = [test["label"] == np.array(said) for said in (ours, peer["predicted"])]
            recalls.append([each.groupby(test["label"]).mean().mean() for each in right])
        means.append(100 * np.mean(recalls, axis=0))
        _show_accuracy(f"accuracy on {name}", *means[-1])
    _show_accuracy("accuracy, mean of the three", *np.mean(means, axis=0))


def _show_accuracy(name: str, ours: float, peer: float) -> None:
    show(name, f"{ours:.1f}%", f"SetFit: {peer:.1f}%", f"{ours - peer:+.1f} points")
