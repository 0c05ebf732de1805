//! Each bound and each model by itself, against every way to order and head the dots.

use super::record::Record;
use super::sweep::{Breadth, Swept, sweep};
use crate::budget::Budget;
use crate::certificate::Verifiable;
use crate::engine::values_of;
use crate::generate::Generate;
use crate::line::rules::partial_line::PartialLine;
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::Modelled;
use crate::model::SubproblemName;
use crate::problem::{Checked, Problem};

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
    let mut beyond_corners = 0;
    for family in ["random", "rings", "pinned-ring", "noisy-x", "framed", "nested-blocks"] {
        for seed in 0..400 {
            let count = 4 + seed as usize % 9;
            let dots = Dots::generate(family, Some(count), seed).unwrap().remove(0);
            let is_possible = has_line_without_waste(&dots);
            assert!(!is_possible || dots.plain_bound().by == "count", "{dots:?}");
            let start = PartialLine::new(dots.peeling());
            let mut record = Record::default();
            let swept =
                sweep(&dots, start, 0, Breadth::FULL, Some(&mut record), &Budget::unlimited().part(20_000));
            let evidence = record.numbers.finish(SubproblemName::new("ordered", [count as u64 + 1]), "sweep");
            let is_verified = dots.check_evidence(&evidence, &mut evidence.reader()).is_ok();
            assert_eq!(is_verified, matches!(swept, Swept::Impossible), "{dots:?}");
            match swept {
                Swept::Found(line) => assert_eq!(dots.check(&line), Ok(count as u64 + 1)),
                Swept::Impossible => {
                    assert!(!is_possible, "{dots:?}");
                    beyond_corners += usize::from(dots.plain_bound().by == "count");
                }
                Swept::Undecided => {}
            }
        }
    }
    assert!(beyond_corners > 5, "{beyond_corners}");
}

/// Every line through the dots that passes each once with at most one wasted segment.
fn short_lines(dots: &Dots, so_far: &mut Vec<Pass>, wasted: u8, lines: &mut Vec<Polyline>) {
    if so_far.len() == dots.count() {
        lines.push(Polyline::through(so_far.iter().copied()));
    }
    for pass in dots.points().iter().flat_map(|&dot| Heading::ALL.map(|heading| Pass { dot, heading })) {
        let more = so_far.last().map_or(u8::from(!pass.heading.is_rising()), |&last| waste(last, pass));
        if wasted + more <= 1 && so_far.iter().all(|earlier| earlier.dot != pass.dot) {
            so_far.push(pass);
            short_lines(dots, so_far, wasted + more, lines);
            so_far.pop();
        }
    }
}

#[test]
fn every_line_with_at_most_one_wasted_segment_is_a_solution_of_every_model() {
    let ring = vec![[1, 2], [2, 4], [3, 1], [4, 3]];
    let corners = vec![[1, 4], [2, 2], [3, 3], [4, 1]];
    let ring_in_a_corner = [&ring[..], &[[5, 5]]].concat();
    for (points, stride) in [(ring, 3), (corners, 2), (ring_in_a_corner, 17)] {
        let dots = Dots::new(points).unwrap();
        let mut lines = Vec::new();
        short_lines(&dots, &mut Vec::new(), 0, &mut lines);
        assert!(lines.len() > 50, "{}", lines.len());
        for line in lines.into_iter().step_by(stride) {
            let line = Checked::new(&dots, line).unwrap();
            for formulation in Dots::FORMULATIONS {
                let encoding = formulation.at_most(&dots, line.objective()).encode(&dots).unwrap();
                assert!(encoding.decoder.describe(line.answer())[0].len() >= dots.peeling().core_size());
                let values =
                    values_of(&line, &encoding).unwrap_or_else(|| panic!("{} {line:?}", formulation.name));
                let decoded = encoding.decoder.decode(&values).unwrap();
                assert!(dots.check(&decoded).unwrap() <= line.objective());
            }
        }
    }
}
