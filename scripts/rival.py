"""Solve an MPS file with HiGHS, SCIP or CP-SAT on one thread, and print the objective and the bound as JSON.

Each solver runs in a process of its own, because their libraries cannot be loaded together.
"""

import json
import math
import sys


def highs(path: str, seconds: float) -> tuple[float, float]:
    import highspy

    solver = highspy.Highs()
    for option, value in {
        "output_flag": False,
        "threads": 1,
        "mip_rel_gap": 0.0,
        "time_limit": seconds,
    }.items():
        solver.setOptionValue(option, value)
    solver.readModel(path)
    solver.run()
    info = solver.getInfo()
    return info.objective_function_value, info.mip_dual_bound


def scip(path: str, seconds: float) -> tuple[float, float]:
    import pyscipopt

    model = pyscipopt.Model()
    model.hideOutput()
    model.readProblem(path)
    model.setParam("limits/time", seconds)
    model.optimize()
    bound = model.getDualbound()
    return model.getObjVal() if model.getNSols() else math.inf, bound if abs(bound) < 1e19 else -math.inf


def cp_sat(path: str, seconds: float) -> tuple[float, float]:
    from ortools.linear_solver.python import model_builder

    model = model_builder.Model()
    model.import_from_mps_file(path)
    solver = model_builder.Solver("sat")
    solver.set_time_limit_in_seconds(seconds)
    solver.set_solver_specific_parameters("num_workers: 1")
    if solver.solve(model) not in (model_builder.SolveStatus.OPTIMAL, model_builder.SolveStatus.FEASIBLE):
        return math.inf, -math.inf
    return solver.objective_value, solver.best_objective_bound


if __name__ == "__main__":
    name, path, seconds = sys.argv[1:]
    print(json.dumps({"HiGHS": highs, "SCIP": scip, "CP-SAT": cp_sat}[name](path, float(seconds))))
