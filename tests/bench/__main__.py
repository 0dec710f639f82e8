"""Runs every benchmark, or those named: `python -m tests.bench [capture review ...]`."""

import gc
import subprocess
import sys
from importlib import import_module
from pathlib import Path


def run_one(name):
    gc.disable()  # As in the application.
    all_met = True
    for result in import_module(f"tests.bench.bench_{name}").run():
        mark = "met   " if result.met else "MISSED"
        print(f"{mark} {result.what}: {result.measured} (target: {result.target})", flush=True)
        all_met &= result.met
    return all_met


def run_each_in_its_own_process(names):
    runs = [subprocess.run([sys.executable, "-m", "tests.bench", name]) for name in names]
    return not any(run.returncode for run in runs)


if __name__ == "__main__":
    found = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))
    names = sys.argv[1:] or found
    sys.exit(not (run_one(names[0]) if len(names) == 1 else run_each_in_its_own_process(names)))
