"""Emotion classification from a few examples."""

from typing import TYPE_CHECKING, Any

from emoshot.errors import InputError

if TYPE_CHECKING:
    from emoshot.labeling.classifier import EmotionClassifier
    from emoshot.labeling.encoder import TextEncoder

__all__ = ["EmotionClassifier", "InputError", "load_encoder"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `emoshot --help` and the pipeline do not pay for it.
    if name == "EmotionClassifier":
        from emoshot.labeling.classifier import EmotionClassifier

        return EmotionClassifier
    raise AttributeError(f"module 'emoshot' has no attribute {name!r}")


def load_encoder(name: str) -> "TextEncoder":
    """Another encoder, by its Hugging Face name or its folder."""
    try:
        from emoshot.embedder.hub import hub_encoder
    except ModuleNotFoundError as error:
        raise InputError(
            f'another encoder needs {error.name}: run pip install ".[pipeline]" in a clone'
        ) from error
    return hub_encoder(str(name))
