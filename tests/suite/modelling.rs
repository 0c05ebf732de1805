//! Both engines against enumeration, on random integer programs.

use gapless::Engine;
use gapless::engine::Proved;
use gapless::model::{Model, Name, SolutionError, Sum, Var, read_solution};
use gapless::problem::Rng;
use rand::{RngExt, SeedableRng};

use crate::support::run_engine;

/// A model whose rows reach every encoding: clauses, at-most-one, totalizers and adders.
fn random_model(rng: &mut Rng) -> Model {
    let mut model = Model::minimising(Name::new("goal", &[]), 3);
    let bounds: &[i64] = [&[1; 9][..], &[1, 1, 3, 0, 5, 2], &[100, 1, 2]][rng.random_range(0..3)];
    let mut variables: Vec<Var> =
        bounds.iter().zip(0..).map(|(&most, index)| model.integer(Name::new("x", &[index]), most)).collect();
    variables.push(Model::OBJECTIVE);
    for index in 0..rng.random_range(1..=4) {
        let largest = [1, 1, 4, 5000][rng.random_range(0..4)];
        let smallest = if rng.random() { -largest } else { 0 };
        let terms: Vec<_> =
            variables.iter().map(|&var| (var, rng.random_range(smallest..=largest))).collect();
        let (name, sum, side) =
            (Name::new("row", &[index]), Sum::weighted(terms), rng.random_range(-largest..=6 * largest));
        match rng.random_range(0..5) {
            0 => model.equal(name, sum, side),
            1 | 2 => model.at_most(name, sum, side),
            _ => model.at_least(name, sum, side),
        }
    }
    model
}

fn optimum_by_enumeration(model: &Model) -> Option<i64> {
    let sizes: Vec<i64> = model.matrix().variables().map(|(_, most)| most + 1).collect();
    let point = |code: i64| {
        sizes
            .iter()
            .scan(code, |rest, size| Some(std::mem::replace(rest, *rest / size) % size))
            .collect::<Vec<_>>()
    };
    (0..sizes.iter().product())
        .map(point)
        .filter(|values| model.first_broken(values).is_none())
        .map(|values| values[0])
        .min()
}

#[test]
fn both_engines_agree_with_enumeration() {
    let (mut rng, mut feasible) = (Rng::seed_from_u64(1), 0);
    for _ in 0..1500 {
        let model = random_model(&mut rng);
        let optimum = optimum_by_enumeration(&model);
        feasible += usize::from(optimum.is_some());
        let (sat, highs) = (run_engine(Engine::Sat, &model), run_engine(Engine::Highs, &model));
        assert_eq!(
            (sat.solution.is_some(), sat.proved == Proved::Infeasible),
            (optimum.is_some(), optimum.is_none()),
            "{model:?}"
        );
        assert_eq!(highs.proved, optimum.map_or(Proved::Infeasible, Proved::AtLeast), "{model:?}");
        assert_eq!(highs.solution.map(|values| values[0]), optimum, "{model:?}");
    }
    assert!((300..1200).contains(&feasible), "{feasible}");
}

#[test]
fn highs_proves_nothing_about_numbers_too_large_for_floating_point() {
    let mut model = Model::minimising(Name::new("goal", &[]), 1);
    model.at_least(Name::new("row", &[]), Model::OBJECTIVE * 10_000_000, 10_000_001);
    assert_eq!(run_engine(Engine::Highs, &model).proved, Proved::Nothing);
    assert_eq!(run_engine(Engine::Sat, &model).proved, Proved::Infeasible);
}

fn two_variables() -> Model {
    let mut model = Model::minimising(Name::new("goal", &[]), 2);
    let pick = model.boolean(Name::new("place_T", &[7]));
    model.at_least(Name::new("need", &[]), Model::OBJECTIVE + pick, 3);
    model
}

#[test]
fn each_solver_s_solution_file_is_read() {
    for text in [
        "Model status\nOptimal\n\n# Primal solution values\nFeasible\nObjective 2\nObjective_bound 2\nMIP_rel_gap 0\n# Columns 2\ngoal 2\nplace_T_7 0.9999999\n# Rows 1\nneed 3\n\n# Dual solution values\nNone\n",
        "Model status\nTime limit reached\n\n# Primal solution values\nFeasible\nObjective 2\n# Columns 2\ngoal 2\nplace_T_7 1\n# Rows 1\nneed 3\n",
        "Optimal - objective value 2.00000000\n 0 need 3 0\n      0 goal     2     1\n      1 place_T_7     1     0\n",
        "# Solution for model gapless\r\n# Objective value = 2\r\ngoal 2\r\nplace_T_7 1e0\r\n",
        "solution status: optimal solution found\nobjective value:    2\ngoal    2 \t(obj:1)\nplace_T_7   1 \t(obj:0)\n",
        "c a solver\ns SATISFIABLE\nv 1 2\nv 3 0\nc done\n",
        "SAT\n1 2 3 0\n",
    ] {
        assert_eq!(read_solution(text, &two_variables()), Ok(vec![2, 1]), "{text}");
    }
}

#[test]
fn a_file_without_a_solution_says_which_kind_it_is() {
    let kind = |text| match read_solution(text, &two_variables()).unwrap_err() {
        SolutionError::Infeasible => "infeasible",
        SolutionError::Unfinished(_) => "unfinished",
        SolutionError::Mismatched(_) => "mismatched",
        SolutionError::Unreadable { .. } => "unreadable",
    };
    for (text, expected) in [
        ("Model status\nInfeasible\n\n# Primal solution values\nNone\n", "infeasible"),
        ("Integer infeasible - objective value 0\n 0 goal 2 1\n", "infeasible"),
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
        ("goal 2\nother 1\n", "mismatched"),
        ("goal 1\nplace_T_7 1\n", "mismatched"),
        ("goal 3\n", "mismatched"),
        ("SAT\n1 2 3 99 0\n", "mismatched"),
        ("hello\n", "unreadable"),
    ] {
        assert_eq!(kind(text), expected, "{text}");
    }
}
