//! Every engine against enumeration, on random models, and the readers of outside solvers' files.

use gapless::EngineKind;
use gapless::budget::Budget;
use gapless::engine::{self, Call, Proved, SatSolver, SessionOptions};
use gapless::model::{Format, Lit, Model, OutsideResult, SolutionError, Sum, Var, name, read_solution};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{run_engine, solve_model};

/// A constraint as plain data. Each factor is for one variable; a set of literals takes only their signs.
#[derive(Debug, Clone)]
struct Drawn {
    sort: u8,
    factors: Vec<i64>,
    side: i64,
}

fn constraint() -> impl Strategy<Value = Drawn> {
    (prop::sample::select(vec![1i64, 1, 4, 5000]), any::<bool>()).prop_flat_map(|(largest, is_signed)| {
        let factors = prop::collection::vec(if is_signed { -largest } else { 0 }..=largest, 10);
        (0..9u8, factors, -largest..=6 * largest).prop_map(|(sort, factors, side)| Drawn {
            sort,
            factors,
            side,
        })
    })
}

/// The variables' upper bounds. They reach every encoding: clauses, direct sums, totalizers and adders.
fn domains() -> impl Strategy<Value = Vec<i64>> {
    prop::sample::select(vec![vec![1; 9], vec![1, 1, 3, 0, 5, 2], vec![1, 100, 2], vec![1, 70]])
}

fn model_of(domains: &[i64], constraints: &[Drawn]) -> Model {
    let mut model = Model::minimising(name!("goal"), 3);
    let mut variables = Vec::new();
    for (index, &most) in domains.iter().enumerate() {
        let name = name!("x", index);
        variables.push(if most == 70 { model.counter(name, most) } else { model.integer(name, most) });
    }
    let by_name = model.variables_by_name().unwrap();
    let booleans: Vec<Var> =
        (0..domains.len()).filter_map(|index| by_name.boolean(&format!("x_{index}"))).collect();
    variables.push(Model::OBJECTIVE);
    for (index, Drawn { sort, factors, side }) in constraints.iter().enumerate() {
        let name = name!("row", index);
        let sum = Sum::weighted(variables.iter().copied().zip(factors.iter().copied()));
        let literals = booleans.iter().zip(factors).map(|(&var, factor)| match factor.signum() {
            0 => Lit::FALSE,
            1 => var.into(),
            _ => !var,
        });
        match sort {
            0 => model.equal(name, sum, *side),
            1 | 2 => model.at_most(name, sum, *side),
            3 | 4 => model.at_least(name, sum, *side),
            5 => model.at_least_if(name, !booleans[0], sum, *side),
            6 => model.clause(name, literals),
            7 => model.at_most_one(name, literals),
            _ => model.exactly_one(name, literals),
        }
    }
    model
}

fn optimum_by_enumeration(model: &Model) -> Option<i64> {
    let sizes: Vec<i64> = model.program().variables().map(|(_, most)| most + 1).collect();
    let point = |code: i64| -> Vec<i64> {
        sizes.iter().scan(code, |rest, size| Some(std::mem::replace(rest, *rest / size) % size)).collect()
    };
    let solutions =
        (0..sizes.iter().product()).map(point).filter(|values| model.first_broken(values).is_none());
    solutions.map(|values| values[0]).min()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_engine_agrees_with_enumeration(domains in domains(), drawn in prop::collection::vec(constraint(), 1..=4)) {
        let model = model_of(&domains, &drawn);
        let optimum = optimum_by_enumeration(&model);
        for solver in [SatSolver::Cadical, SatSolver::Varisat] {
            let verdict = solve_model(&*engine::sat(solver, None).unwrap(), &model);
            prop_assert_eq!(verdict.solution.is_some(), optimum.is_some());
            prop_assert_eq!(verdict.proved == Proved::Infeasible, optimum.is_none());
        }
        prop_assume!(model.program().suits_floating_point());
        let verdict = run_engine(EngineKind::Mip, &model);
        prop_assert_eq!(verdict.proved, optimum.map_or(Proved::Infeasible, Proved::AtLeast));
        prop_assert_eq!(verdict.solution.map(|values| values[0]), optimum);
    }
}

