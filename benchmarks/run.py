"""Prints the table of docs/performance.md. Run `make repro` first."""

from argparse import ArgumentParser

import against_setfit
import interfaces
import pipeline
import plain_transformer
from measure import show

PARTS = {
    "speed": against_setfit.speed,
    "accuracy": against_setfit.accuracy,
    "commands": interfaces.commands,
    "scale": interfaces.scale,
    "transformer": plain_transformer.run,
    "stages": pipeline.run,
}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; default: all")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    show("work", "emoshot", "peer", "gain")
    show(*["---"] * 4)
    for part in chosen:
        PARTS[part]()
