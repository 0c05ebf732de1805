//! Each bound and each model by itself, against every way to order and head the dots.

use rand::SeedableRng;

use super::prove::corners;
use super::prove::partial_line::PartialLine;
use super::prove::sweep::{Breadth, Swept, sweep};
use super::rules::answer::{Heading, Pass, waste};
use super::{Dots, Polyline, generate};
use crate::budget::Budget;
use crate::engine::{Engine, Engines};
use crate::model::Name;
use crate::problem::{Problem, Rng};

/// Whether some line wastes nothing, by dynamic programming over sets of dots.
fn has_line_without_waste(dots: &Dots) -> bool {
    let passes: Vec<Pass> =
        dots.points().iter().flat_map(|&dot| Heading::ALL.map(|heading| Pass { dot, heading })).collect();
    let leading_to = |to: &Pass| {
        passes.iter().enumerate().map(|(index, &from)| u64::from(waste(from, *to) == 0) << index).sum()
    };
    let sources: Vec<u64> = passes.iter().map(leading_to).collect();
    let mut last_passes = vec![0u64; 1 << dots.count()];
    for set in 1..last_passes.len() {
        for index in (0..passes.len()).filter(|index| set >> (index / 4) & 1 == 1) {
            let before = set ^ 1 << (index / 4);
            let is_reached = if before == 0 {
                passes[index].heading.is_rising()
            } else {
                last_passes[before] & sources[index] != 0
            };
            last_passes[set] |= u64::from(is_reached) << index;
        }
    }
    last_passes[last_passes.len() - 1] != 0
}

#[test]
fn the_full_sweep_is_exact_and_the_corner_bound_is_valid() {
    let (mut rng, mut beyond_corners) = (Rng::seed_from_u64(1), 0);
    let families = ["random", "rings", "pinned-ring", "noisy-x", "framed", "nested-blocks"];
    for (family, count) in
        families.into_iter().flat_map(|family| (0..400).map(move |turn| (family, 4 + turn % 9)))
    {
        let dots = Dots::new(generate::points(family, Some(count), &mut rng).unwrap()).unwrap();
        let is_possible = has_line_without_waste(&dots);
        assert!(!is_possible || corners::bound(&dots).is_none(), "{dots:?}");
        match sweep(
            &dots,
            PartialLine::new(dots.peeling()),
            0,
            Breadth::FULL,
            &Budget::never().or_after(20_000),
        ) {
            Swept::Found(line) => assert_eq!(dots.check(&line), Ok(count as u64 + 1)),
            Swept::Impossible => {
                assert!(!is_possible, "{dots:?}");
                beyond_corners += usize::from(corners::bound(&dots).is_none());
            }
            Swept::Undecided => {}
        }
    }
    assert!(beyond_corners > 10, "{beyond_corners}");
}

#[test]
fn every_line_with_at_most_one_wasted_segment_satisfies_every_model() {
    let (dots, mut tried) = (Dots::new(vec![[1, 2], [2, 4], [3, 1], [4, 3]]).unwrap(), 0);
    let digits = |code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3);
    for order in (0..256).map(digits).filter(|order| (0..4).all(|dot| order.contains(&dot))) {
        for headings in (0..256).map(digits) {
            let line = Polyline::through(
                (0..4).map(|at| Pass { dot: dots.points()[order[at]], heading: Heading::ALL[headings[at]] }),
            );
            let Some(segments) = Some(dots.check(&line).unwrap()).filter(|&segments| segments <= 6) else {
                continue;
            };
            let compass = |at: usize| ["east", "north", "west", "south"][headings[at]];
            let mut names: Vec<String> = (0..4)
                .flat_map(|at| {
                    [format!("at_{}_{}", at + 1, order[at] + 1), format!("heads_{}_{}", compass(at), at + 1)]
                })
                .collect();
            names.extend((0..4).map(|at| format!("pass_{}_{}", compass(at), order[at] + 1)));
            names.extend([
                format!("first_{}_{}", compass(0), order[0] + 1),
                format!("last_{}_{}", compass(3), order[3] + 1),
            ]);
            for formulation in Dots::FORMULATIONS {
                let mut model = (formulation.build)(&dots, segments).model;
                for (var, _) in model.clone().matrix().variables() {
                    let name = *model.name_of(var);
                    let place = (name.family() == "place")
                        .then(|| order.iter().position(|&dot| dot + 1 == name.indices()[0] as usize))
                        .flatten();
                    if let Some(value) = place.or(names.contains(&name.to_string()).then_some(1)) {
                        model.equal(Name::new("fixed", &[]), var, value as i64);
                    }
                }
                let verdict =
                    Engines::default().solve(Engine::Sat, &model, &Budget::never(), &mut |_| {}).unwrap();
                assert!(verdict.solution.is_some(), "{} {order:?} {headings:?}", formulation.name);
            }
            tried += 1;
        }
    }
    assert!(tried > 50, "{tried}");
}
