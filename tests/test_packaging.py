import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path


def test_the_wheel_detects_outside_the_checkout_with_no_download(street, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[1], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert {"mcr_uod/prompts/paper.yaml", "mcr_uod/ui/static/main.js"} < set(wheel.namelist())

    code = "import mcr_uod.paths, mcr_uod.cli; print(mcr_uod.paths.BUNDLED_WEIGHTS); mcr_uod.cli.main()"
    environment = {"PYTHONPATH": str(tmp_path / "site"), "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "none")}
    run = subprocess.run(
        [sys.executable, "-c", code, "detect", street, "--out", "out"],
        cwd=tmp_path,
        env=os.environ | environment,
        check=True,
        capture_output=True,
        text=True,
    )
    assert run.stdout.startswith(str(tmp_path / "site"))
    assert json.loads((tmp_path / f"out/{street.stem}.json").read_text())["detections"]
