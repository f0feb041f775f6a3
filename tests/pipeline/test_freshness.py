from freshness import differences, staleness


def changed(*paths):
    return [{"changed deps": dict.fromkeys(paths, "modified")}]


def test_only_a_heavy_stage_may_be_stale_and_only_through_code():
    status = {
        "seeds": changed("src/emoshot/training"),
        "unseen": changed("src/emoshot/training", "params.yaml"),
        "fewshot@goemotions-avg-proto": changed("src/emoshot/training"),
        "report": changed("stages/report.py"),
        "as_released": ["changed command"],
        "ewe": [{"changed outs": {"data/prepared/ewe.safetensors": "not in cache"}}],
    }
    faults, code_only = staleness(status)
    assert code_only == ["seeds"]
    stale = [fault.split()[0] for fault in faults]
    assert stale == ["unseen", "fewshot@goemotions-avg-proto", "report", "as_released"]


def test_counts_must_be_equal_and_scores_close():
    old = {"rows": 100, "near": 0.40, "far": 0.40, "gone": 0.1}
    new = {"rows": 101, "near": 0.42, "far": 0.44}
    found = [line.split()[0] for line in differences(old, new, 0.03, "m")]
    assert found == ["m.far", "m.gone", "m.rows"]
