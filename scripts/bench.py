"""Measure gapless in one run, and print the tables as Markdown. Start it through scripts/bench."""

import argparse
import json
import math
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ablate import ablate

PROJECT = Path(__file__).resolve().parent.parent
GAPLESS = str(PROJECT / "target/release/gapless")
TIMING = str(PROJECT / "target/release/examples/timing")
PROBLEMS = ("tetris", "line", "catan")
COLUMNS = ("Input", "Run", "Objective", "Bound", "Closed", "Wall s", "CPU s", "Peak MB")
# An outside solver that overruns its own limit by this factor is killed.
OVERRUN = 2
# Per problem: a family, the contest's size and ten times that.
SIZES = (
    ("tetris", "contest", (300, 3000)),
    ("line", "x-core", (100_000, 1_000_000)),
    ("catan", "bigdice", (100, 320)),
)
# No whole case of contest size has a model, so `export` and `import` get the largest that do.
MODEL_SIZES = (("tetris", "all-tiny", (1,)), ("line", "random", (10, 100)), ("catan", "classic", (5, 16)))
# The exact formulations of each problem. Which is best depends on the solver.
MODELS = {"tetris": ("box",), "line": ("ordered", "positions"), "catan": ("events", "steps")}
RIVALS = ("CP-SAT", "SCIP", "HiGHS", "CBC")


@dataclass(frozen=True)
class Input:
    problem: str
    path: Path


@dataclass(frozen=True)
class Usage:
    output: str
    wall: float
    cpu: float
    megabytes: float
    status: int


def measure(command: Sequence[object], kill_after: float) -> Usage:
    start = time.monotonic()
    with subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        watchdog = threading.Timer(kill_after, child.kill)
        watchdog.start()
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        watchdog.cancel()
    cpu = usage.ru_utime + usage.ru_stime
    return Usage(output, time.monotonic() - start, cpu, usage.ru_maxrss / 1024, status)


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join("-" if cell is None else str(cell) for cell in cells) + " |", flush=True)


def print_heading(title: str) -> None:
    print(f"\n### {title}\n")
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))


def print_result(source: Input, run: str, figures: Sequence[object], usage: Usage) -> None:
    costs = (f"{usage.wall:.2f}", f"{usage.cpu:.2f}", round(usage.megabytes))
    print_row((source.path.stem.replace("|", "\\|"), run, *figures, *costs))


def rank(objective: float, bound: float, usage: Usage) -> tuple[float, float, float]:
    """The smaller gap comes first, then the higher bound, then the shorter time."""
    whole_bound = math.ceil(bound - 0.01) if math.isfinite(bound) else bound
    return round(objective - whole_bound, 1), -whole_bound, usage.cpu


@dataclass(frozen=True)
class Bench:
    scratch: Path
    seconds: float
    seed: int

    def answer_to(self, source: Input) -> Path:
        return self.scratch / f"{source.problem}-{source.path.stem}.out"

    def generate(self, problem: str, family: str, size: int) -> Input:
        path = self.scratch / f"{problem}-{family}-{size}.in"
        options = ["--family", family, "--size", str(size), "--seed", str(self.seed), "-o", str(path)]
        subprocess.run([GAPLESS, "generate", problem, *options], check=True)
        return Input(problem, path)

    def solve(self, source: Input, threads: int) -> None:
        report, run = self.scratch / "report.json", f"gapless --threads {threads}"
        report.unlink(missing_ok=True)
        files = ["-o", self.answer_to(source), "--fresh", "--report", report, "--quiet"]
        limits = ["--time-limit", self.seconds, "--threads", threads]
        usage = measure(
            [GAPLESS, "solve", source.problem, source.path, *files, *limits], 60 + 2 * self.seconds
        )
        if not report.exists():
            print_result(source, run, ("unusable input", None, None), usage)
            return
        results = json.loads(report.read_text())["results"]
        totals = [sum(row[key] or 0 for row in results) or None for key in ("objective", "lower_bound")]
        closed = sum(row["status"] in ("optimal", "infeasible") for row in results)
        print_result(source, run, (*totals, f"{closed}/{len(results)}"), usage)

    def rival(self, name: str, model: Path) -> tuple[float, float, Usage]:
        """The objective and the bound. Those that the solver does not reach are infinite."""
        kill_after = 5 + OVERRUN * self.seconds
        if name != "CBC":
            usage = measure(
                [sys.executable, PROJECT / "scripts/rival.py", name, model, self.seconds], kill_after
            )
            objective, bound = json.loads(usage.output or "[Infinity, -Infinity]")
            return objective, bound, usage
        usage = measure(["cbc", model, "timeMode", "elapsed", "sec", self.seconds, "solve"], kill_after)
        found = dict(re.findall(r"^(Objective value|Lower bound):\s+(\S+)", usage.output, re.MULTILINE))
        objective = float(found.get("Objective value", math.inf))
        is_optimal = "Optimal solution found" in usage.output
        return objective, objective if is_optimal else float(found.get("Lower bound", -math.inf)), usage

    def export(self, source: Input, model: str) -> Path | None:
        path = self.scratch / f"{model}.mps"
        export = [GAPLESS, "export", source.problem, str(source.path), "--model", model, "-o", str(path)]
        return None if subprocess.run(export, capture_output=True, check=False).returncode else path

    def compare(self, source: Input, rivals: Sequence[str]) -> None:
        """Each solver gets each model, and its row is for the best."""
        self.solve(source, threads=1)
        models = [path for model in MODELS[source.problem] if (path := self.export(source, model))]
        if not models:
            print_row((source.path.stem, "no single model to export", *[None] * 6))
            return
        for name in rivals:
            results = [(self.rival(name, model), model.stem) for model in models]
            (objective, bound, usage), stem = min(results, key=lambda result: rank(*result[0]))
            reached = round(objective) if math.isfinite(objective) else None
            proved = math.ceil(bound - 0.01) if math.isfinite(bound) else None
            closed = f"{int(reached is not None and reached == proved)}/1"
            print_result(source, f"{name} on `{stem}`", (reached, proved, closed), usage)

    def time(self, source: Input, run: str, command: Sequence[object]) -> None:
        usage = measure(command, 120 + 2 * self.seconds)
        print_result(source, run if usage.status == 0 else f"{run} (failed)", [None] * 3, usage)

    def time_commands(self, source: Input) -> None:
        answer, proofs = self.answer_to(source), self.scratch / f"{source.path.stem}-proofs"
        self.solve(source, threads=2)
        self.time(source, "library solve", [TIMING, source.problem, source.path, self.seconds])
        proving = ["-o", answer, "--fresh", "--proof", proofs, "--time-limit", self.seconds, "--quiet"]
        commands: dict[str, list[object]] = {
            "solve --proof": proving,
            "check": [answer],
            "verify": [answer, "--proof", proofs],
        }
        # A still picture holds up to 1,000 Tetris cases.
        cases = ["--cases", "1-1000"] if source.path.stem.endswith("contest-3000") else []
        for ending in ("svg", "png", "html"):
            picture = self.scratch / f"picture.{ending}"
            commands[f"draw {ending}"] = [answer, "-o", picture, *(cases if ending != "html" else [])]
        for run, options in commands.items():
            self.time(source, run, [GAPLESS, run.split()[0], source.problem, source.path, *options])

    def time_round_trip(self, source: Input) -> None:
        """The solution that is imported is the MIP start of a first answer."""
        answer, start = self.answer_to(source), self.scratch / "model.start.sol"
        case = [source.problem, source.path]
        solving = ["-o", answer, "--time-limit", 0.2, "--quiet", "--report", "-"]
        [result] = json.loads(measure([GAPLESS, "solve", *case, *solving], 60).output)["results"]
        limits = {"cnf": ["--at-most", result["objective"]], "mps": [], "lp": ["--start", answer]}
        for ending, limit in limits.items():
            model = self.scratch / f"model.{ending}"
            self.time(source, f"export {ending}", [GAPLESS, "export", *case, *limit, "-o", model])
        self.time(source, "import", [GAPLESS, "import", *case, start, "--start", answer, "-o", os.devnull])


