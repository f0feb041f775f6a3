"""Each corpus's format and its traps, on files written for the purpose."""

import json

import pytest
from pydantic import ValidationError

from emoshot.corpora.prepare import CorpusSettings, prepare
from emoshot.corpora.table import read_table, write_table
from emoshot.errors import InputError
from loopback import zipped


def prepared(folder, files, reader="own_file", **settings):
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    path = folder / next(iter(files)) if reader == "own_file" else folder
    return prepare("toy", CorpusSettings(reader=reader, path=path, **settings))


def rows(table, *columns):
    return [tuple(row) for row in table[["text", "label", *columns]].to_numpy()]


GOEMOTIONS = {
    "emotions.txt": "anger\nannoyance\nneutral",
    "ekman_mapping.json": json.dumps({"anger": ["anger", "annoyance"]}),
    "train.tsv": '"He said ""no"" twice"\t1\ta\nBoth at once\t0,1\tb\n',
    "dev.tsv": "NA\t2\tc\n",
    "test.tsv": "Get out\t0\td\n",
}


def test_goemotions_keeps_comments_with_one_label(tmp_path):
    table, counts = prepared(tmp_path, GOEMOTIONS, "goemotions")
    write_table(table, tmp_path / "table.csv")
    assert rows(read_table(tmp_path / "table.csv"), "split") == [
        ('He said "no" twice', "annoyance", "train"),
        ("NA", "neutral", "validation"),
        ("Get out", "anger", "test"),
    ]
    assert counts["as_published"]["rows"]["train"] == 2


def test_ekman_mapping(tmp_path):
    table, _ = prepared(tmp_path, GOEMOTIONS, "goemotions_ekman")
    assert list(table["label"]) == ["anger", "anger"]


def test_dailydialog_drops_train_dialogues_that_recur(tmp_path):
    repeated = "I ’ ll sing ! __eou__ Do , please . __eou__\n"
    splits = {
        "train": (repeated + "One . __eou__ Two . __eou__\n", "4 0 \n0 \n"),
        "validation": ("Ugh . __eou__\n", "2 \n"),
        "test": (repeated, "4 0 \n"),
    }
    files = {
        f"{s}.zip": zipped({f"{s}/dialogues_{s}.txt": text, f"{s}/dialogues_emotion_{s}.txt": ids})
        for s, (text, ids) in splits.items()
    }
    table, counts = prepared(tmp_path, files, "dailydialog", rename={"happiness": "joy"})
    assert rows(table) == [
        ("One.", "neutral"),
        ("Ugh.", "disgust"),
        ("I'll sing!", "joy"),
        ("Do, please.", "neutral"),
    ]
    assert counts["as_published"]["test"]["also_in_train"] == 1


def test_empathetic_keeps_conversations_whole_and_drops_duplicates(tmp_path):
    lines = [f"c{n},utterance,speaker,Turn {turn}" for n in range(30) for turn in range(2)]
    lines += ["c0,situation,none,Setting", "c0 (1),utterance,speaker,Again"]
    files = {"proud.csv": "\n".join(["Dialog_ID,Type,Actor,Text", *lines])}
    table, _ = prepared(tmp_path, files, "empathetic")
    assert set(rows(table)) == {("Turn 0", "proud"), ("Turn 1", "proud")}
    assert table.groupby("group")["split"].nunique().max() == 1
    assert table["split"].nunique() == 3


def test_xed_meld_and_tweeteval(tmp_path):
    xed = {"en-annotated.tsv": '" Run !\t4\nBoth\t1, 4\n'}
    assert rows(prepared(tmp_path, xed, "xed")[0]) == [('" Run!', "fear")]
    meld = {f"{s}_sent_emo.csv": f'Utterance,Emotion\n"Oh, {s}",joy\n' for s in ("dev", "test")}
    assert rows(prepared(tmp_path, meld, "meld")[0]) == [("Oh, dev", "joy"), ("Oh, test", "joy")]
    tweets = {"mapping.txt": "0\tanger\n1\tjoy", "val_text.txt": "a\u2028b \n"}
    tweets |= {"val_labels.txt": "1\n", "test_text.txt": "c\n", "test_labels.txt": "0\n"}
    assert rows(prepared(tmp_path, tweets, "tweeteval")[0]) == [("a\u2028b", "joy"), ("c", "anger")]


OWN = {"own.csv": "Message;Label;Split;Group\nYes!;Joy;dev;007\nNo;0;Test;8\nHm;joy ;train;9\n"}


def test_a_researchers_file_as_excel_saves_it(tmp_path):
    tag_sets = {"test": {"labels": ["JOY", 0], "splits": ["validation", "test"]}}
    table, _ = prepared(tmp_path, OWN, tag_sets=tag_sets)
    assert rows(table, "split", "group", "tag_set") == [
        ("Yes!", "JOY", "validation", "007", "test"),
        ("No", "0", "test", "8", "test"),
        ("Hm", "JOY", "train", "9", ""),
    ]


@pytest.mark.parametrize(
    ("tag_sets", "message"),
    [
        ({"test": {"labels": ["joy", "jyo"]}}, "toy.tag_sets.test: no row has the label 'jyo'"),
        ({"test": {"labels": ["joy", 0], "splits": ["test"]}}, "splits: no row has the label"),
        (dict.fromkeys(["train", "validation"], {"labels": ["joy", 0]}), "another tag set"),  # noqa: RUF024
        (dict.fromkeys(["train", "test"], {"labels": ["joy", 0]}), "tag sets share 0, joy"),  # noqa: RUF024
    ],
)
def test_faulty_tag_sets_are_refused(tmp_path, tag_sets, message):
    with pytest.raises((InputError, ValidationError), match=message):
        prepared(tmp_path, OWN, tag_sets=tag_sets)
