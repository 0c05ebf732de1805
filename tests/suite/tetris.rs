//! Tetris against brute force and the table of optima.

use std::collections::{BTreeMap, BTreeSet};

use gapless::generate::Generate;
use gapless::model::Name;
use gapless::run::SettingsBuilder;
use gapless::tetris::{Cell, Orientation, Packing, Piece, Pieces, Shape};
use gapless::{Best, EngineKind, Problem, Solvable};

use crate::support::{
    ENGINES, assert_allows, assert_closed_at, auto, cold, encoded, heuristic, project_text, run_engine,
    solve_each,
};

pub fn optima() -> Vec<(Pieces, u64)> {
    let row = |line: &str| {
        let numbers: Vec<u32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        (Pieces::new(numbers[..7].try_into().unwrap()).unwrap(), numbers[7].into())
    };
    project_text("tests/data/tetris-optima.txt").lines().map(row).collect()
}

fn around((x, y): Cell) -> [Cell; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

/// Every connected arrangement of this many pieces, grown a piece at a time on the open plane.
fn arrangements(count: usize) -> Vec<Vec<Piece>> {
    if count == 1 {
        return Orientation::all().map(|orientation| vec![Piece { orientation, corner: (0, 0) }]).collect();
    }
    let mut grown = Vec::new();
    for pieces in arrangements(count - 1) {
        let covered: BTreeSet<Cell> = pieces.iter().flat_map(|piece| piece.cells()).collect();
        for orientation in Orientation::all() {
            let touching = covered.iter().flat_map(|&cell| around(cell));
            let corners: BTreeSet<Cell> = touching
                .flat_map(|(x, y)| orientation.cells().map(|cell| (x - cell.0, y - cell.1)))
                .collect();
            let fitting = corners
                .into_iter()
                .map(|corner| Piece { orientation, corner })
                .filter(|piece| piece.cells().iter().all(|cell| !covered.contains(cell)));
            grown.extend(fitting.map(|piece| [&pieces[..], &[piece]].concat()));
        }
    }
    grown
}

pub fn case_and_perimeter(pieces: &[Piece]) -> ([u32; 7], u64) {
    let covered: Vec<Cell> = pieces.iter().flat_map(|piece| piece.cells()).collect();
    let perimeter =
        covered.iter().flat_map(|&cell| around(cell)).filter(|cell| !covered.contains(cell)).count();
    (
        Shape::ALL.map(|shape| pieces.iter().filter(|piece| piece.shape() == shape).count() as u32),
        perimeter as u64,
    )
}

fn assert_all_closed(known: &[(Pieces, u64)], mode: SettingsBuilder<Pieces>) {
    let results = solve_each(known.iter().map(|&(pieces, _)| pieces).collect(), mode, 2_000_000_000);
    results.iter().zip(known).for_each(|(best, &(_, optimum))| assert_closed_at(best, Some(optimum)));
}

#[test]
fn the_table_and_each_engine_alone_agree_with_brute_force() {
    let mut least = BTreeMap::new();
    for (counts, perimeter) in (1..=3).flat_map(arrangements).map(|pieces| case_and_perimeter(&pieces)) {
        least.entry(counts).and_modify(|least: &mut u64| *least = perimeter.min(*least)).or_insert(perimeter);
    }
    let known: Vec<_> = optima().into_iter().filter(|(pieces, _)| pieces.total() <= 3).collect();
    assert_eq!(
        known.iter().map(|(pieces, optimum)| (pieces.counts(), *optimum)).collect::<BTreeMap<_, _>>(),
        least
    );
    ENGINES.into_iter().for_each(|engine| assert_all_closed(&known, cold(engine, "box")));
}

#[test]
fn each_engine_alone_closes_larger_cases_from_the_table() {
    let known: Vec<_> =
        optima().into_iter().filter(|(pieces, _)| (4..=5).contains(&pieces.total())).step_by(45).collect();
    ENGINES.into_iter().for_each(|engine| assert_all_closed(&known, cold(engine, "box")));
}

#[test]
fn every_case_of_up_to_nine_pieces_is_closed_at_its_optimum() {
    assert_all_closed(&optima(), auto());
}

#[test]
fn no_counting_rule_passes_an_optimum_and_each_is_used() {
    let mut rules = BTreeSet::new();
    for (pieces, optimum) in optima() {
        let bound = pieces.cheap_bound();
        assert!(bound.value().unwrap() <= optimum, "{pieces}");
        rules.insert(bound.by);
    }
    assert_eq!(Vec::from_iter(rules), ["area", "lattice", "stripes", "t-parity"]);
}

#[test]
fn the_relaxation_allows_every_optimum() {
    for (pieces, optimum) in optima().into_iter().step_by(97) {
        let model = encoded(&pieces, &format!("shapes-{optimum}")).model;
        assert!(run_engine(EngineKind::Sat, &model).solution.is_some(), "{pieces}");
    }
}

#[test]
#[ignore = "slow"]
fn every_connected_packing_that_lies_flat_satisfies_the_rows() {
    let mut with_gaps = 0;
    for placed in arrangements(3).into_iter().step_by(211) {
        let (counts, perimeter) = case_and_perimeter(&placed);
        let (pieces, packing) = (Pieces::new(counts).unwrap(), Packing::of_pieces(placed));
        let model = encoded(&pieces, &format!("box-{perimeter}")).model;
        if packing.width() < packing.height() {
            continue;
        }
        with_gaps += usize::from(perimeter > 2 * (packing.width() + packing.height()) as u64);
        let name = |piece: &Piece| {
            format!(
                "place_{}_{}_{}_{}",
                piece.shape(),
                piece.orientation.turns(),
                piece.corner.1,
                piece.corner.0
            )
        };
        let names: Vec<String> = packing.pieces().iter().map(name).collect();
        assert_allows(
            &model,
            |name: &Name| name.family().starts_with("place").then(|| names.contains(&name.to_string())),
            3,
        );
    }
    assert!(with_gaps > 100, "{with_gaps}");
}

/// The cheapest-corner lemma, and that the partition leaves out no frame.
#[test]
#[ignore = "slow"]
fn some_turn_of_every_connected_packing_is_a_solution_of_a_frame_of_the_partition() {
    let mut with_extra_runs = 0;
    for placed in arrangements(3).into_iter().step_by(401) {
        let (counts, perimeter) = case_and_perimeter(&placed);
        let pieces = Pieces::new(counts).unwrap();
        let packing = gapless::problem::Checked::new(&pieces, Packing::of_pieces(placed)).unwrap();
        let sides = [packing.answer().width(), packing.answer().height()].map(|side| side as u64);
        with_extra_runs += usize::from(perimeter > 2 * (sides[0] + sides[1]));
        let mut own = pieces.partition(perimeter).parts;
        own.retain(|name| name.numbers[..2] == sides || name.numbers[..2] == [sides[1], sides[0]]);
        let holds = |name: &gapless::model::SubproblemName| {
            gapless::engine::values_of(&packing, &encoded(&pieces, &name.to_string())).is_some()
        };
        assert!(own.iter().any(holds), "{packing:?}");
    }
    assert!(with_extra_runs > 100, "{with_extra_runs}");
}

#[test]
fn the_frames_below_an_optimum_have_no_solution_and_one_at_it_has() {
    let beyond_counting =
        optima().into_iter().filter(|(pieces, optimum)| pieces.cheap_bound().value() < Some(*optimum));
    for (pieces, optimum) in beyond_counting.step_by(23) {
        let is_possible = |perimeter: u64| {
            pieces.partition(perimeter).parts.iter().any(|name| {
                let encoding = encoded(&pieces, &name.to_string());
                let solution = run_engine(EngineKind::Sat, &encoding.model).solution;
                let packing = solution.map(|values| encoding.decoder.decode(&values).unwrap());
                packing.is_some_and(|packing| pieces.check(&packing).unwrap() <= perimeter)
            })
        };
        assert_eq!([optimum - 2, optimum].map(is_possible), [false, true], "{pieces}");
    }
}

/// Where counting gives too low a bound, beams go on in frames that may not hold even one piece.
#[test]
fn the_heuristics_alone_find_the_optima_of_tiny_cases() {
    let (cases, optima): (Vec<_>, Vec<_>) =
        optima().into_iter().filter(|(pieces, _)| pieces.total() <= 4).unzip();
    for (best, optimum) in solve_each(cases, heuristic(), 20_000).iter().zip(optima) {
        assert_eq!(best.objective(), Some(optimum), "{:?}", best.case());
    }
}

#[test]
fn the_beam_finds_planted_rectangles() {
    // Each is a sum of blocks that tile a square: 4 T, 4 I, 4 O, 4 L or 4 J make a 4 × 4 block.
    let planted = [[20, 20, 20, 0, 0, 20, 20], [0, 100, 0, 0, 0, 156, 0], [64, 64, 64, 0, 0, 64, 144]]
        .map(|counts| Pieces::new(counts).unwrap());
    for (best, optimum) in solve_each(planted.into(), heuristic(), 3_000_000).iter().zip([80, 128, 160]) {
        assert_closed_at(best, Some(optimum));
    }
}

#[test]
fn each_way_to_refute_frames_closes_a_case_that_counting_does_not() {
    for (counts, optimum, by) in [
        ([0, 0, 0, 10, 12, 0, 0], 42, &["sat-boxes", "colouring"][..]),
        ([2, 0, 0, 11, 0, 0, 0], 34, &["frame-dp"]),
        ([0, 0, 0, 0, 0, 18, 0], 36, &["cited-boxes"]),
    ] {
        let settings = auto().without(["frame-dp"].into_iter().filter(|method| !by.contains(method)));
        let best = solve_each(vec![Pieces::new(counts).unwrap()], settings, 200_000_000).remove(0);
        assert_closed_at(&best, Some(optimum));
        assert!(by.contains(&best.bound().by.as_str()), "{:?}", best.bound());
    }
}

#[test]
fn with_proofs_sat_refutes_what_a_theorem_would() {
    let tees = Pieces::new([0, 0, 0, 0, 0, 18, 0]).unwrap();
    let best = solve_each(vec![tees], auto().keep_proofs(true), 200_000_000).remove(0);
    assert_closed_at(&best, Some(36));
    assert_eq!(gapless::certificate::verify(&tees, &[best.certificate()]).bound().value(), Some(36));
}

#[test]
fn the_first_answer_to_skew_pieces_is_a_pinwheel() {
    let cases = [[0, 0, 0, 3000, 0, 0, 0], [0, 0, 0, 0, 750, 0, 0], [1, 0, 0, 0, 290, 0, 0]];
    let results = solve_each(cases.map(|counts| Pieces::new(counts).unwrap()).into(), auto(), 0);
    assert_eq!(Vec::from_iter(results.iter().filter_map(|best| best.objective())), [512, 256, 160]);
}

#[test]
fn widening_closes_skews_with_many_bars() {
    let cases =
        [[130, 0, 0, 0, 140, 0, 0], [150, 0, 0, 135, 0, 0, 0]].map(|counts| Pieces::new(counts).unwrap());
    for best in solve_each(cases.into(), heuristic().without(["annealing"]), 8_000_000) {
        assert_closed_at(&best, best.case().cheap_bound().value());
        assert_eq!(best.found_by(), Some("widening"));
    }
}

#[test]
fn a_twin_or_a_near_case_gets_its_relative_s_results_with_no_work_of_its_own() {
    let original = Pieces::new([1, 0, 0, 24, 0, 0, 0]).unwrap();
    let solved = solve_each(vec![original], auto(), 200_000_000).remove(0);
    assert!(solved.status().is_closed() && solved.bound().by == "frame-dp");
    let smaller = Pieces::new([1, 0, 0, 23, 0, 0, 0]).unwrap();
    let larger = Pieces::new([1, 0, 0, 0, 25, 0, 0]).unwrap();
    let cases = [solved.clone(), Best::new(original.mirrored()), Best::new(smaller), Best::new(larger)];
    let settings = auto().without(["boundary-words"]).work_limit(0).build().unwrap();
    let results = gapless::solve_all(cases, settings, |_| {}).cases;

    assert_closed_at(&results[1], solved.objective());
    assert!(results[2].objective() <= solved.objective());
    assert_eq!(results[2].bound().claim, smaller.cheap_bound().claim);
    assert_eq!(results[3].bound().claim, solved.bound().claim);
    assert!(larger.cheap_bound().claim < solved.bound().claim);
}

#[test]
fn every_case_has_an_answer_with_no_work_at_all() {
    let mut cases = Pieces::generate("contest", Some(60), 1).unwrap();
    cases.extend(
        (0..128).map(|set| {
            Pieces::new(std::array::from_fn(|shape| (set >> shape & 1) * (3000 - set % 2))).unwrap()
        }),
    );
    let results = solve_each(cases, auto(), 0);
    assert!(results.iter().all(|best| best.answer().is_some()));
    assert_closed_at(&results[60], Some(0));
}

#[test]
fn the_checker_names_each_broken_rule() {
    let one_square = Pieces::new([0, 0, 0, 0, 0, 0, 1]).unwrap();
    let check = |width, labels: &[u32]| {
        one_square.check(&Packing::new(width, labels.into()).unwrap()).map_err(|violation| violation.rule)
    };
    assert_eq!(check(3, &[0, 7, 7, 0, 7, 7]), Ok(8));
    for (width, labels, rule) in [
        (2, &[1, 1, 1, 0][..], "label 1 at row 1, column 1 covers 3 connected cells, not 4"),
        (4, &[1; 8], "label 1 at row 1, column 1 covers 8 connected cells, not 4"),
        (4, &[0, 0, 0, 0, 2, 2, 2, 2], "label 2 at row 2, column 1 is one I piece too many: the case has 0"),
        (1, &[0], "it has 0 O pieces, and the case has 1"),
        (2, &[1_000_000_000; 4], "label 1000000000 at row 1, column 1 is above 999999999"),
        (10_001, &[0; 10_001], "the grid is 10001 × 1; the limits are 10000 a side and 100000 cells"),
    ] {
        assert_eq!(check(width, labels), Err(rule.into()));
    }
}

#[test]
fn holes_and_separate_pieces_count_towards_the_perimeter() {
    let two_ells = Pieces::new([0, 2, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!(two_ells.check(&Packing::new(3, vec![1, 2, 2, 1, 0, 2, 1, 1, 2]).unwrap()), Ok(16));
    assert_eq!(
        two_ells.check(&Packing::new(5, vec![1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]).unwrap()),
        Ok(20)
    );
}

#[test]
fn annealing_alone_packs_any_mixture_near_its_bound() {
    for (counts, most) in [
        ([0, 0, 0, 216, 91, 0, 1], 152),
        ([0, 0, 0, 0, 289, 0, 66], 166),
        ([0, 0, 0, 246, 0, 0, 260], 192),
        ([0, 0, 0, 0, 0, 290, 0], 140),
        ([9, 8, 7, 6, 5, 4, 3], 54),
        ([1, 0, 0, 0, 0, 1, 1], 18),
    ] {
        let settings = heuristic().without(["beam", "widening"]);
        let best = solve_each(vec![Pieces::new(counts).unwrap()], settings, 1_000_000).remove(0);
        assert!(best.objective() <= Some(most), "{counts:?}: {:?}", best.objective());
    }
}
