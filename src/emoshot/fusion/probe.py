"""Logistic regression on what the packaged encoder makes of an essay, and on its words."""

import re

import numpy as np
import pandas as pd
from pydantic import Field, PositiveFloat
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from emoshot.labeling.landmarks import Landmarks
from emoshot.settings import Settings
from emoshot.tables import clean_text

PEAK_WEIGHT = 0.6
OPENING_WEIGHT = 0.25


class ProbeSettings(Settings):
    inverse_penalties: list[PositiveFloat] = Field(min_length=1)  # to choose among
    balance: float = Field(ge=0, le=1)  # 0 weighs every essay alike, and 1 every label
    folds: int = Field(ge=2)


def essay_features(essay: str, landmarks: Landmarks) -> np.ndarray:
    """The whole essay, its mean sentence, and each feeling at its peak and in the opening."""
    sentences = landmarks.locate(re.split(r"(?<=[.!?]) ", essay))
    feelings = sentences @ landmarks.bearings.feelings.T
    whole = landmarks.encoder.encode([essay])[0]
    peaks, opening = PEAK_WEIGHT * feelings.max(axis=0), OPENING_WEIGHT * feelings[0]
    return np.concatenate([whole, sentences.mean(axis=0), peaks, opening])


def probe(
    table: pd.DataFrame, truth: np.ndarray, landmarks: Landmarks, settings: ProbeSettings
) -> np.ndarray:
    """Probabilities (essays, labels). A train essay's come from a fold without its writer."""
    essays = list(table["text"].map(clean_text))
    features = pd.DataFrame([essay_features(essay, landmarks) for essay in essays])
    features = features.rename(columns=str).assign(text=essays)
    train = (table["split"] == "train").to_numpy()
    counts = np.bincount(truth[train])
    words = (TfidfVectorizer(min_df=3, sublinear_tf=True), "text")
    model = make_pipeline(
        make_column_transformer(words, remainder="passthrough", sparse_threshold=1),
        LogisticRegression(
            class_weight=dict(enumerate((counts.mean() / counts) ** settings.balance)), max_iter=500
        ),
    )
    folds = list(GroupKFold(settings.folds).split(truth[train], groups=table["group"][train]))
    penalties = {"logisticregression__C": settings.inverse_penalties}
    search = GridSearchCV(model, penalties, scoring="f1_macro", cv=folds)
    best = search.fit(features[train], truth[train]).best_estimator_
    chances = best.predict_proba(features)
    chances[train] = cross_val_predict(
        best, features[train], truth[train], cv=folds, method="predict_proba"
    )
    return chances
