"""Install a built wheel, then a git URL, in new environments, and run the README's examples."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MAX_MEGABYTES = 300
# Python imports this at start-up, so that any use of the network fails.
OFFLINE = """import sys
def refuse(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("emoshot tried to use the network")
sys.addaudithook(refuse)
"""


def readme_examples() -> list[list[str]]:
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    lines = re.findall(r"^emoshot .*", readme, re.MULTILINE)
    programs = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    assert lines and programs
    return [shlex.split(line, comments=True) for line in lines] + [
        ["python", "-c", program] for program in programs
    ]


def megabytes_in(folder: Path) -> float:
    return sum(file.lstat().st_size for file in folder.rglob("*")) / 1e6


def check(package: str, folder: Path) -> None:
    environment = folder / "environment"
    venv.create(environment, with_pip=True)
    empty = megabytes_in(environment)
    scripts = environment / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", package], check=True)
    megabytes = megabytes_in(environment) - empty
    print(f"{package}: the install takes {megabytes:.0f} MB")
    assert megabytes < MAX_MEGABYTES
    assert not list(environment.rglob("torch"))
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "sitecustomize.py").write_text(OFFLINE)
    for program, *arguments in readme_examples():
        offline = os.environ | {"PYTHONPATH": str(folder)}
        subprocess.run([scripts / program, *arguments], cwd=folder, env=offline, check=True)


with tempfile.TemporaryDirectory() as scratch:
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", scratch, ROOT]
    subprocess.run(build, check=True)
    (wheel,) = Path(scratch).glob("*.whl")
    check(str(wheel), Path(scratch) / "from_wheel")
    check(f"git+{ROOT.as_uri()}", Path(scratch) / "from_git")