#[test]
fn a_session_takes_new_constraints_and_forgets_assumptions() {
    let sat = |solver| engine::sat(solver, None).unwrap();
    for engine in [
        sat(SatSolver::Cadical),
        sat(SatSolver::Varisat),
        engine::mip(engine::MipSolver::Highs, None).unwrap(),
    ] {
        let mut model = Model::satisfying();
        let [one, other] = [1, 2].map(|index| model.boolean(name!("x", index)));
        model.clause(name!("either"), [one, other]);
        let mut session = engine.session(SessionOptions::default());
        let mut solve = |model: &Model, assumptions: &[Lit]| {
            let budget = Budget::unlimited();
            let verdict =
                engine::solve(&mut *session, model, Call::within(&budget).assuming(assumptions), &mut |_| {});
            verdict.unwrap().solution.map(|values| values[1..].to_vec())
        };
        assert_eq!(solve(&model, &[!one, !other]), None);
        assert_eq!(solve(&model, &[!one]), Some(vec![0, 1]));
        let late = model.boolean(name!("late"));
        model.exactly_one(name!("cut"), [other, late]);
        assert_eq!(solve(&model, &[late.into()]), Some(vec![1, 0, 1]));
    }
}

#[test]
fn highs_proves_nothing_about_numbers_too_large_for_floating_point() {
    let mut model = Model::minimising(name!("goal"), 1);
    model.at_least(name!("row"), Model::OBJECTIVE * 10_000_000, 10_000_001);
    assert_eq!(run_engine(EngineKind::Mip, &model).proved, Proved::Nothing);
    assert_eq!(run_engine(EngineKind::Sat, &model).proved, Proved::Infeasible);
}

fn two_variables() -> Model {
    let mut model = Model::minimising(name!("goal"), 2);
    let pick = model.boolean(name!("place_T", 7));
    model.at_least(name!("need"), Model::OBJECTIVE + pick, 3);
    model
}

#[test]
fn each_solver_s_solution_file_is_read_with_its_verdict() {
    let cplex = |status: &str| {
        format!(
            "<?xml version=\"1.0\"?>\n<CPLEXSolution><header solutionStatusString=\"{status}\"/><variables>\
             <variable name=\"goal\" value=\"2\"/><variable name=\"place_T_7\" value=\"1\"/></variables></CPLEXSolution>"
        )
    };
    for (text, is_proved) in [
        (
            "Model status\nOptimal\n\n# Primal solution values\nFeasible\nObjective 2\nObjective_bound 2\nMIP_rel_gap 0\n# Columns 2\ngoal 2\nplace_T_7 0.9999999\n# Rows 1\nneed 3\n\n# Dual solution values\nNone\n",
            true,
        ),
        (
            "Model status\nTime limit reached\n\n# Primal solution values\nFeasible\nObjective 2\n# Columns 2\ngoal 2\nplace_T_7 1\n# Rows 1\nneed 3\n",
            false,
        ),
        (
            "Optimal - objective value 2.00000000\n 0 need 3 0\n      0 goal     2     1\n      1 place_T_7     1     0\n",
            false,
        ),
        ("Optimal (within gap tolerance) - objective value 2\n 0 goal 2 1\n 1 place_T_7 1 0\n", false),
        ("Stopped on time - objective value 2\n 0 goal 2 1\n 1 place_T_7 1 0\n", false),
        (
            "Model status\nOptimal\n\n# Primal solution values\nFeasible\nObjective 2\n# Columns 2\ngoal 2\nplace_T_7 1\n",
            false,
        ),
        ("solution status: gap limit reached\nobjective value: 2\ngoal 2\nplace_T_7 1\n", false),
        ("optimal\ngoal 2\nplace_T_7 1\n", false),
        ("s mip 1 2 o 2\nj 1 2\nj 2 1\n", false),
        ("s mip 1 2 f 2\nj 1 2\nj 2 1\n", false),
        ("1 2 3 0\n", false),
        ("name,solution\ngoal,2\nplace_T_7,1\n", false),
        ("goal = 2\nplace_T_7=1\n", false),
        ("# Solution for model gapless\r\n# Objective value = 2\r\ngoal 2\r\nplace_T_7 1e0\r\n", false),
        (
            "solution status: optimal solution found\nobjective value:    2\ngoal    2 \t(obj:1)\nplace_T_7   1 \t(obj:0)\n",
            true,
        ),
        (&cplex("integer optimal solution"), true),
        (&cplex("integer optimal, tolerance"), false),
        ("c a solver\ns SATISFIABLE\nv 1 2\nv 3 0\nc done\n", false),
        ("SAT\n1 2 3 0\n", false),
    ] {
        let expected = OutsideResult::Solution { values: vec![2, 1], bound: is_proved.then_some(2) };
        assert_eq!(read_solution(text, &two_variables()), Ok(expected), "{text}");
    }
}

