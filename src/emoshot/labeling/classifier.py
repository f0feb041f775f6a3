from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from emoshot.errors import InputError
from emoshot.labeling import saving
from emoshot.labeling.encoder import TextEncoder, packaged_encoder
from emoshot.labeling.examples import Examples, Label, arrange, as_texts
from emoshot.labeling.landmarks import Landmarks, landmarks_of
from emoshot.labeling.names import name_vectors, neutral_class
from emoshot.labeling.rule import Rule, fit_rule
from emoshot.tables import atomic_write

NONE = "none"
ONE_WORD_CONFIDENCE = 0.5  # at most: a lone word has no context to go by
TEXTS_AT_ONCE = 1024


class Answer(NamedTuple):
    label: Label | None  # None for an empty text
    confidence: float  # the chance that the label is right; 0 for text that cannot be read
    scores: np.ndarray  # for `classes_`, given that one of them applies
    readable: bool


class Neighbour(NamedTuple):
    text: str
    label: Label
    similarity: float


class EmotionClassifier:
    """Labels texts from a few examples, from the labels' names, or from both.

    A text that has none of the labels gets "none", or your neutral label if you have one, unless
    `always_choose` is set. `encoder` is the packaged one, or one from `emoshot.load_encoder`.
    """

    def __init__(
        self,
        *,
        always_choose: bool = False,
        use_names: bool = True,
        encoder: TextEncoder | None = None,
    ) -> None:
        self.always_choose = always_choose
        self.use_names = use_names
        self.encoder = encoder

    def fit(
        self, texts: Iterable[str] = (), labels: Iterable[Any] = (), *, names: Iterable[str] = ()
    ) -> Self:
        """`names` adds labels that have no examples."""
        examples, landmarks = arrange(texts, labels, names), self._landmarks()
        if self.always_choose and len(examples.classes) < 2:
            raise InputError("always choosing needs at least two labels")
        named = name_vectors(examples, landmarks, self.use_names)
        vectors = landmarks.locate(examples.texts)
        return self._set(examples, fit_rule(vectors, examples.truth, named, landmarks.bearings))

    def _set(self, examples: Examples, rule: Rule) -> Self:
        self.examples_, self.rule_ = examples, rule
        self.classes_ = _as_array(examples.classes)
        self._example_vectors: np.ndarray | None = None
        return self

    def classify(self, texts: Iterable[str]) -> list[Answer]:
        cleaned = self._clean(texts)
        starts = range(0, len(cleaned), TEXTS_AT_ONCE)
        return [a for start in starts for a in self._answer(cleaned[start : start + TEXTS_AT_ONCE])]

    def _answer(self, texts: list[str]) -> list[Answer]:
        landmarks, classes = self._landmarks(), self.examples_.classes
        vectors = landmarks.locate(texts)
        readable = landmarks.readable(texts, vectors)
        scores = self.rule_.probabilities(vectors)
        best, neutral = scores.argmax(axis=1), neutral_class(classes)
        # A neutral label of the user's own competes like any other, and needs no gate.
        gated = not self.always_choose and neutral is None
        none = gated * self.rule_.gate.chance_of_none(vectors, best)
        fallback = NONE if neutral is None else classes[neutral]
        even = np.full(len(classes), 1 / len(classes))
        answers = []
        for i, text in enumerate(texts):
            if not readable[i]:
                label = None if not text else classes[best[i]] if self.always_choose else fallback
                answers.append(Answer(label, 0.0, even, False))
                continue
            if none[i] > 0.5:
                label, confidence = fallback, none[i]
            else:
                label, confidence = classes[best[i]], scores[i, best[i]] * (1 - none[i])
            if text.isascii() and " " not in text:
                confidence = min(confidence, ONE_WORD_CONFIDENCE)
            answers.append(Answer(label, float(confidence), scores[i], True))
        return answers

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        return _as_array([answer.label for answer in self.classify(texts)])

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        """(texts, classes), in the order of `classes_`. Each row sums to 1."""
        scores = [answer.scores for answer in self.classify(texts)]
        return np.reshape(scores, (-1, len(self.classes_)))

    def score(self, texts: Iterable[str], labels: Iterable[Any]) -> float:
        pairs = zip(self.classify(texts), labels, strict=True)
        return float(np.mean([answer.label == label for answer, label in pairs]))

    def explain(self, texts: Iterable[str], count: int = 3) -> list[list[Neighbour]]:
        """Each text's nearest examples, nearest first."""
        cleaned, examples, landmarks = self._clean(texts), self.examples_, self._landmarks()
        if not examples.texts:
            raise InputError(
                "no examples to explain by: give some, or save the model with its examples"
            )
        if self._example_vectors is None:
            self._example_vectors = landmarks.locate(examples.texts)
        explanations = []
        for text, vector in zip(cleaned, landmarks.locate(cleaned), strict=True):
            near = self._example_vectors @ vector
            nearest = np.argsort(-near, kind="stable")[: count if text else 0]
            labels = [examples.classes[label] for label in examples.truth[nearest]]
            explanations.append(
                [
                    Neighbour(examples.texts[place], label, float(near[place]))
                    for place, label in zip(nearest, labels, strict=True)
                ]
            )
        return explanations

    def save(self, path: str | Path, *, with_examples: bool = False) -> None:
        with atomic_write(path) as file:
            file.write(self.to_json(with_examples=with_examples).encode())

    def to_json(self, *, with_examples: bool = False) -> str:
        """The examples' texts, which only `explain` needs, are left out unless asked for."""
        self._require_fitted()
        settings = {"always_choose": self.always_choose, "use_names": self.use_names}
        identity = self._landmarks().encoder.identity
        return saving.to_json(
            saving.Saved(identity, settings, self.examples_, self.rule_), with_examples
        )

    @classmethod
    def load(cls, path: str | Path, *, encoder: TextEncoder | None = None) -> Self:
        landmarks = cls(encoder=encoder)._landmarks()
        saved = saving.load(path, landmarks.encoder.identity, len(landmarks.origin))
        return cls(encoder=encoder, **saved.settings)._set(saved.examples, saved.rule)

    def _landmarks(self) -> Landmarks:
        if isinstance(self.encoder, str | Path):
            raise InputError(f"pass encoder=emoshot.load_encoder({str(self.encoder)!r})")
        return landmarks_of(self.encoder or packaged_encoder())

    def _clean(self, texts: Iterable[str]) -> list[str]:
        self._require_fitted()
        return as_texts(texts)

    def _require_fitted(self) -> None:
        if not hasattr(self, "rule_"):
            raise InputError("call fit first")

    # What scikit-learn asks of an estimator, so that the base install can do without it.

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("always_choose", "use_names", "encoder")}

    def set_params(self, **params: Any) -> Self:
        if unknown := params.keys() - self.get_params().keys():
            raise InputError(f"there is no parameter {unknown.pop()!r}")
        vars(self).update(params)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        inputs = InputTags(one_d_array=True, two_d_array=False, string=True)
        return Tags("classifier", TargetTags(True), None, ClassifierTags(), input_tags=inputs)


def _as_array(labels: list[Any]) -> np.ndarray:
    """Numbers get a numeric array, as scikit-learn's scorers need; nothing is converted."""
    kinds = set(map(type, labels))
    return np.array(
        labels, dtype=None if len(kinds) == 1 and kinds <= {int, float, bool} else object
    )
