//! The broken line against a search over grid moves, which knows nothing of the waste table.

use gapless::generate::Generate;
use gapless::line::{Dots, Polyline};
use gapless::run::SettingsBuilder;
use gapless::{EngineKind, Modelled, Problem};

use crate::support::{ENGINES, assert_closed_at, auto, cold, generated, heuristic, project_text, solve_each};

fn permutations(count: i32) -> Vec<Dots> {
    let mut orders = vec![Vec::new()];
    for y in 1..=count {
        orders = orders
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| [&order[..at], &[y], &order[at..]].concat()))
            .collect();
    }
    orders
        .into_iter()
        .map(|order| Dots::new((1..).zip(order).map(|(x, y)| [x, y]).collect()).unwrap())
        .collect()
}

/// Breadth-first search over places and sets of covered dots. The grid has a line between any two dots
/// and beyond them on each side, and a segment may run any distance along it.
fn fewest_segments(dots: &Dots) -> u64 {
    let (count, side) = (dots.count(), 2 * dots.count() as i32 + 3);
    let dot_at = |place: [i32; 2]| {
        dots.points().iter().position(|dot| dot.map(|value| 2 * value + 1) == place).map_or(0, |dot| 1 << dot)
    };
    let mut seen = vec![false; ((side * side) as usize) << count];
    let mut layer = vec![([1, 1], 0usize)];
    for segments in 1.. {
        for (start, before) in std::mem::take(&mut layer) {
            for [right, up] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
                let (mut place, mut covered) = ([start[0] + right, start[1] + up], before);
                while place.iter().all(|value| (0..side).contains(value)) {
                    covered |= dot_at(place);
                    if covered + 1 == 1 << count {
                        return segments;
                    }
                    if !std::mem::replace(
                        &mut seen[((place[0] * side + place[1]) as usize) << count | covered],
                        true,
                    ) {
                        layer.push((place, covered));
                    }
                    place = [place[0] + right, place[1] + up];
                }
            }
        }
    }
    unreachable!()
}

fn assert_all_closed(known: &[(Dots, u64)], mode: SettingsBuilder<Dots>) {
    let results = solve_each(known.iter().map(|(dots, _)| dots.clone()).collect(), mode, 1_000_000_000);
    results.iter().zip(known).for_each(|(best, (_, optimum))| assert_closed_at(best, Some(*optimum)));
}

fn by_brute_force(most_dots: i32) -> Vec<(Dots, u64)> {
    (1..=most_dots)
        .flat_map(permutations)
        .map(|dots| (fewest_segments(&dots), dots))
        .map(|(optimum, dots)| (dots, optimum))
        .collect()
}

pub fn optima() -> Vec<(Dots, u64)> {
    let row = |line: &str| {
        line.split_once(' ')
            .map(|(optimum, input)| (input.parse().unwrap(), optimum.parse().unwrap()))
            .unwrap()
    };
    project_text("tests/data/line-optima.txt").lines().map(row).collect()
}

#[test]
fn every_permutation_up_to_six_dots_is_closed_at_its_optimum() {
    assert_all_closed(&by_brute_force(6), heuristic());
}

#[test]
fn the_published_numbers_of_permutations_need_a_wasted_segment() {
    for (count, expected) in (3..).zip([1, 5, 18, 89, 363, 1675]) {
        let results = solve_each(permutations(count), heuristic(), 1_000_000);
        assert!(results.iter().all(|best| best.status().is_closed()));
        assert_eq!(
            results.iter().filter(|best| best.objective() == Some(count as u64 + 2)).count(),
            expected
        );
    }
}

#[test]
fn the_table_of_optima_is_closed_without_an_engine() {
    assert_all_closed(&optima(), heuristic());
}

#[test]
#[ignore = "slow"]
fn each_engine_alone_finds_and_proves_the_optimum_in_each_model() {
    let mut known = by_brute_force(4);
    known.extend(optima().into_iter().filter(|(dots, _)| dots.count() <= 9));
    for engine in ENGINES {
        Dots::FORMULATIONS.iter().for_each(|model| assert_all_closed(&known, cold(engine, model.name)));
    }
}

#[test]
#[ignore = "slow"]
fn sat_confirms_the_sweep_on_every_family() {
    let case = |family, seed| generated::<Dots>(family, Some(12 + seed as usize % 9), seed);
    let mut cases: Vec<Dots> =
        Dots::FAMILIES.iter().flat_map(|family| (0..6).map(move |seed| case(family, seed))).collect();
    cases.extend((6..400).map(|seed| case("pinned-ring", seed)));
    let results = solve_each(cases.clone(), heuristic(), 10_000_000);
    assert!(results.iter().all(|best| best.status().is_closed()));
    assert!(results.iter().any(|best| best.bound().by == "sweep"));
    let known: Vec<_> =
        cases.into_iter().zip(results).map(|(dots, best)| (dots, best.objective().unwrap())).collect();
    assert_all_closed(&known, cold(EngineKind::Sat, "links"));
}

#[test]
fn the_first_answer_wastes_at_most_one_segment_and_the_search_closes_large_cases() {
    let cases: Vec<Dots> =
        Dots::FAMILIES.iter().map(|family| generated::<Dots>(family, Some(20_000), 1)).collect();
    assert!(solve_each(cases.clone(), auto(), 0).iter().all(|best| best.objective().unwrap() <= 20_002));
    assert!(solve_each(cases, heuristic(), 10_000_000).iter().all(|best| best.status().is_closed()));
}

#[test]
fn blocks_along_a_diagonal_are_closed_although_their_outer_rings_are_stiff() {
    let case = |seed| generated::<Dots>("block-diagonal", None, seed);
    let results = solve_each((0..20).map(case).collect(), heuristic(), 10_000_000);
    assert!(results.iter().all(|best| best.status().is_closed()));
    assert!(results.iter().any(|best| best.found_by() == Some("sweep")));
}

#[test]
fn the_checker_names_each_broken_rule() {
    let dots = Dots::new(vec![[2, 1], [3, 3]]).unwrap();
    let check = |vertices: &[[i32; 2]]| {
        dots.check(&Polyline { vertices: vertices.into() }).map_err(|violation| violation.rule)
    };
    assert_eq!(check(&[[2, 0], [2, 0], [2, 2], [2, 3], [9, 3]]), Ok(5));
    assert_eq!(
        check(&[[2, 0], [3, 3]]),
        Err("segment 2, from (2, 0) to (3, 3), is neither horizontal nor vertical".into())
    );
    assert_eq!(check(&[[2, 0], [2, 3], [1, 3]]), Err("dot 2, at (3, 3), is not on the line".into()));
    assert_eq!(check(&[]), Err("dot 1, at (2, 1), is not on the line".into()));
    assert_eq!(
        check(&[[i32::MIN, 0]]),
        Err("segment 1, from (0, 0) to (-2147483648, 0), ends beyond ±2000000000".into())
    );
}
