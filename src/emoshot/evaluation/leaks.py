"""The limits that an audit must keep to."""

MAX_ORDER_EFFECT = 0.002
MAX_TIMES_CHANCE = 1.2  # 20% in 6-way episodes


def leaks(audit: dict[str, float]) -> list[str]:
    """What is wrong, in words. Empty when the model passes."""
    found = []
    if (effect := abs(audit["ordered"] - audit["shuffled"])) > MAX_ORDER_EFFECT:
        found.append(f"shuffling the queries moves accuracy by {100 * effect:.1f} points")
    if audit["random_texts"] > round(MAX_TIMES_CHANCE * audit["chance"], 3):
        found.append(f"random texts score {audit['random_texts']:.1%}")
    return found
