"""Gather a source's files: from local folders first, then from each address in turn."""

import shutil
import subprocess
import tempfile
import zipfile
import zlib
from pathlib import Path

import requests

from emoshot.corpora.fetch import Patience, fetch
from emoshot.corpora.sources import Address, Source, fault_of
from emoshot.errors import InputError
from emoshot.storage import fingerprint, whole_file

FAILURES = (requests.RequestException, zipfile.BadZipFile, zlib.error, subprocess.SubprocessError)


class WrongFileError(Exception):
    pass


class Download:
    """Checked files wait in `scratch`, which outlives a failed run, until all are there."""

    def __init__(self, name: str, source: Source, scratch: Path, patience: Patience) -> None:
        self.name = name
        self.source = source
        self.patience = patience
        self.scratch = scratch / name
        self.checked = self.scratch / fingerprint(source.files)
        self.faults: list[str] = []

    def run(self, local_folders: list[Path], destination: Path) -> None:
        self.checked.mkdir(parents=True, exist_ok=True)
        for folder in local_folders:
            self._copy_from(folder / self.name)
        for address in self.source.addresses:
            self._try(address)
        if self._missing():
            raise InputError(self._advice(local_folders[0] / self.name))
        shutil.rmtree(destination, ignore_errors=True)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.checked, destination)
        shutil.rmtree(self.scratch)

    def _missing(self, among: list[str] | None = None) -> list[str]:
        return [file for file in among or self.source.files if not (self.checked / file).exists()]

    def _keep(self, file: str, candidate: Path) -> None:
        if fault := fault_of(candidate, self.source.files[file]):
            raise WrongFileError(f"{file} is wrong: {fault}")
        with whole_file(self.checked / file) as part:
            shutil.copyfile(candidate, part)

    def _copy_from(self, folder: Path) -> None:
        for file in self._missing():
            if (folder / file).is_file():
                try:
                    self._keep(file, folder / file)
                except WrongFileError as error:
                    self.faults.append(f"{folder}: {error}")

    def _try(self, address: Address) -> None:
        if not (files := self._missing(address.only)):
            return
        place = address.url or f"conda-forge's {address.conda_forge}"
        if address.inside:
            place += f", in its folder {address.inside}"
        try:
            if address.url is None:
                self._install(str(address.conda_forge), address.inside or "")
            elif address.inside is None:
                for file in files:
                    self._fetch(address.url + file, [file], address)
            else:
                self._fetch(address.url, files, address)
        except requests.HTTPError as error:
            self.faults.append(f"{place}: {error}")
        except requests.RequestException as error:
            self.faults.append(f"{place}: unreachable or cut off ({type(error).__name__})")
        except (WrongFileError, *FAILURES) as error:
            self.faults.append(f"{place}: {error}")

    def _fetch(self, url: str, files: list[str], address: Address) -> None:
        part = self.scratch / f"{fingerprint(url)}.part"
        resumed = part.exists() and part.stat().st_size > 0
        fetch(url, part, self.patience)
        try:
            if address.sha256 and (fault := fault_of(part, address.sha256)):
                raise WrongFileError(f"the archive is wrong: {fault}")
            if address.inside is None:
                self._keep(files[0], part)
            else:
                self._extract(part, files, address.inside)
        except (WrongFileError, *FAILURES):
            part.unlink()
            if not resumed:
                raise
            # The bytes from the earlier run may be the faulty ones.
            self._fetch(url, files, address)
        part.unlink(missing_ok=True)

    def _extract(self, archive_path: Path, files: list[str], inside: str) -> None:
        # Members are streamed to a name of ours, so no path in the archive reaches the disk.
        extracted = self.scratch / "member"
        with zipfile.ZipFile(archive_path) as archive:
            for file in files:
                if inside + file not in archive.namelist():
                    raise WrongFileError(f"the archive has no {inside + file}")
                with archive.open(inside + file) as member, extracted.open("wb") as copy:
                    shutil.copyfileobj(member, copy)
                self._keep(file, extracted)

    def _install(self, package: str, inside: str) -> None:
        installer = shutil.which("micromamba") or shutil.which("conda")
        if installer is None:
            raise WrongFileError("neither micromamba nor conda is on PATH")
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            prefix = Path(folder).resolve() / "environment"
            options = ["--yes", "--quiet", "--no-deps", "--override-channels", "-c", "conda-forge"]
            subprocess.run([installer, "create", *options, "-p", prefix, package], check=True)
            # Where a package lands depends on the installer: the root, or a site-packages.
            for found in prefix.glob(f"**/{inside.rstrip('/')}"):
                self._copy_from(found)
        if self._missing():
            raise WrongFileError("the package lacks some of the files")

    def _advice(self, folder: Path) -> str:
        tried = "".join(f"\n  - {fault}" for fault in self.faults) or " no address is listed."
        return (
            f"Could not get {', '.join(self._missing())} for the source '{self.name}'. "
            f"Tried:{tried}\nGet what is missing by hand, put it in {folder}, and run again."
        )
