"""Whatever came in goes out again, whole or not at all."""

import csv
import datetime
import errno
import json
import tempfile
from decimal import Decimal
from pathlib import Path
from typing import Any

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emoshot.errors import InputError
from emoshot.tables import atomic_write, create_table, excel, open_table

TABULAR = ["csv", "tsv", "jsonl", "parquet", "xlsx"]


def label(source: Path, target: Path | None, emotion: str = "joy", **options: Any) -> None:
    with (
        open_table(source) as table,
        create_table(target, source=table, added_columns=["emotion", "p"], **options) as writer,
    ):
        for row in table:
            writer.write(row, [emotion, 0.5] if row.text else [None, None])


def convert(folder: Path, name: str, content: str, suffix: str, emotion: str = "joy") -> Path:
    (folder / name).write_bytes(content.encode())
    label(folder / name, folder / f"out.{suffix}", emotion)
    return folder / f"out.{suffix}"


def contents(path: Path) -> list[list[Any]]:
    with open_table(path) as table:
        return [table.columns, *(row.cells for row in table)]


CELLS = st.text(st.sampled_from("ab,;|\t\"'\\ \r\n=é😀<&_x0\x1b"), min_size=1).filter(str.strip)


@pytest.mark.parametrize("suffix", TABULAR)
@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(rows=st.lists(st.lists(CELLS, min_size=2, max_size=2), min_size=1, max_size=4))
def test_any_cells_survive_writing_and_labelling(suffix: str, rows: list[list[str]]) -> None:
    with tempfile.TemporaryDirectory() as name:
        lines = "\n".join(json.dumps({"text": text, "note": note}) for text, note in rows)
        first = convert(Path(name), "in.jsonl", lines, suffix)
        label(first, first.with_stem("again"))
        header, *found = contents(first.with_stem("again"))
    assert header == ["text", "note", "emotion", "p", "emotion_2", "p_2"]
    assert [cells[:2] for cells in found] == rows


@pytest.mark.parametrize("first", TABULAR)
@pytest.mark.parametrize("second", TABULAR)
def test_any_format_to_any_format(tmp_path: Path, first: str, second: str) -> None:
    middle = convert(tmp_path, "in.csv", "id,text\n007,=1+1\n008,\n", first)
    label(middle, tmp_path / f"end.{second}")
    rows = [[cell or None for cell in row[:3]] for row in contents(tmp_path / f"end.{second}")]
    assert rows == [["id", "text", "emotion"], ["007", "=1+1", "joy"], ["008", None, None]]


def test_csv_keeps_its_delimiter_and_ragged_rows(tmp_path: Path) -> None:
    out = convert(tmp_path, "in.csv", "text;Emotion\na, b\nc;d;e\n", "csv")
    expected = "\ufefftext;Emotion;;emotion_2;p\r\na, b;;;joy;0.5\r\nc;d;e;joy;0.5\r\n"
    assert out.read_bytes().decode() == expected


def test_plain_lines_in_and_out(tmp_path: Path, capsysbinary: pytest.CaptureFixture[bytes]) -> None:
    out = convert(tmp_path, "in.txt", "a, b\n\né\n", "txt")
    assert out.read_bytes().decode() == "a, b\tjoy\t0.5\n\t\t\né\tjoy\t0.5\n"
    label(tmp_path / "in.txt", None)
    assert (
        capsysbinary.readouterr().out.decode() == 'text,emotion,p\n"a, b",joy,0.5\n,,\né,joy,0.5\n'
    )


def test_json_keeps_its_lines_and_late_keys_get_a_column(tmp_path: Path) -> None:
    content = '{"text":"a","n":1.10}\n{"late":{"x":[true]},"text":"b"}\n'
    assert convert(tmp_path, "in.jsonl", content, "jsonl").read_text().splitlines() == [
        '{"text":"a","n":1.10, "emotion": "joy", "p": 0.5}',
        '{"late":{"x":[true]},"text":"b", "emotion": "joy", "p": 0.5}',
    ]
    assert contents(convert(tmp_path, "in.jsonl", content, "parquet")) == [
        ["text", "n", "late", "emotion", "p"],
        ["a", 1.1, None, "joy", 0.5],
        ["b", None, '{"x": [true]}', "joy", 0.5],
    ]


