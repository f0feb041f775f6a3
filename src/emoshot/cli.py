"""The command line's options, and how a run ends."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError

from emoshot.errors import InputError
from emoshot.tables import FORMATS

MAX_REVIEW = 2000


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="emoshot", description="Emotion classification from a few examples.")
    commands = top.add_subparsers(dest="command", required=True)

    label = commands.add_parser("label", help="label messages, from examples, names or both")
    add = label.add_argument
    add("messages", help=f"a file ({', '.join(FORMATS)}), or - for standard input")
    add("--examples", metavar="FILE", help="labelled messages, with columns text and label")
    add("--labels", metavar="A,B", help="label names; with --examples, labels that have none")
    add("--model", metavar="FILE", help="a saved model, in place of examples and names")
    add("-o", "--output", metavar="FILE", help="default: standard output")
    add("--output-format", choices=FORMATS, help="default: from the output's name")
    add("--always-choose", action="store_true", help='never answer "none"')
    add("--scores", action="store_true", help="add each label's probability")
    add("--explain", action="store_true", help="add the nearest examples")
    add("--review", type=_count, metavar="N", help="write only the N most worth labelling next")
    add("--save-model", metavar="FILE", help="save the fitted model, without the examples' texts")
    _add_shared_options(label, "the messages file")

    evaluate = commands.add_parser("evaluate", help="how well will this work on my data?")
    evaluate.add_argument("examples", help="labelled messages, or - for standard input")
    evaluate.add_argument("--json", action="store_true", help="print the findings as JSON")
    _add_shared_options(evaluate, "the file")

    own = label.add_argument_group("when the examples file is ambiguous").add_argument
    own("--examples-text-column", metavar="NAME")
    own("--examples-sheet", metavar="NAME")
    own("--examples-encoding", metavar="NAME")
    own("--examples-format", choices=FORMATS)
    own("--label-column", metavar="NAME")
    evaluate.add_argument("--label-column", metavar="NAME")
    return top


def _add_shared_options(command: ArgumentParser, file: str) -> None:
    command.add_argument("--encoder", metavar="NAME", help="a Hugging Face model's name or folder")
    add = command.add_argument_group(f"when {file} is ambiguous").add_argument
    add("--text-column", metavar="NAME")
    add("--sheet", metavar="NAME")
    add("--encoding", metavar="NAME")
    add("--format", choices=FORMATS)


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MAX_REVIEW:
        raise ArgumentTypeError(f"give a whole number from 1 to {MAX_REVIEW}")
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    # Ending by an exception lets a half-written output be removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Our matrices are small, and a waiting BLAS thread would take a core from the encoder.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from emoshot import commands

        getattr(commands, options.command)(options)
        sys.stdout.flush()
    except InputError as error:
        sys.exit(f"emoshot: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        # Python flushes standard output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