def identify(path: Path) -> Input | None:
    """The file with the problem whose reader accepts it."""
    for problem in PROBLEMS:
        check = subprocess.run(
            [GAPLESS, "check", problem, str(path), os.devnull], capture_output=True, check=False
        )
        if check.returncode != 2:
            return Input(problem, path)
    print(f"skipped {path}: it is no problem's input", file=sys.stderr)
    return None


def run_rivals(bench: Bench, rivals: Sequence[str]) -> None:
    print_heading("Beside the best exported model in other solvers")
    for name, counts in (("tetris-14-mixed", "2 2 2 2 2 2 2"), ("tetris-26-T", "0 0 0 0 0 26 0")):
        path = bench.scratch / f"{name}.in"
        path.write_text(counts)
        bench.compare(Input("tetris", path), rivals)
    for problem, family, size in (("line", "framed", 100), ("catan", "classic", 5)):
        bench.compare(bench.generate(problem, family, size), rivals)


def run_threads(bench: Bench) -> None:
    print_heading("One thread against two")
    shipped = [
        Input(name.split("-")[0], PROJECT / f"inputs/{name}.in")
        for name in ("tetris-300", "line-100000", "catan-bigcost")
    ]
    for source in (*shipped, bench.generate("catan", "wide", 100)):
        for threads in (1, 2):
            bench.solve(source, threads)


def run_commands(bench: Bench) -> None:
    print_heading("Every command, at contest size and ten times that")
    for problem, family, sizes in SIZES:
        for size in sizes:
            bench.time_commands(bench.generate(problem, family, size))
    for problem, family, model_sizes in MODEL_SIZES:
        for size in model_sizes:
            bench.time_round_trip(bench.generate(problem, family, size))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench", description="Measure gapless, beside other solvers."
    )
    parser.add_argument("folders", nargs="*", type=Path, help="also measure the .in files in these")
    parser.add_argument("--seconds", type=float, default=10, help="the time limit of each run (default 10)")
    parser.add_argument("--only", action="store_true", help="measure only the given folders")
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, help="only compare, with these solvers")
    parser.add_argument("--commands", action="store_true", help="only time each command")
    parser.add_argument(
        "--ablate", nargs="+", type=Path, metavar="FILE", help="solve these with each method left out in turn"
    )
    parser.add_argument("--seed", type=int, default=1, help="of generated inputs and ablations (default 1)")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not any(folder.glob("*.in")):
            parser.error(f"{folder} has no .in files")
    print(f"Time limit {arguments.seconds:g} s, {os.cpu_count()} cores.")
    if arguments.ablate:
        for source in filter(None, map(identify, arguments.ablate)):
            ablate(GAPLESS, source.problem, source.path, arguments.seconds, arguments.seed)
        return
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.seconds, arguments.seed)
        rivals = arguments.rivals or RIVALS
        if not arguments.only and not arguments.commands:
            run_rivals(bench, rivals)
        if not arguments.only and not arguments.commands and not arguments.rivals:
            run_threads(bench)
        if not arguments.only and not arguments.rivals:
            run_commands(bench)
        for folder in arguments.folders:
            print_heading(str(folder))
            for source in filter(None, map(identify, sorted(folder.glob("*.in")))):
                bench.solve(source, threads=2)
                bench.compare(source, rivals)


if __name__ == "__main__":
    main()
