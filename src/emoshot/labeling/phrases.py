"""How a label's name is put to the encoder, in training and in use."""

import re

NEUTRAL = "neutral"
UNREADABLE = "unreadable gibberish"


def phrase(name: str) -> str:
    return f"I feel {re.sub(r'[_-]+', ' ', name).strip().lower()}."
