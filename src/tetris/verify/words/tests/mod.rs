//! Each step of the proof by itself, against enumeration.

mod outline;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::automaton::{Automaton, Direction};
use super::quarter::Quarter;
use super::*;
use crate::generate::{Rng, seeded};
use crate::tetris::Cell;
use outline::*;

fn tiles(shape: Shape) -> Vec<Vec<Cell>> {
    shape.orientations().map(|orientation| orientation.cells().into()).collect()
}

/// What the two words cost beyond the edges of the holes.
fn unpaid(region: &Region) -> i32 {
    let outline = Outline::of(region);
    let on_holes = perimeter(region) - outline.steps.len() as i32;
    outline.words().iter().map(|word| least_cost(word)).sum::<i32>() - on_holes
}

/// Every polyomino of a few cells, and larger ones with dents and holes.
fn polyominoes(most_of_all: usize, random_ones: usize, rng: &mut Rng) -> Vec<Region> {
    let random = |_| random_packing(&vec![vec![(0, 0)]; rng.random_range(8..50)], rng);
    all_packings(&[vec![(0, 0)]], most_of_all).into_iter().chain((0..random_ones).map(random)).collect()
}

fn frame_of(outline: &Outline) -> Frame {
    let Outline { width, height, ref steps } = *outline;
    Frame { width, height, extra_runs: steps.len() as i32 / 2 - width - height }
}

#[test]
fn the_words_of_z_alone_vanish_with_the_help_of_its_holes() {
    let packings = all_packings(&tiles(Shape::Z), 4);
    let has_hole = |region: &&Region| Outline::of(region).area() > region.len() as i32;
    assert!(packings.iter().filter(has_hole).count() > 500);
    for region in &packings {
        assert!(unpaid(region) <= 0, "{region:?}");
    }
}

#[test]
fn another_piece_costs_what_its_own_words_do_wherever_it_lies() {
    for shape in Shape::ALL {
        let alone = tiles(shape).into_iter().map(|tile| unpaid(&Region::from_iter(tile))).max();
        assert_eq!(alone, Some(cost_of(shape, Shape::Z) as i32), "{shape}");
        assert_eq!(cost_of(shape.mirrored(), Shape::S), cost_of(shape, Shape::Z));
    }
    let rng = &mut seeded(0);
    let mut tight = 0;
    for _ in 0..600 {
        let draw =
            |rng: &mut Rng| if rng.random_bool(0.8) { Shape::Z } else { *Shape::ALL.choose(rng).unwrap() };
        let shapes = Vec::from_iter((0..rng.random_range(2..12)).map(|_| draw(rng)));
        let chosen = Vec::from_iter(shapes.iter().map(|&shape| tiles(shape).choose(rng).unwrap().clone()));
        let region = random_packing(&chosen, rng);
        let cost = shapes.iter().map(|&shape| cost_of(shape, Shape::Z) as i32).sum();
        assert!(unpaid(&region) <= cost, "{shapes:?} {region:?}");
        tight += usize::from(cost > 0 && unpaid(&region) == cost);
    }
    assert!(tight > 50, "{tight}");
}

#[test]
fn a_word_s_score_is_within_the_defect_times_its_zeros_and_its_cost() {
    let rng = &mut seeded(0);
    let short = (2..=6).flat_map(|length| {
        (0..5_i32.pow(length)).map(move |code| Vec::from_iter((0..length).map(|at| code / 5_i32.pow(at) % 5)))
    });
    let nearly_vanishing = |_| {
        let mut word = Vec::new();
        for _ in 0..rng.random_range(2..8) {
            let [a, b, c] = [(); 3].map(|()| rng.random_range(0..12));
            let (b, c) = (b / 2 * 2 + a % 2, c / 2 * 2 + a % 2);
            let block = match rng.random_range(0..5) {
                0 => vec![a, rng.random_range(0..12)],
                1 | 2 if (0..12).contains(&(a - b + c)) => vec![a, b, c, a - b + c],
                _ => vec![a, a],
            };
            let at = rng.random_range(..=word.len());
            word.splice(at..at, block);
        }
        (12, word)
    };
    let words = Vec::from_iter(short.map(|word| (5, word)).chain((0..4000).map(nearly_vanishing)));
    let scores =
        |letters| Vec::from_iter((0..20).map(|_| random_score(letters, rng)).map(|it| (it.defect(), it)));
    let [narrow, wide] = [5, 12].map(scores);
    let mut needs_over_half = 0;
    for (letters, word) in words {
        let cost = least_cost(&word);
        for (defect, score) in if letters == 5 { &narrow } else { &wide } {
            let Some((sum, zeros)) = score_and_zeros(&word, score) else { continue };
            assert!(sum.abs() <= defect * (zeros + cost - 2), "{word:?} {score:?}");
            needs_over_half += usize::from(2 * sum.abs() > defect * (zeros + cost - 2));
        }
    }
    assert!(needs_over_half > 100, "{needs_over_half}");
}

