import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("torch")

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "agents/bots/internal/network/weights.bin"


def train(out, *flags):
    command = [sys.executable, "-B", ROOT / "tools/expert/train.py", "--out", out, "--envs", "64", "--games", "20", "--threads", "1", *flags]
    return [json.loads(line) for line in subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()]


@pytest.mark.skipif(not shutil.which("go"), reason="the recipe needs Go")
def test_the_recipe_goes_on_from_the_shipped_weights_and_resumes(tmp_path):
    [first] = train(tmp_path, "--start", SHIPPED, "--imitate", "1", "--improve", "0")
    assert first["agreed"] > 0.5
    imitated = (tmp_path / "weights.bin").read_bytes()
    assert len(imitated) >= SHIPPED.stat().st_size

    second, third = train(tmp_path, "--start", SHIPPED, "--imitate", "1", "--improve", "2")
    assert (second["imitated"], second["improved"], third["improved"]) == (1, 1, 2)
    assert third["positions"] > 0 and third["choices"] > 0 and 0 < third["error"] < 0.05
    assert (tmp_path / "weights.bin").read_bytes() != imitated
    assert len(json.loads((tmp_path / "outputs.json").read_text())) >= 10
