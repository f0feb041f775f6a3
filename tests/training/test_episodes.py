import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from emoshot.errors import InputError
from emoshot.training.episodes import Pool, capped


def rows(grouped):
    """Each text occurs twice in its label, spelt differently; a conversation spans labels."""
    return pd.DataFrame(
        {
            "text": f"{label} text {number // 2}" if number % 2 else f"{label} TEXT  {number // 2}",
            "label": label,
            "group": f"talk{number // 3}" if grouped else "",
        }
        for label in "abcd"
        for number in range(60)
    )


@given(st.integers(0, 1000), st.booleans(), st.integers(2, 4), st.integers(1, 3))
def test_support_and_queries_share_no_text_and_no_conversation(seed, grouped, way, shots):
    table = rows(grouped)
    pool = Pool("toy", table)
    episodes = pool.sample(3, way, shots, 4, np.random.default_rng(seed))
    for classes, support, query, truth in zip(*vars(episodes).values(), strict=True):
        shown, asked = table.iloc[support.ravel()], table.iloc[query]
        words = [set(part["text"].str.lower().str.replace("  ", " ")) for part in (shown, asked)]
        assert not words[0] & words[1]
        assert not (set(shown["group"]) & set(asked["group"])) - {""}
        assert len(set(query)) == 4 * way
        assert list(asked["label"]) == [pool.labels[label] for label in classes[truth]]
        assert list(shown["label"]) == [pool.labels[label] for label in classes.repeat(shots)]


@pytest.mark.parametrize(
    ("way", "shots", "queries", "message"),
    [
        (5, 1, 1, r"episodes.way: 5 is more than the 4 labels of toy"),
        (2, 50, 11, r"episodes.shots \(50\) .* 'a' in toy has only 60 rows"),
        (2, 20, 40, "share no text or group with the support"),
    ],
)
def test_an_impossible_episode_is_refused_by_name(way, shots, queries, message):
    with pytest.raises(InputError, match=message):
        Pool("toy", rows(False)).sample(1, way, shots, queries, np.random.default_rng(0))


def test_a_cap_keeps_the_same_rows_of_every_label():
    kept = capped(rows(False), 7)
    assert kept["label"].value_counts().to_dict() == dict.fromkeys("abcd", 7)
    assert kept.equals(capped(rows(False), 7))
