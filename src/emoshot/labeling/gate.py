"""The gate that answers "none": is a text nearer to its best class than to any rival?"""

from typing import NamedTuple

import numpy as np

from emoshot.labeling.prototypes import Prototypes

# Chosen on the validation rows of DailyDialog, MELD and EmpatheticDialogues.
UNRELATED_BELOW = 0.1  # a feeling's cosine with every class
RIVAL_WEIGHT = 0.6  # of an unrelated feeling, against 1 for neutral
THRESHOLDS = (0.025, 0.19)  # for a class known by its name alone, and by its examples alone
USUAL_MARGIN = 0.3  # of a feeling's typical example
SLACK = 0.15  # how far below its typical example a calm class still takes a message
SHARPNESS = 5.5


class Bearings(NamedTuple):
    neutral: np.ndarray  # (width,)
    feelings: np.ndarray  # (feelings, width)


class Gate(NamedTuple):
    directions: np.ndarray  # (classes, width)
    rivals: np.ndarray  # (rivals, width): neutral, and the feelings that no class is like
    thresholds: np.ndarray  # (classes,): the least margin at which a class takes a text

    def margins(self, vectors: np.ndarray, classes: np.ndarray) -> np.ndarray:
        strongest_rival = np.vecdot(vectors[:, None], self.rivals).max(axis=1)
        return np.vecdot(vectors, self.directions[classes]) - strongest_rival

    def chance_of_none(self, vectors: np.ndarray, best: np.ndarray) -> np.ndarray:
        above = self.margins(vectors, best) - self.thresholds[best]
        return 1 / (1 + np.exp(SHARPNESS * above))

    def lowered_for_calm_classes(
        self, margins: np.ndarray, truth: np.ndarray, name_votes: np.ndarray
    ) -> "Gate":
        """By the margins of held-out examples. A feeling's name votes for the usual margin."""
        classes = len(self.thresholds)
        sums = np.bincount(truth, margins, classes) + USUAL_MARGIN * name_votes
        typical = sums / (np.bincount(truth, minlength=classes) + name_votes)
        return self._replace(thresholds=np.minimum(self.thresholds, typical - SLACK))


def usual_gate(prototypes: Prototypes, bearings: Bearings) -> Gate:
    likeness = (bearings.feelings @ prototypes.directions.T).max(axis=1)
    unrelated = bearings.feelings[likeness < UNRELATED_BELOW]
    rivals = np.vstack([bearings.neutral, RIVAL_WEIGHT * unrelated])
    thresholds = np.interp(prototypes.example_shares, (0, 1), THRESHOLDS)
    return Gate(prototypes.directions, rivals, thresholds)
