"""Files as people save and type them."""

import io
import json
import sys
from pathlib import Path
from typing import Any

import openpyxl
import pytest

from emoshot.errors import InputError
from emoshot.tables import MAX_CELL_LENGTH, open_table, read_examples

EXAMPLES = [("Great, thanks", "joy"), ("Why so late", "anger")]
CLEAN = 'text,label\n"Great, thanks",joy\nWhy so late,anger\n'


def save(folder: Path, name: str, content: str | bytes) -> Path:
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def workbook(folder: Path, **sheets: list[list[Any]]) -> Path:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def texts(path: str | Path, **options: Any) -> list[str]:
    with open_table(path, **options) as table:
        found = [row.text for row in table]
        assert table.total == len(found)
        return found


def pairs(path: Path, **options: Any) -> list[tuple[str, str]]:
    examples = read_examples(path, **options)
    return list(zip(examples.texts, examples.labels, strict=True))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.CSV", CLEAN.encode("utf-8-sig")),
        ("a.csv", CLEAN.replace("\n", "\r")),
        ("a.csv", "sep=;\r\nText ;LABEL\r\nGreat, thanks;joy\r\n;\r\nWhy so late;anger"),
        ("a.csv", "Survey, May\n\n" + CLEAN + "\n,\n"),
        ("a.csv", "Comment,exported by Ann\nDate,2024-01-02\n" + CLEAN),
        ("a.csv", 'label, message\njoy, "Great, thanks"\nanger, Why so late\n'),
        ("a.csv", '"label", "text"\n"joy", "Great, thanks"\n"anger", "Why so late"\n'),
        ("a.csv", "text,label\nGreat, thanks,joy\nWhy so late,anger\n"),
        ("a.csv", "text;label;Sum, EUR\nGreat, thanks;joy;1,5\nWhy so late;anger;2\n"),
        ("a.csv", 'type,message,emotion\ntext,"Great, thanks",joy\ntext,Why so late,anger\n'),
        ("a.txt", "text\tlabel\r\nGreat, thanks\tjoy\r\nWhy so late\tanger\r\n".encode("utf-16")),
        ("a.jsonl", "\n\n".join(json.dumps({"label": [y], "text": x}) for x, y in EXAMPLES)),
        ("a.json", json.dumps([{"text": x, "label": y} for x, y in EXAMPLES], indent=2)),
    ],
)
def test_every_form_gives_the_same_examples(tmp_path: Path, name: str, content: str) -> None:
    assert pairs(save(tmp_path, name, content)) == EXAMPLES


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1252") for text in ["I didn’t", "£5 refund", "naïve", "“ok” – so…", "€20 off"]),
        ("Я очень рад сегодня", "cp1251"),
        ("今日はとても嬉しい", "cp932"),
        ("é😀", "utf-8"),
        ("red\0\0", "utf-8"),
    ],
)
def test_encodings(tmp_path: Path, text: str, encoding: str) -> None:
    path = save(tmp_path, "a.csv", f"id,text\n1,{text}\n2,Where is my order\n".encode(encoding))
    with open_table(path) as table:
        assert next(iter(table)).text == text
        assert bool(table.notes) == (encoding != "utf-8")  # a guess is never silent


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_first_accent_may_come_late(tmp_path: Path, encoding: str) -> None:
    content = "Where is my order? I have waited for days.\n" * 6000 + "It’s a café\n"
    assert texts(save(tmp_path, "a.txt", content.encode(encoding)))[-1] == "It’s a café"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", 'text\nHi, you; ok\n"a, b"\n\n1,000\n\n', ["Hi, you; ok", "a, b", "", "1,000"]),
        ("a.csv", "Hi, you\nWell, fine\n", ["Hi, you", "Well, fine"]),
        ("a.csv", 'text\n"Oh no\nfine\n', ['"Oh no', "fine"]),
        ("a.csv", 'id,text\n1,"Great" she said\n2,\n3', ['"Great" she said', "", ""]),
        ("a.csv", "id,text\n1,'tis, I say\n2,C:\\new\\\n", ["'tis, I say", "C:\\new\\"]),
        ("a.csv", 'id,text\n1,"two\r\nlines"\n', ["two\r\nlines"]),
        ("a.csv", ",type,message\n0,text,hi\n", ["hi"]),
        ("a.csv", "```csv\n# Exported: today\ntext\nhi\n```\n", ["hi"]),
        ("a.csv", "id,text\n", []),
        ("a.csv", "", []),
        ("a.tsv", 'id\ttext\n1\t"Oh no\n2\tfine\n', ['"Oh no', "fine"]),
        ("a.tsv", 'id\ttext\n1\t"Oh no\n2\the is 6"\n', ['"Oh no', 'he is 6"']),
        ("a.txt", 'text\n"a",b\tc\n\nreview, please\n', ["text", '"a",b\tc', "", "review, please"]),
        ("a.jsonl", '{"id":1}\n{"text":null}\n{"text":12}\n', ["", "", "12"]),
    ],
)
def test_no_text_is_lost(tmp_path: Path, name: str, content: str, expected: list[str]) -> None:
    assert texts(save(tmp_path, name, content)) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Hello, world\n", ["Hello, world"]),
        ("id,text\n1,hi\n", ["hi"]),
        ("text\nhi\n", ["hi"]),
        ('{"text": "hi"}\n', ["hi"]),
    ],
)
def test_standard_input(monkeypatch: pytest.MonkeyPatch, content: str, expected: list[str]) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert texts("-") == expected


