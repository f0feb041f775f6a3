"""Texts and label names that mean nothing, so that the encoder learns to tell."""

import string

import numpy as np

from emoshot.labeling.phrases import phrase

KEYBOARD = "qwertyuiopasdfghjklzxcvbnm"
STEMS = "tier class group type cat category label level cluster code set bucket option tag".split()  # noqa: SIM905
# Thai, Ethiopic, Tamil, Georgian, Cyrillic and Han, as first code points.
SCRIPTS = (0x0E01, 0x1200, 0x0B85, 0x10D0, 0x0430, 0x4E00)


def gibberish(rng: np.random.Generator) -> str:
    kind, first = rng.integers(5), rng.choice(SCRIPTS)
    letters = [
        string.ascii_lowercase,
        string.ascii_lowercase + string.digits,
        KEYBOARD[rng.integers(15) :][:10],
        None,
        "".join(chr(first + step) for step in range(30)),
    ][kind]
    words = [_word(letters, rng) for _ in range(rng.integers(1, 7))]
    return " ".join(words) + rng.choice(["", "", "", ".", "!", "?"])


def _word(letters: str | None, rng: np.random.Generator) -> str:
    if letters:
        return "".join(rng.choice(list(letters), rng.integers(3, 10)))
    syllables = range(rng.integers(2, 5))
    return "".join(
        rng.choice(list("bdfgklmnprstvz")) + rng.choice(list("aeiou")) for _ in syllables
    )


def meaningless_name(rng: np.random.Generator) -> str:
    letter, number = rng.choice(list(string.ascii_uppercase)), rng.integers(13)
    code = rng.choice([letter, f"{number}", f"{letter}{number}"])
    return phrase(rng.choice([code, f"{rng.choice(STEMS)} {code}"]))
