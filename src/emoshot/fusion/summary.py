"""Scores over seeds, and the file that the shared task's scorer reads."""

from typing import Any

import numpy as np

from emoshot.evaluation.scores import confusion, mean_and_std, scores

NAMES = ("accuracy", "macro_f1")
RESAMPLES = 2000

Runs = dict[int, dict[str, np.ndarray]]  # seed -> split -> predicted labels


def summarise(runs: Runs, truth: dict[str, np.ndarray], label_count: int) -> dict[str, Any]:
    summary: dict[str, Any] = {}
    for split, gold in truth.items():
        predicted = np.stack([run[split] for run in runs.values()])
        found = scores(confusion(np.tile(gold, (len(runs), 1)), predicted, label_count))
        summary[split] = mean_and_std(found, NAMES) | _intervals(gold, predicted, label_count)
        summary[split]["seeds"] = {
            str(seed): {name: float(found[name][place]) for name in NAMES}
            for place, seed in enumerate(runs)
        }
    return summary


def _intervals(gold: np.ndarray, predicted: np.ndarray, label_count: int) -> dict[str, float]:
    """95% bootstrap intervals, over essays, of the mean over seeds."""
    draws = np.random.default_rng(0).integers(len(gold), size=(RESAMPLES, len(gold)))
    by_seed = [scores(confusion(gold[draws], run[draws], label_count)) for run in predicted]
    bounds: dict[str, float] = {}
    for name in NAMES:
        low, high = np.quantile(np.mean([run[name] for run in by_seed], axis=0), [0.025, 0.975])
        bounds |= {f"{name}_low": float(low), f"{name}_high": float(high)}
    return bounds


def submission(runs: Runs, summary: dict[str, Any], labels: list[str]) -> str:
    """One label a line, in the test file's order, from the seed that is best on validation."""
    seed = max(runs, key=lambda seed: summary["validation"]["seeds"][str(seed)]["macro_f1"])
    return "".join(f"{labels[label]}\n" for label in runs[seed]["test"])
