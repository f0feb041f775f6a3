from emoshot.errors import InputError
from emoshot.evaluation.leaks import leaks
from emoshot.storage import read_json, write_json
from project import METRICS, block, run


def main(source: str) -> None:
    """Gather each encoder's audit under the first head. Every cell has passed its own."""
    head = block("grid.fewshot_heads")[0]
    audits = {
        encoder: read_json(METRICS / "fewshot" / f"{source}-{encoder}-{head}.json")["audit"]
        for encoder in [*block("encoders"), *block("checkpoints")]
    }
    faulty = read_json(METRICS / "as_released.json")[source]
    if not leaks(faulty):
        raise InputError(f"The audit did not catch transformer_as_released: {faulty}.")
    write_json(METRICS / "audit.json", audits | {"transformer_as_released": faulty})


if __name__ == "__main__":
    run(main)