#[test]
fn a_file_without_a_solution_says_which_kind_it_is() {
    let kind = |text| match read_solution(text, &two_variables()) {
        Ok(OutsideResult::Infeasible { .. }) => "infeasible",
        Ok(OutsideResult::Extended { .. }) => "extended",
        Err(SolutionError::Unfinished(_)) => "unfinished",
        Err(SolutionError::InfeasibleOrStopped) => "perhaps stopped",
        Err(SolutionError::Contradictory(_)) => "contradictory",
        Err(SolutionError::WithoutValues) => "without values",
        Err(SolutionError::Mismatched(_)) => "mismatched",
        Err(SolutionError::Renamed(_)) => "renamed",
        Err(SolutionError::Unreadable { .. }) => "unreadable",
        other => panic!("{other:?}"),
    };
    for (text, expected) in [
        ("Model status\nInfeasible\n\n# Primal solution values\nNone\n", "infeasible"),
        ("Integer infeasible - objective value 0\n 0 goal 2 1\n", "perhaps stopped"),
        ("s UNSATISFIABLE\ns SATISFIABLE\nv 1 2 3 0\n", "contradictory"),
        ("UNSAT\ns UNKNOWN\n", "contradictory"),
        ("s UNSATISFIABLE\nSATISFIABLE\n", "contradictory"),
        ("s UNSATISFIABLE\ns TIMEOUT\n", "contradictory"),
        ("s UNSATISFIABLE\ns SATISFIABLE (2 models)\n", "contradictory"),
        ("s UNSATISFIABLE\nv 1 2 3 0\n", "contradictory"),
        ("s mip 1 2 n 0\n", "infeasible"),
        ("solution status: infeasible\nno solution available\n", "infeasible"),
        ("s UNSATISFIABLE\n", "infeasible"),
        ("UNSAT\n", "infeasible"),
        ("Model status\nTime limit reached\n\n# Primal solution values\nNone\n", "unfinished"),
        (
            "Stopped on time (no integer solution - continuous used) - objective value 2\n 0 goal 2 1\n",
            "unfinished",
        ),
        ("goal 2\nplace_T_7 0.5\n", "unfinished"),
        ("s UNKNOWN\n", "unfinished"),
        ("INDET\n", "unfinished"),
        ("s SATISFIABLE\nv 1 2\n", "unfinished"),
        ("", "unfinished"),
        ("s SATISFIABLE\n", "without values"),
        ("goal 2\nother 1\n", "mismatched"),
        ("goal 1\nplace_T_7 1\n", "mismatched"),
        ("goal 3\n", "mismatched"),
        ("SAT\n1 2 3 99 0\n", "extended"),
        ("s SATISFIABLE\nv -1 -2 -3 99 0\n", "mismatched"),
        ("Optimal - objective value 2\n 0 C0000000 2 0\n 1 C0000001 1 0\n", "renamed"),
        ("hello\n", "unreadable"),
        ("<html>", "unreadable"),
    ] {
        assert_eq!(kind(text), expected, "{text}");
    }
}

#[test]
fn variables_are_found_by_name_and_an_integer_is_never_a_literal() {
    let model = two_variables();
    let by_name = model.variables_by_name().unwrap();
    assert_eq!((by_name.integer("goal"), by_name.boolean("goal")), (Some(Model::OBJECTIVE), None));
    assert_eq!(by_name.boolean("PLACE_t_7").map(Var::index), Some(1));
    assert_eq!(by_name.integer("place_T_8"), None);
}

#[test]
fn names_that_a_reader_could_mistake_are_refused() {
    for (name, cause) in
        [(name!("place_T_7"), "have the name"), (name!("Goal"), "have the name"), (name!("a b"), "cannot be")]
    {
        let mut model = two_variables();
        model.boolean(name);
        assert!(model.variables_by_name().is_err());
        for format in [Format::Lp, Format::Mps, Format::Cnf] {
            let mut out = Vec::new();
            let error = gapless::model::write(&model, format, &[], &mut out).unwrap_err();
            assert!(error.to_string().contains(cause) && out.is_empty(), "{error}");
        }
    }
}
