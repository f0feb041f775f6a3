"""How two corpora differ in their words, by spaCy's tagger."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

import spacy
from tqdm import tqdm


def tag(model: Path, texts: list[str]) -> tuple[Counter[str], Counter[str]]:
    """Counts of universal part-of-speech tags, and of noun lemmas."""
    nlp = spacy.load(model, exclude=["ner", "senter"])
    tags: Counter[str] = Counter()
    nouns: Counter[str] = Counter()
    repeats = Counter(texts)
    # Each process holds its own copy of the model, about 1 GB.
    processes = min(os.cpu_count() or 1, 2)
    documents = nlp.pipe(repeats.items(), as_tuples=True, n_process=processes, batch_size=256)
    for document, count in tqdm(documents, "tagging", len(repeats), disable=None):
        for token in document:
            if token.pos_ != "SPACE":
                tags[token.pos_] += count
            if token.pos_ == "NOUN" and token.is_alpha:
                nouns[token.lemma_.lower()] += count
    return tags, nouns


def contrast(counts: dict[str, tuple[Counter[str], Counter[str]]], top: int) -> dict[str, Any]:
    """For each corpus, its shares of tags and its commonest nouns that no other corpus has."""
    found = {}
    for name, (tags, nouns) in counts.items():
        elsewhere = {noun for other in counts if other != name for noun in counts[other][1]}
        exclusive = sorted(nouns.keys() - elsewhere, key=lambda noun: (-nouns[noun], noun))
        found[name] = {
            "upos": {name: count / tags.total() for name, count in tags.most_common()},
            "exclusive_noun_count": len(exclusive),
            "exclusive_nouns": {noun: nouns[noun] for noun in exclusive[:top]},
        }
    return found
