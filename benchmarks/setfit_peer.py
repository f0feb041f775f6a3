"""Runs in SetFit's own environment: fits as its quickstart does, labels, and times itself."""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

job_file = Path(sys.argv[1])
job = json.loads(job_file.read_text(encoding="utf-8"))
model = SetFitModel.from_pretrained("intfloat/e5-small-v2")
examples = Dataset.from_dict({"text": job["texts"], "label": job["labels"]})
with tempfile.TemporaryDirectory() as scratch:
    arguments = TrainingArguments(output_dir=scratch, save_strategy="no", report_to="none")
    Trainer(model=model, args=arguments, train_dataset=examples).train()


def timed(texts):
    start = time.perf_counter()
    model.predict(texts)
    return time.perf_counter() - start


result = {"predicted": [str(label) for label in model.predict(job["messages"])]}
start = time.perf_counter()
if "bulk" in job:
    result["bulk"] = timed(job["bulk"])
    result["single"] = statistics.median(timed([text]) for text in job["singles"])
result["timing"] = time.perf_counter() - start
job_file.write_text(json.dumps(result), encoding="utf-8")
