"""Cleaning messages and unifying labels."""

import itertools
import subprocess
import sys

import pytest

from emoshot.tables import clean_text, unify_labels


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<p class="x">So <b>ha</b>ppy</p><p>today<br/>ok</p>', "So happy today ok"),
        ("<style>p {color: red}</style><!-- note -->Hi", "Hi"),
        ("fish &amp; chips &lt;3 it&#39;s &amp;gt;", "fish & chips <3 it's >"),
        (" a\xa0b\r\n\tc\u200b\x00 ", "a b c"),
        ("\x1b[31mred\x1b[0m", "red"),
        ("cafe\u0301 “isn’t” \ud83d", 'café "isn\'t"'),
    ],
)
def test_markup_and_odd_characters_are_cleaned(text: str, expected: str) -> None:
    assert clean_text(text) == expected


@pytest.mark.parametrize(
    "text", ["a < b", "I <3 you >:(", "<sigh>", "a<b and c>d", "this&nothing", "👨\u200d💻", ">_<"]
)
def test_what_only_resembles_markup_survives(text: str) -> None:
    assert clean_text(text) == text


@pytest.mark.parametrize("piece", ["<!--", "<script>", '<a b="', "<a b=c ", "&a"])
def test_cleaning_unclosed_markup_takes_linear_time(piece: str) -> None:
    assert clean_text(piece * 50_000 + " end").endswith("end")


def test_spelling_is_the_commonest_in_any_order() -> None:
    for labels in itertools.permutations(["Joy", "Joy ", "joy.", "FEAR", "fear"]):
        assert sorted(unify_labels(labels)) == ["Joy", "Joy", "Joy", "fear", "fear"]


def test_different_labels_stay_apart() -> None:
    labels = ["0", "00", "1.", "1", "None", "NA", "tier-2", "tier 2", "+", "-"]
    assert unify_labels(labels) == labels


def test_importing_the_package_loads_no_file_library() -> None:
    code = "import sys, emoshot.tables; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"arro3", "chardet", "clevercsv", "numpy", "openpyxl"} & set(loaded)
