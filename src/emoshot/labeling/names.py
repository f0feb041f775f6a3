"""What the labels' names add."""

import numpy as np

from emoshot.errors import InputError
from emoshot.labeling.examples import Examples, Label
from emoshot.labeling.landmarks import Landmarks
from emoshot.labeling.phrases import NEUTRAL, phrase
from emoshot.tables import label_key

# In order of preference.
NEUTRAL_NAMES = ("neutral", "none", "no emotion", "nothing", "no feeling", "unemotional")


def neutral_class(classes: list[Label]) -> int | None:
    """The place of the user's own label for "no emotion"."""
    keys = [label_key(str(label)).replace("_", " ").replace("-", " ") for label in classes]
    return next((keys.index(name) for name in NEUTRAL_NAMES if name in keys), None)


def name_vectors(examples: Examples, landmarks: Landmarks, use_names: bool) -> np.ndarray:
    """(classes, width), with zeros for a name that is not used.

    A class that has examples uses its name only if that names a feeling, so that a code or an
    arbitrary word can do no harm.
    """
    names, neutral = list(map(str, examples.classes)), neutral_class(examples.classes)
    if neutral is not None:
        names[neutral] = NEUTRAL
    vectors = landmarks.locate([phrase(name) for name in names])
    meaningful = landmarks.means_something(names, vectors)
    bare = np.bincount(examples.truth, minlength=len(names)) == 0
    if (bare & ~meaningful).any():
        name = names[np.argmax(bare & ~meaningful)]
        raise InputError(f"the name {name!r} means nothing to the encoder: give it some examples")
    helpful = meaningful & (landmarks.name_feelings(vectors) | (np.array(names) == NEUTRAL))
    return vectors * (bare | (helpful & use_names))[:, None]
