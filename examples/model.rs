//! Builds a model of its own, writes it as an LP file, and solves it with a SAT engine.

use gapless::budget::Budget;
use gapless::engine::{self, Call, Proved, SatSolver, SessionOptions};
use gapless::model::{self, Format, Model, Sum, name};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Pay 18 exactly, with the fewest coins.
    let coins = [1, 6, 13];
    let mut model = Model::minimising(name!("coins"), 18);
    let counts = coins.map(|coin| model.integer(name!("count", coin), 18));
    model.equal(name!("pay"), Sum::weighted(counts.into_iter().zip(coins)), 18);
    model.equal(name!("count_coins"), Sum::of(counts), Model::OBJECTIVE);
    model::write(&model, Format::Lp, &[], &mut std::io::stdout())?;

    // SAT does not minimise, so each solution adds a constraint. The session keeps what it has learnt.
    let mut session = engine::sat(SatSolver::default(), None)?.session(SessionOptions::default());
    let mut fewest = None;
    loop {
        let verdict = engine::solve(&mut *session, &model, Call::within(&Budget::unlimited()), &mut |_| {})?;
        let Some(values) = verdict.solution else {
            assert_eq!((verdict.proved, fewest), (Proved::Infeasible, Some(3)));
            return Ok(());
        };
        let used = Model::OBJECTIVE.value(&values);
        println!("{used} coins: {:?}", counts.map(|count| count.value(&values)));
        model.at_most(name!("fewer", used), Model::OBJECTIVE, used - 1);
        fewest = Some(used);
    }
}