def test_parquet_keeps_every_type_in_any_row_order(tmp_path: Path) -> None:
    pa, pq = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    columns = {
        "text": pa.array(["a", "b"]).dictionary_encode(),
        "time": pa.array([1, None], pa.timestamp("ns", "Europe/Paris")),
        "price": [Decimal("1.50"), None],
        "small": pa.array([1, 2], pa.int8()),
        "nested": [{"x": [1]}, None],
        "bytes": [b"\xff", None],
    }
    original = pa.concat_tables([pa.table(columns)] * 600)
    pq.write_table(original, tmp_path / "in.parquet")
    with (
        open_table(tmp_path / "in.parquet") as table,
        create_table(tmp_path / "out.parquet", source=table, added_columns=["p"]) as writer,
    ):
        for row in reversed(list(table)):
            writer.write(row, [row.number / 2])
    written = pq.read_table(tmp_path / "out.parquet")[::-1]
    assert written.schema.types[:-1] == pq.read_schema(tmp_path / "in.parquet").types
    assert written["time"].equals(original["time"])  # to the nanosecond, which Python lacks
    assert written.drop(["time", "p"]).to_pylist() == original.drop(["time"]).to_pylist()
    assert written["p"].to_pylist() == [number / 2 for number in range(1, 1201)]

    label(tmp_path / "in.parquet", tmp_path / "out.xlsx")
    time = "1970-01-01 01:00:00+01:00"
    assert contents(tmp_path / "out.xlsx")[1][:6] == ["a", time, 1.5, 1, '{"x": [1]}', "/w=="]


def test_xlsx_keeps_dates_and_number_formats(tmp_path: Path) -> None:
    day, moment = datetime.date(2024, 1, 31), datetime.datetime(2024, 1, 31, 9, 30)
    book = openpyxl.Workbook()
    book.active.append(["id", "text", "day", "moment", "share"])
    book.active.append([7, "hi", day, moment, 0.25])
    book.active["A2"].number_format, book.active["E2"].number_format = "000", "0%"
    book.save(tmp_path / "in.xlsx")
    for out in (tmp_path / "out.xlsx", tmp_path / "out.parquet"):
        label(tmp_path / "in.xlsx", out)
        assert contents(out)[1] == ["007", "hi", day, moment, 0.25, "joy", 0.5]
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active["E2"].number_format == "0%"


def test_xlsx_holds_formulas_and_long_ids_as_text(tmp_path: Path) -> None:
    out = convert(tmp_path, "in.jsonl", '{"text":"=1+1","id":1234567890123456789}', "xlsx", "=A1")
    cells = [(cell.value, cell.data_type) for cell in openpyxl.load_workbook(out).active[2]]
    assert cells == [("=1+1", "s"), ("1234567890123456789", "s"), ("=A1", "s"), (0.5, "n")]


def test_xlsx_limits(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(InputError, match=r"row 2 .* 32,768 characters"):
        convert(tmp_path, "in.txt", "a\n" + "b" * 32_768, "xlsx")
    monkeypatch.setattr(excel, "MAX_ROWS", 1)
    with pytest.raises(InputError, match="at most 1 rows"):
        convert(tmp_path, "in.txt", "a\nb\n", "xlsx")
    assert [path.name for path in tmp_path.iterdir()] == ["in.txt"]


def test_nothing_added_to_csv_is_a_formula(tmp_path: Path) -> None:
    names = ["=a", "b", "c", "d", "e"]
    with create_table(tmp_path / "out.csv", source=None, added_columns=names) as writer:
        writer.write(None, ["@x", "-1", -0.5, " +cmd", "-1+2"])
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows == [["'=a", *names[1:]], ["'@x", "-1", "-0.5", "' +cmd", "'-1+2"]]


@pytest.mark.parametrize("suffix", TABULAR)
def test_a_table_without_rows_can_be_written(tmp_path: Path, suffix: str) -> None:
    assert contents(convert(tmp_path, "in.csv", "id,text\n", suffix))[1:] == []


@pytest.mark.parametrize("suffix", TABULAR)
@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space")])
def test_a_fault_leaves_the_old_file(tmp_path: Path, suffix: str, fault: BaseException) -> None:
    out = tmp_path / f"out.{suffix}"
    out.write_text("old")
    with (
        pytest.raises(InputError if isinstance(fault, OSError) else KeyboardInterrupt),
        create_table(out, source=None, added_columns=["text"]) as writer,
    ):
        writer.write(None, ["new"])
        assert out.read_text() == "old"
        raise fault
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("in.csv", "an input file"),
        ("link.csv", "an input file"),
        ("examples.csv", "an input file"),
        ("absent/out.csv", "no folder"),
        ("out.xls", "--output-format"),
        (".", "a folder"),
    ],
)
def test_bad_destinations_are_refused(tmp_path: Path, name: str, message: str) -> None:
    for path in (tmp_path / "in.csv", tmp_path / "examples.csv"):
        path.write_text("text\nhi\n")
    (tmp_path / "link.csv").hardlink_to(tmp_path / "in.csv")
    with pytest.raises(InputError, match=message):
        label(tmp_path / "in.csv", tmp_path / name, protect=[tmp_path / "examples.csv"])


def test_locked_destination_keeps_the_work(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def locked(source: Path, target: Path) -> None:
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(InputError) as caught, atomic_write(tmp_path / "out.csv") as file:
        file.write(b"done")
    [kept] = tmp_path.glob("out-*.csv")
    assert kept.read_bytes() == b"done" and kept.name in str(caught.value)
