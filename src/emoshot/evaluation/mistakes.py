"""Where a model goes wrong."""

from typing import Any

import numpy as np
import pandas as pd

from emoshot.evaluation.predictions import Predictions


def commonest_mistakes(predictions: Predictions) -> dict[str, dict[str, Any]]:
    """For each label, what it is most often taken for, and the row most often taken so."""
    matrix, found = predictions.confusion(), {}
    for label, name in enumerate(predictions.labels):
        wrong = int(np.argmax(np.where(np.arange(len(matrix)) == label, -1, matrix[label])))
        times = np.where(predictions.truth == label, predictions.answers[:, wrong], -1)
        found[str(name)] = {
            "mistaken_for": str(predictions.labels[wrong]),
            "share": float(matrix[label, wrong] / matrix[label].sum()),
            "example_row": int(predictions.rows[times.argmax()]),
            "distance_to_prototype": -float(predictions.true_class_logit[label]),
        }
    return found


def confusion_table(predictions: Predictions) -> pd.DataFrame:
    matrix, labels = predictions.confusion(), predictions.labels
    shares = (matrix / matrix.sum(axis=1, keepdims=True)).round(4)
    rows = [(labels[true], labels[said], share) for (true, said), share in np.ndenumerate(shares)]
    return pd.DataFrame(rows, columns=["actual", "predicted", "share"])