/// The steps and cuts of an outline in order, each as its moves: from, to and gain.
fn moves_along(outline: &Outline, scores: &[Score; 2], defect: i32) -> Vec<Vec<(usize, usize, i32)>> {
    let (mut frame, mut scores) = (frame_of(outline), scores.each_ref());
    let (automaton, mut steps) = (Automaton::for_frame(frame), outline.steps.clone());
    let mut layers = Vec::new();
    while !steps.is_empty() {
        let quarter = Quarter::new(frame, scores, 0, defect);
        let length = 1 + steps.iter().position(|&((_, y), way)| y == 0 && way == Direction::Right).unwrap();
        for (point, way) in steps.drain(..length) {
            let refund = 2 * defect * i32::from(way.is_backwards());
            let gain = |kind: u16| quarter.gain(kind.into(), point).unwrap() + refund;
            let moves = automaton.moves[way as usize].iter();
            layers.push(moves.map(|step| (step.from.into(), step.to.into(), gain(step.kind))).collect());
        }
        let cuts = automaton.cuts.iter();
        layers.push(
            cuts.map(|cut| (cut.from, automaton.starts[cut.to], defect * i32::from(cut.pays))).collect(),
        );
        for ((x, y), way) in &mut steps {
            (*x, *y, *way) = (*y, frame.width - *x, Direction::ALL[(*way as usize + 3) % 4]);
        }
        frame = frame.transposed();
        scores.reverse();
    }
    layers
}

/// The greatest gain of a path through the layers that ends in the state where it began.
fn best_closed_path(mut layers: Vec<Vec<(usize, usize, i32)>>) -> Option<i32> {
    let count = layers.len();
    for at in (0..2 * count).map(|at| at % count) {
        let mut is_reached = vec![false; 1 << 15];
        layers[(at + count - 1) % count].iter().for_each(|&(_, to, _)| is_reached[to] = true);
        layers[at].retain(|&(from, ..)| is_reached[from]);
    }
    let from_start = |&(start, ..): &(usize, usize, i32)| {
        let mut values = FxHashMap::from_iter([(start, 0)]);
        for layer in &layers {
            let before = std::mem::take(&mut values);
            for (value, to) in
                layer.iter().filter_map(|&(from, to, gain)| Some((before.get(&from)? + gain, to)))
            {
                values.entry(to).and_modify(|best| *best = value.max(*best)).or_insert(value);
            }
        }
        values.get(&start).copied()
    };
    layers[0].chunk_by(|one, next| one.0 == next.0).filter_map(|moves| from_start(&moves[0])).max()
}

#[test]
fn the_automaton_pays_at_least_the_score_of_any_outline() {
    let rng = &mut seeded(0);
    let mut exact = 0;
    for region in polyominoes(6, 200, rng) {
        let outline = Outline::of(&region);
        let scores = [(); 2].map(|()| random_score(outline.width + outline.height, rng));
        let defect = scores[0].defect().max(scores[1].defect());
        let owed = outline.words().iter().zip(&scores).map(|(word, score)| due(word, score, defect)).sum();
        let paid = best_closed_path(moves_along(&outline, &scores, defect));
        assert!(paid >= Some(owed), "{paid:?} < {owed} {region:?}");
        exact += usize::from(paid == Some(owed));
    }
    assert!(exact > 50, "{exact}");
}

