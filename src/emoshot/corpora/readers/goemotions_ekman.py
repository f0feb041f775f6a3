from pathlib import Path

from emoshot.corpora.readers import goemotions
from emoshot.corpora.table import Reading
from emoshot.storage import read_json


def read(folder: Path) -> Reading:
    mapping = read_json(folder / "ekman_mapping.json")
    ekman = {label: basic for basic, labels in mapping.items() for label in labels}
    rows, as_published = goemotions.read(folder)
    mapped = [row._replace(label=ekman[row.label]) for row in rows if row.label in ekman]
    return Reading(mapped, as_published)
