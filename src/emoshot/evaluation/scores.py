"""Scores of many episodes at once, from their confusion matrices."""

import numpy as np


def confusion(truth: np.ndarray, predicted: np.ndarray, way: int) -> np.ndarray:
    """(episodes, queries) twice -> counts (episodes, true class, predicted class)"""
    cells = (np.arange(len(truth))[:, None] * way + truth) * way + predicted
    return np.bincount(cells.ravel(), minlength=len(truth) * way * way).reshape(-1, way, way)


def scores(matrices: np.ndarray) -> dict[str, np.ndarray]:
    """Each score (episodes,). Macro F1 covers the classes that are true or predicted."""
    counts = matrices.astype(np.float64)
    hits = counts.diagonal(axis1=1, axis2=2)
    true, predicted = counts.sum(axis=2), counts.sum(axis=1)
    total, correct = true.sum(axis=1), hits.sum(axis=1)
    f1 = 2 * hits / np.maximum(true + predicted, 1)
    covariance = correct * total - (true * predicted).sum(axis=1)
    variances = (total**2 - (true**2).sum(axis=1)) * (total**2 - (predicted**2).sum(axis=1))
    return {
        "accuracy": correct / total,
        "weighted_f1": (f1 * true).sum(axis=1) / total,
        "macro_f1": f1.sum(axis=1) / (true + predicted > 0).sum(axis=1),
        "mcc": covariance / np.sqrt(np.maximum(variances, 1)),
    }


def split_scores(truth: np.ndarray, predicted: np.ndarray, way: int) -> dict[str, float]:
    found = scores(confusion(truth[None], predicted[None], way))
    return {name: float(values[0]) for name, values in found.items()}


def mean_and_std(values: dict[str, np.ndarray], names: tuple[str, ...]) -> dict[str, float]:
    summary: dict[str, float] = {}
    for name in names:
        summary |= {name: float(values[name].mean()), f"{name}_std": float(values[name].std())}
    return summary


def episode_scores(truth: np.ndarray, predicted: np.ndarray, way: int) -> dict[str, float]:
    return mean_and_std(
        scores(confusion(truth, predicted, way)), ("accuracy", "weighted_f1", "mcc")
    )
