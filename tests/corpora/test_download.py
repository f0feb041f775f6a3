import hashlib
import os
import random

import pytest

from emoshot.corpora.download import Download
from emoshot.corpora.fetch import Patience
from emoshot.corpora.sources import Source, fault_of
from emoshot.errors import InputError
from loopback import serve, zipped

BODY = random.Random(0).randbytes(400_000)
HASH = hashlib.sha256(BODY).hexdigest()
FILES = {"/a/data.bin": BODY}


def download(folder, *addresses, files=None):
    source = Source(addresses=addresses, files=files or {"data.bin": HASH})
    patience = Patience(attempts=2, timeout_seconds=0.3, pause_seconds=0)
    Download("toy", source, folder / "scratch", patience).run([folder / "local"], folder / "out")
    return {path.name: path.read_bytes() for path in (folder / "out").rglob("*") if path.is_file()}


def put(path, content):
    path.parent.mkdir(parents=True)
    path.write_bytes(content)


@pytest.mark.parametrize(
    "tricks", [[], ["redirect"], ["busy"], ["truncate", "no_ranges"], ["truncate", "redirect"]]
)
def test_gets_the_file(tmp_path, tricks):
    with serve(FILES, tricks) as site:
        assert download(tmp_path, {"url": f"{site.url}/a/"}) == {"data.bin": BODY}


@pytest.mark.parametrize("trick", ["truncate", "stall"])
def test_resumes_where_it_was_cut_off(tmp_path, trick):
    with serve(FILES, [trick, trick]) as site:
        assert download(tmp_path, {"url": f"{site.url}/a/"}) == {"data.bin": BODY}
    starts = [int(header[6:-1]) for _, header in site.requests[1:]]
    assert 0 < starts[0] < starts[1] < len(BODY)


def test_a_cut_off_download_is_no_output_and_the_next_run_resumes_it(tmp_path):
    with serve(FILES, ["truncate", "silence", "silence"]) as site:
        with pytest.raises(InputError, match="cut off"):
            download(tmp_path, {"url": f"{site.url}/a/"})
        assert not (tmp_path / "out").exists()
        assert download(tmp_path, {"url": f"{site.url}/a/"}) == {"data.bin": BODY}
    assert site.requests[-1][1] is not None


def test_faulty_bytes_from_an_earlier_run_are_thrown_away(tmp_path):
    with serve({"/a/data.bin": BODY[::-1]}, ["truncate", "silence", "silence"]) as site:
        with pytest.raises(InputError):
            download(tmp_path, {"url": f"{site.url}/a/"})
        site.files = FILES
        assert download(tmp_path, {"url": f"{site.url}/a/"}) == {"data.bin": BODY}


def test_an_html_page_or_a_dead_link_moves_on_to_the_next_address(tmp_path):
    with serve(FILES, ["html"]) as site:
        addresses = [{"url": f"{site.url}/{folder}/"} for folder in ("page", "dead", "a")]
        assert download(tmp_path, *addresses) == {"data.bin": BODY}
    assert len(site.requests) == 3


@pytest.mark.parametrize(("local", "requests"), [(BODY, 0), (b"wrong", 1)], ids=["right", "wrong"])
def test_local_folders_come_first_and_are_checked_too(tmp_path, local, requests):
    put(tmp_path / "local/toy/data.bin", local)
    with serve(FILES) as site:
        assert download(tmp_path, {"url": f"{site.url}/a/"}) == {"data.bin": BODY}
    assert len(site.requests) == requests


def test_only_the_named_members_are_extracted(tmp_path):
    archive = zipped({"in/data.bin": BODY, "in/other": b"x", "../../escape": b"x"})
    with serve({"/all.zip": archive}) as site:
        address = {"url": f"{site.url}/all.zip", "inside": "in/"}
        assert download(tmp_path / "deep/down", address) == {"data.bin": BODY}
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["data.bin"]


@pytest.mark.parametrize(
    ("tricks", "address", "reason"),
    [
        (["html"], {"inside": "in/"}, "not a zip file"),
        ([], {"inside": "elsewhere/"}, "the archive has no elsewhere/data.bin"),
        ([], {"inside": "in/", "sha256": HASH}, "the archive is wrong"),
    ],
)
def test_failure_says_which_file_from_where_and_where_to_put_it(tmp_path, tricks, address, reason):
    files = {"/all.zip": zipped({"in/data.bin": BODY})}
    with serve(files, tricks) as site, pytest.raises(InputError) as error:
        download(tmp_path, {"url": f"{site.url}/all.zip"} | address)
    for part in ("data.bin", f"{site.url}/all.zip", reason, str(tmp_path / "local" / "toy")):
        assert part in str(error.value)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("installer", ["micromamba", "conda"])
def test_conda_forge_is_the_last_resort(tmp_path, monkeypatch, installer):
    put(tmp_path / "package/site-packages/model/v1/data.bin", BODY)
    script = f'while [ "$1" != -p ]; do shift; done; /bin/cp -r {tmp_path}/package "$2"'
    put(tmp_path / "bin" / installer, f"#!/bin/sh\n{script}\n".encode())
    (tmp_path / "bin" / installer).chmod(0o755)
    monkeypatch.setenv("PATH", os.fspath(tmp_path / "bin"))
    with serve({}) as site:
        addresses = {"url": f"{site.url}/a/"}, {"conda_forge": "model=1", "inside": "model/v1/"}
        assert download(tmp_path, *addresses) == {"data.bin": BODY}


@pytest.mark.parametrize(
    ("check", "content", "is_right"),
    [
        ("lexicon", "word\temotion\temotion-intensity-score\ntrue\tjoy\t0.3\n", True),
        ("lexicon", "true\tjoy\t0.3\r\nglum\tsadness\t0.6\r\n", True),
        ("lexicon", "<html>\n", False),
        ("lexicon", "", False),
        ("word_vectors", "2 3\nup 1 2 3 \ndown 4 5 6 \n", True),
        ("word_vectors", "up 1 2 3\ndown 4 5 6\n", True),
        ("word_vectors", "3 3\nup 1 2 3\ndown 4 5 6\n", False),
        ("word_vectors", "up 1 2 3\ndown 4 5", False),
        ("word_vectors", "<!DOCTYPE html>\n<html>\n", False),
        ("word_vectors", "<html>\n<body>\n</html>\n", False),
    ],
)
def test_files_without_a_hash_are_checked_by_structure(tmp_path, check, content, is_right):
    (tmp_path / "file").write_bytes(content.encode())
    assert (fault_of(tmp_path / "file", check) is None) == is_right
