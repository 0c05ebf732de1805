//! The verifier's rules against brute force. The grower tries every branch, so a wrong rule shows as a false tree.

use rand::RngExt;

use super::grower::{Grower, Task, Ties, push_number};
use crate::bound::Claim;
use crate::budget::Budget;
use crate::catan::prove::tests::{oracle, prove, tiny};
use crate::catan::verify::game::Game;
use crate::catan::verify::scratch::Scratch;
use crate::catan::verify::tree::{Obligation, RULE};
use crate::catan::{Scenario, generate};
use crate::certificate::{Certificate, Writer, verify};
use crate::generate::seeded;
use crate::model::SubproblemName;

/// Whether a tree is found for this deadline. One that is found must verify.
fn is_refuted(scenario: &Scenario, deadline: u32, marks: u32) -> bool {
    let grain = deadline.div_ceil(marks).max(1);
    let game = Game::new(scenario, deadline, grain, || false).unwrap();
    let (mut scratch, mut ties, budget) = (Scratch::default(), Ties::default(), Budget::unlimited());
    let mut grower = Grower::new(&game, &mut scratch, &mut ties, &budget);
    push_number(&mut grower.numbers, grain.into());
    if !grower.work_on(&mut vec![Task::of(Obligation::root(&game))], u64::MAX) {
        return false;
    }
    let mut writer = Writer::default();
    writer.encoded(&grower.numbers);
    let evidence = vec![writer.finish(SubproblemName::new("steps", [deadline.into()]), RULE).into()];
    let claim = Some(Claim::AtLeast(u64::from(deadline) + 1));
    assert_eq!(verify(scenario, &[Certificate { instance: 0, claim, evidence }]).flaws(), []);
    true
}

fn assert_exact(scenario: &Scenario, optimum: Option<u64>, marks: u32) {
    let too_few = optimum.map_or(scenario.rolls.len() as u32, |steps| steps as u32 - 1);
    assert!(is_refuted(scenario, too_few, marks), "{marks} {scenario:?}");
    assert!(optimum.is_none() || !is_refuted(scenario, too_few + 1, marks), "{marks} {scenario:?}");
}

fn assert_agreement_with_exhaustive_search(seed: u64, count: usize) {
    let mut rng = seeded(seed);
    let games = std::iter::repeat_with(|| tiny(&mut rng));
    for (optimum, scenario) in
        games.filter_map(|game| Some((oracle::fewest_steps(&game).ok()?, game))).take(count)
    {
        for marks in [3, 100] {
            assert_exact(&scenario, optimum, marks);
        }
    }
}

#[test]
fn a_tree_exists_just_below_the_optimum_and_never_at_it() {
    assert_agreement_with_exhaustive_search(20, 60);
}

#[test]
#[ignore = "slow"]
fn a_tree_exists_just_below_the_optimum_on_many_more_maps() {
    assert_agreement_with_exhaustive_search(21, 300);
}

/// Larger costs and longer games bring in worths, halved windows and ties, which brute force cannot reach.
#[test]
#[ignore = "slow"]
fn the_trees_agree_with_the_proof_on_larger_games() {
    let mut rng = seeded(22);
    for round in 0..6 {
        let (family, size) = if round % 3 == 0 { ("wallpaper", 3) } else { ("classic", 2) };
        let mut scenario = generate::scenario(family, Some(size), &mut rng).unwrap();
        if family == "classic" {
            let mut cost = |most: i64| std::array::from_fn(|_| rng.random_range(0..=most));
            (scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost) =
                (cost(60), cost(60), cost(9));
            scenario.rate = rng.random_range(1..=4);
            scenario.rolls = (0..9000).map(|_| rng.random_range(2..=12)).collect();
        }
        let (optimum, bound) = prove(&scenario, Default::default());
        assert_eq!(optimum, bound);
        assert_exact(&scenario, optimum, rng.random_range(200..500));
    }
}
