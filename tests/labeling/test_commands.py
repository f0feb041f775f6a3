import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import openpyxl
import pytest

from emoshot.cli import main
from emoshot.tables import FORMATS, create_table, open_table
from samples import ANGRY, ANSWERS, CHAT_LABELS, CHAT_TEXTS, LABELS, MESSAGES, ROOT, TEXTS

LABEL = ["label", "messages.csv", "--examples", "examples.csv"]
EMOSHOT = [sys.executable, "-m", "emoshot"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capfd):
    def run(*arguments):
        main(list(arguments))
        return capfd.readouterr()

    return run


def records(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def write(name, **columns):
    with create_table(name, source=None, added_columns=list(columns)) as writer:
        for values in zip(*columns.values(), strict=True):
            writer.write(None, values)


def test_input_columns_then_emotion_and_confidence_then_the_shares(run):
    out, err = run(*LABEL)
    rows = records(out)
    assert list(rows[0]) == ["id", "text", "emotion", "confidence"]
    assert [row["id"] for row in rows] == ["001", "002", "003", "004"]
    assert [row["emotion"] for row in rows] == ANSWERS
    assert err.count("25.0%") == 4


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_in_and_out(run, format):
    write(f"in.{format}", text=MESSAGES)
    run("label", f"in.{format}", "--examples", "examples.csv", "-o", "out.csv")
    assert [row["emotion"] for row in records(Path("out.csv").read_text("utf-8-sig"))] == ANSWERS
    run(*LABEL, "-o", f"out.{format}")
    with open_table(f"out.{format}", format=format) as table:
        for row, answer in zip(table, ANSWERS, strict=True):
            assert answer in "\t".join(map(str, row.cells)).split("\t")


def test_each_score_stands_under_its_own_label(run):
    out, _ = run("label", "messages.csv", "--labels", "worry,Relief,anger", "--scores")
    for row in records(out)[:3]:
        scores = {name: float(row[name]) for name in row if name.startswith("score_")}
        assert max(scores, key=scores.get) == f"score_{row['emotion']}"


def test_explain(run):
    assert records(run(*LABEL, "--explain").out)[0]["nearest_examples"].startswith("anger: ")


def test_a_row_without_text_is_kept_and_counted(run):
    write("messages.csv", id=["1", "2"], text=[None, ANGRY])
    out, err = run(*LABEL)
    assert [(row["id"], row["emotion"]) for row in records(out)] == [("1", ""), ("2", "anger")]
    assert "no text, left unlabelled: 1" in err


def test_an_emotion_column_of_the_input_is_kept(run):
    write("messages.csv", text=[ANGRY], emotion=["mine"])
    (row,) = records(run(*LABEL).out)
    assert (row["emotion"], row["emotion_2"]) == ("mine", "anger")


def test_an_excel_export_gives_the_clean_files_result(run):
    clean = run(*LABEL).out
    lines = [f"{label.title()} ;{text}" for text, label in zip(TEXTS, LABELS, strict=True)]
    lines = [line.lower() if n % 5 else line for n, line in enumerate(lines)]
    content = "\r\n".join(["Café survey;", ";", "Label;Message", *lines, ";", ""])
    Path("examples.csv").write_bytes(content.replace("'", "’").encode("cp1252"))
    assert run(*LABEL).out == clean


def test_a_fault_in_the_examples_names_their_file_row_and_option():
    Path("examples.csv").write_text(f"text,label\n{ANGRY},anger\nSo glad,\n")
    with pytest.raises(SystemExit, match=r"examples.csv, row 3: the example has no label"):
        main(LABEL)
    Path("examples.csv").write_text("first,second,label\nSo glad of it,So very glad,joy\n")
    with pytest.raises(SystemExit, match="--examples-text-column"):
        main(LABEL)


def test_nothing_becomes_a_formula(run):
    Path("messages.csv").write_text(f"text\n=1+1 {ANGRY}\n")
    Path("examples.csv").write_text(f"text,label\n{ANGRY},=2+2\nThank you so much!,joy\n")
    assert records(run(*LABEL).out)[0]["emotion"] == "'=2+2"
    run(*LABEL, "-o", "out.xlsx")
    text, label, _ = openpyxl.load_workbook("out.xlsx").active[2]
    assert (text.data_type, label.data_type, label.value) == ("s", "s", "=2+2")


@pytest.mark.parametrize("option", ["-o", "--save-model"])
@pytest.mark.parametrize("name", ["messages.csv", "examples.csv"])
def test_an_input_is_never_replaced(option, name):
    before = Path(name).read_bytes()
    with pytest.raises(SystemExit, match="this is an input file"):
        main([*LABEL, option, name])
    assert Path(name).read_bytes() == before


def test_a_saved_model_gives_the_same_file(run):
    first = run(*LABEL, "--save-model", "model.json").out
    assert run("label", "messages.csv", "--model", "model.json").out == first


def test_review_picks_doubtful_new_messages_ready_to_be_examples(run):
    write("messages.csv", text=[*CHAT_TEXTS[:80] * 2, *TEXTS])
    confidence = {row["text"]: float(row["confidence"]) for row in records(run(*LABEL).out)}
    picks = records(run(*LABEL, "--review", "6").out)
    texts = [pick["text"] for pick in picks]
    assert list(picks[0])[:2] == ["text", "label"] and len(set(texts) - set(TEXTS)) == 6
    assert max(map(confidence.get, texts)) < sorted(confidence.values())[len(confidence) // 2]


def test_evaluate_finds_a_planted_wrong_label(run):
    wrong = "I'm absolutely terrified, my hands won't stop shaking."
    write("labelled.csv", text=[wrong, *CHAT_TEXTS], label=["joy", *CHAT_LABELS])
    findings = json.loads(run("evaluate", "labelled.csv", "--json").out)
    assert findings["accuracy"]["low"] < findings["accuracy"]["value"] > 0.7
    assert (2, "fear") in [(found["row"], found["looks_like"]) for found in findings["suspects"]]
    assert "row 2 is joy and looks like fear" in run("evaluate", "labelled.csv").out


def test_evaluate_never_scores_a_text_against_its_own_repeat(run):
    arbitrary = ["A", "B"] * 20
    write("labelled.csv", text=CHAT_TEXTS[:40] * 10, label=arbitrary * 10)
    assert json.loads(run("evaluate", "labelled.csv", "--json").out)["accuracy"]["value"] < 0.7


def test_a_pipe_in_and_a_closed_pipe_out():
    command = [*EMOSHOT, "label", "-", "--examples", "examples.csv"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(f"{ANGRY}\n".encode() * 20_000)
        process.stdin.close()
        assert b"anger" in process.stdout.readline() + process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_killed_run_leaves_the_old_output(name):
    write("messages.csv", text=[f"Message number {n} is late" for n in range(5000)])
    Path("out.csv").write_text("old")
    with subprocess.Popen([*EMOSHOT, *LABEL, "-o", "out.csv"]) as process:
        while not list(Path().glob(".*.part")) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(getattr(signal, name))
    assert Path("out.csv").read_text() == "old"


@posix_only
def test_a_full_disk_leaves_no_output():
    import resource

    write("messages.csv", text=[ANGRY] * 2000)
    done = subprocess.run(
        [*EMOSHOT, *LABEL, "-o", "out.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        capture_output=True,
        text=True,
    )
    assert done.stderr.startswith("emoshot: out.csv: cannot be written")
    assert sorted(path.name for path in Path().iterdir()) == ["examples.csv", "messages.csv"]
