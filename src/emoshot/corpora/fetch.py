"""One HTTP download, with retries, resume and a progress bar."""

import time
from http import HTTPStatus
from pathlib import Path

import requests
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt
from tqdm import tqdm

from emoshot.settings import Settings


class Patience(Settings):
    attempts: PositiveInt = 4
    timeout_seconds: PositiveFloat = 30
    pause_seconds: NonNegativeFloat = 0.5


def fetch(url: str, part: Path, patience: Patience) -> None:
    """Complete `part` from `url`, going on from what it already holds."""
    part.touch()
    failures, furthest = 0, part.stat().st_size
    while True:
        try:
            return _append(url, part, patience.timeout_seconds)
        except requests.RequestException as error:
            # An attempt that got further than any before it is not held against the server.
            size = part.stat().st_size
            failures, furthest = (0, size) if size > furthest else (failures + 1, furthest)
            if failures == patience.attempts or _is_final(error):
                raise
            time.sleep(patience.pause_seconds * 2**failures)


def _is_final(error: requests.RequestException) -> bool:
    if error.response is None:
        return False
    status = error.response.status_code
    return status < 500 and status not in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def _append(url: str, part: Path, timeout: float) -> None:
    held = part.stat().st_size
    # Ranges count encoded bytes, so the body must not be compressed on the way.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={held}-"} if held else {})
    with requests.get(url, headers=headers, stream=True, timeout=timeout) as response:
        if held and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        response.raise_for_status()
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            held = 0
        length = response.headers.get("Content-Length", "")
        bar = tqdm(
            desc=url.rsplit("/", 1)[-1],
            initial=held,
            total=held + int(length) if length.isdigit() else None,
            unit="B",
            unit_scale=True,
        )
        with bar, part.open("ab" if held else "wb") as file:
            for chunk in response.iter_content(1 << 16):
                bar.update(file.write(chunk))
