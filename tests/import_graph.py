"""Which of our files a script imports, directly or not."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def closure(*files):
    found, waiting = set(), [ROOT / file for file in files]
    while waiting:
        file = waiting.pop()
        if file not in found:
            found.add(file)
            waiting += imported_by(file)
    return {file.relative_to(ROOT) for file in found}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        else:
            continue
        # The top-level package only hands out the classifier, lazily.
        for path in (name.replace(".", "/") for name in names if name != "emoshot"):
            for candidate in (f"src/{path}.py", f"src/{path}/__init__.py", f"stages/{path}.py"):
                if (ROOT / candidate).exists():
                    yield ROOT / candidate
