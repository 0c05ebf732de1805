"""Solve a file with each method left out in turn, and print what that costs. Start it with scripts/bench --ablate."""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

COLUMNS = ("Left out", "Closed", "Objective", "Bound", "Wall s", "Its seconds", "Its answers", "Its bounds")


@dataclass(frozen=True)
class Totals:
    closed: int
    unanswered: int
    objective: int
    bound: int
    seconds: float
    # By name, a method's seconds, answers and bounds.
    methods: dict[str, tuple[float, int, int]]


def methods_of(program: str, problem: str) -> list[str]:
    text = subprocess.run([program, "solve", "--help"], capture_output=True, text=True, check=True).stdout
    listed = re.search(rf"^  {problem}: ((?:[\w-]+,\s+)*[\w-]+)", text.split("Methods:")[1], re.MULTILINE)
    assert listed
    return re.split(r",\s+", listed[1])


def solve(command: Sequence[str]) -> Totals:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "report.json")
        ran = subprocess.run(
            [*command, "--quiet", "--report", str(path)], stdout=subprocess.DEVNULL, check=False
        )
        # Status 1 only says that a case has no answer.
        if ran.returncode > 1:
            ran.check_returncode()
        report = json.loads(path.read_text())
    rows = report["results"]
    return Totals(
        sum(row["status"] in ("optimal", "infeasible") for row in rows),
        sum(row["status"] == "unknown" for row in rows),
        sum(row["objective"] or 0 for row in rows),
        sum(row["lower_bound"] or 0 for row in rows),
        report["seconds"],
        {row["name"]: (row["seconds"], row["answers"], row["bounds"]) for row in report.get("methods", [])},
    )


def own_figures(run: Totals, method: str) -> tuple[str, str, str]:
    """A part of Catan's search has no row in the report, and nor has a method that never came up."""
    if method not in run.methods:
        return "", "", ""
    seconds, answers, bounds = run.methods[method]
    return f"{seconds:.1f}", str(answers), str(bounds)


def ablate(program: str, problem: str, source: Path, seconds: float, seed: int) -> None:
    """The first row is the run with every method. The others give the change from that."""
    command = [program, "solve", problem, str(source), "--time-limit", str(seconds), "--seed", str(seed)]
    print(f"\n## {source.name}\n\n| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    whole = solve(command)
    print(
        f"| Nothing | {whole.closed} | {whole.objective} | {whole.bound} | {whole.seconds:.1f} | | | |",
        flush=True,
    )
    for method in methods_of(program, problem):
        part = solve([*command, "--without", method])
        lost = part.unanswered - whole.unanswered
        cells = (
            method,
            f"{part.closed - whole.closed:+}",
            f"{lost} unanswered" if lost > 0 else f"{part.objective - whole.objective:+}",
            f"{part.bound - whole.bound:+}",
            f"{part.seconds - whole.seconds:+.1f}",
            *own_figures(whole, method),
        )
        print(f"| {' | '.join(cells)} |", flush=True)