/// The longest quarter, one point and one state at a time.
fn plain_longest(quarter: &Quarter, frame: Frame, defect: i32, starts: &[i16]) -> Vec<i32> {
    const NONE: i32 = i32::MIN / 2;
    let automaton = Automaton::for_frame(frame);
    let (row, blank) = (automaton.starts.len(), || vec![NONE; automaton.state_count]);
    // By steps backwards, then along the diagonals, so that a point comes after all that lead to it.
    let key = |back: i32, (x, y): Cell| (back, x - y, x);
    let mut open = std::collections::BTreeMap::new();
    for (y, values) in starts.chunks(row).enumerate() {
        let own = open.entry(key(0, (0, y as i32))).or_insert_with(blank);
        automaton.starts.iter().zip(values).for_each(|(&state, &value)| own[state] = value.into());
    }
    let mut on_top = vec![blank(); frame.width as usize];
    while let Some(((back, diagonal, x), values)) = open.pop_first() {
        for way in Direction::ALL {
            let (y, back, moves) =
                (x - diagonal, back + i32::from(way.is_backwards()), &automaton.moves[way as usize]);
            if back > frame.extra_runs || quarter.gain(moves[0].kind.into(), (x, y)).is_none() {
                continue;
            }
            let next = match (way, y) {
                (Direction::Right, 0) => &mut on_top[(frame.width - 1 - x) as usize],
                _ => open.entry(key(back, (x + way.offset().0, y + way.offset().1))).or_insert_with(blank),
            };
            for step in moves {
                let value = values[usize::from(step.from)] + quarter.gain(step.kind.into(), (x, y)).unwrap();
                next[usize::from(step.to)] = next[usize::from(step.to)].max(value);
            }
        }
    }
    let mut ends = vec![NONE; on_top.len() * row];
    for (ends, values) in ends.chunks_mut(row).zip(on_top) {
        for cut in &automaton.cuts {
            ends[cut.to] = ends[cut.to].max(values[cut.from] + defect * i32::from(cut.pays));
        }
    }
    ends
}

#[test]
fn the_longest_quarter_is_that_of_a_plain_search() {
    let rng = &mut seeded(0);
    for (width, height, extra_runs) in [(1, 1, 0), (3, 5, 0), (50, 49, 0), (2, 1, 3), (6, 4, 4), (17, 18, 1)]
    {
        let frame = Frame { width, height, extra_runs };
        let scores = [(); 2].map(|()| random_score(width + height, rng));
        let quarter = Quarter::new(frame, scores.each_ref(), 2, 30);
        let count = height as usize * Automaton::for_frame(frame).starts.len();
        let starts = Vec::from_iter((0..count).map(|_| rng.random_range(-200..=0)));
        let ends = quarter.longest(&starts, &mut |_| false).unwrap();
        for (fast, plain) in ends.into_iter().zip(plain_longest(&quarter, frame, 30, &starts)) {
            assert_eq!(i32::from(fast).max(-20_000), plain.max(-20_000), "{frame:?}");
        }
    }
}

#[test]
fn each_lap_leaves_room_for_the_area_and_score_of_any_outline() {
    let rng = &mut seeded(0);
    let mut exact = 0;
    for region in polyominoes(5, 40, rng) {
        let (outline, unit) = (Outline::of(&region), rng.random_range(1..=MAX_UNIT));
        let scores = [(); 2].map(|()| random_score(outline.width + outline.height, rng));
        let defect = scores[0].defect().max(scores[1].defect());
        let owed: i32 =
            outline.words().iter().zip(&scores).map(|(word, score)| due(word, score, defect)).sum();
        let needed = i64::from(unit * outline.area() + owed - 4 * defect);
        let mut laps = Laps::new(frame_of(&outline), &Weights { unit, scores });
        let least = (0..3).map(|_| laps.next(&mut |_| false).unwrap().area).min().unwrap();
        assert!(least >= needed, "{least} < {needed} {region:?}");
        exact += usize::from(least == needed);
    }
    assert!(exact > 0);
}

#[test]
fn a_sum_past_sixteen_bits_is_an_error() {
    let scores = [(); 2].map(|()| Score::from_halves::<()>(60, || Ok(MAX_WEIGHT as i32)).unwrap());
    let mut laps = Laps::new(Frame { width: 30, height: 30, extra_runs: 0 }, &Weights { unit: 1, scores });
    assert_eq!(laps.next(&mut |_| false).err(), Some(Halt::Overflow));
}
