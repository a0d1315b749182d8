"""Run benchmarks, each in a process of its own: `python -m benchmarks [NAME ...]`."""

import subprocess
import sys
from pathlib import Path

known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))
names = sys.argv[1:] or known
if unknown := sorted(set(names) - set(known)):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(known)}.")
failed = [
    name
    for name in names
    if subprocess.run([sys.executable, "-m", f"benchmarks.bench_{name}"]).returncode
]
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