def test_labels_stay_as_typed_and_columns_are_found_by_name(tmp_path: Path) -> None:
    content = "Title\n\ntext,label,Split\na,0,train\nb,10, test\n\nc,None,\nd,NA\n"
    examples = read_examples(save(tmp_path, "a.csv", content))
    assert examples.labels == ["0", "10", "None", "NA"]
    assert examples.row_numbers == [4, 5, 7, 8]
    assert examples.column("split") == ["train", "test", "", ""]
    assert not examples.has_column("group")
    assert "header is in row 3" in examples.notes[0]


def test_numbers_as_labels(tmp_path: Path) -> None:
    assert pairs(workbook(tmp_path, a=[["text", "label"], ["x", 3]])) == [("x", "3")]
    assert pairs(save(tmp_path, "a.jsonl", '{"text":"x","label":3.0}')) == [("x", "3")]


def test_columns_named_by_the_user(tmp_path: Path) -> None:
    path = save(tmp_path, "a.csv", "text;Q1;Mood\nno;Fine, thanks;calm\n")
    assert pairs(path, text_column="q1", label_column="mood") == [("Fine, thanks", "calm")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", CLEAN + "Hello,\n", "a.csv, row 4: the example has no label"),
        ("a.csv", CLEAN + " ,joy\n", "row 4: label 'joy' has no text"),
        ("a.csv", CLEAN + "a,b,joy\n", "row 4: more cells"),
        ("a.csv", CLEAN + '"Oh no,fear\nfine,joy\n', "row 4: a quote"),
        ("a.csv", CLEAN + '"Oh no,fear\n"Well, fine",joy\n', "row 4: a quote"),
        ("a.csv", CLEAN + '"Oh no,fear\nfine,joy\nhe is 6",joy\n', "row 4: a quote"),
        ("a.csv", "id,Q1\n1,hi\n", "no text column among 'id', 'Q1'.*--text-column"),
        ("a.csv", "id,kind,Q1\na,text,hi\n", "no text column among 'id'"),
        ("a.csv", "id,text\n1,hi\n", "no label column.*--label-column"),
        ("a.csv", "comment,review,label\na,b,c\n", "several columns.*'comment', 'review'"),
        ("a.csv", "text,label\n", "no examples"),
        ("a.csv", "", "empty"),
        ("a.jsonl", '{"text":"a","label":"b"}\n{"text":', "row 2: not valid JSON"),
        ("a.jsonl", '{"text":"a","label":[1,2]}', "row 1: the example has 2 labels"),
        ("a.xlsx", b"PK\x03\x04cut", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        ("a.parquet", b"PAR1cut", "damaged"),
    ],
)
def test_faults_name_their_cause(tmp_path: Path, name: str, content: str, message: str) -> None:
    with pytest.raises(InputError, match=message) as caught:
        read_examples(save(tmp_path, name, content))
    assert name in str(caught.value) and "\n" not in str(caught.value)


def test_missing_file_and_wrong_encoding(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="cannot be read"):
        texts(tmp_path / "absent.csv")
    with pytest.raises(InputError, match=r"line 2.*--encoding"):
        texts(save(tmp_path, "a.csv", b"text\ncaf\xe9\n"), encoding="utf-8")
    with pytest.raises(InputError, match="unknown encoding"):
        texts(save(tmp_path, "a.csv", CLEAN), encoding="excel")


def test_cell_limit(tmp_path: Path) -> None:
    longest = "a" * MAX_CELL_LENGTH
    assert texts(save(tmp_path, "a.csv", f"id,text\n1,{longest}\n")) == [longest]
    with pytest.raises(InputError, match="row 2: a cell has 1,000,001"):
        texts(save(tmp_path, "a.csv", f"id,text\n1,{longest}a\n"))


def test_the_sheet_with_messages_is_chosen(tmp_path: Path) -> None:
    data = [["Survey"], [], [None, "Text"], [None, "=) fine"]]
    assert texts(workbook(tmp_path, notes=[["Read me"]], data=data)) == ["=) fine"]


def test_two_sheets_with_messages_need_a_choice(tmp_path: Path) -> None:
    path = workbook(tmp_path, May=[["text"], ["a"]], June=[["text"], ["b"]])
    with pytest.raises(InputError, match=r"'May', 'June'.*--sheet"):
        texts(path)
    assert texts(path, sheet="june") == texts(path, sheet="2") == ["b"]
