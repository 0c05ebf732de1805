//! The model `positions`: which dot is passed at each position. See models/line-positions.md.

use super::ranks::{self, Reach};
use super::{by_heading, chosen_heading, per_heading, with_waste};
use crate::line::rules::pass::{Heading, Pass, waste};
use crate::line::{Dots, Polyline};
use crate::model::{Decoder, Encoding, IntVar, Lit, Model, Sum, Var, name};

#[derive(Debug)]
pub(super) struct Positions {
    dots: Dots,
    /// By position, then dot.
    at: Vec<Vec<Var>>,
    headings: Vec<[Var; 4]>,
}

pub(crate) fn build(dots: &Dots, at_most: u64) -> Encoding<Positions> {
    let (mut model, wasted) = with_waste(dots, at_most);
    let (positions, rises) = order_the_dots(&mut model, dots);
    positions.count_waste(&mut model, &rises, wasted);
    Encoding { model, decoder: positions }
}

/// Two segments are wasted between two dots at most, and one before the first.
pub(super) fn most_segments(dots: &Dots) -> u64 {
    3 * dots.count() as u64
}

/// The form that takes a user's rows. It holds every order of the dots, with all the waste that it needs.
pub(super) fn build_with_any_waste(dots: &Dots, at_most: u64) -> Encoding<Positions> {
    let (least, most) = (dots.count() as i64 + 1, at_most.min(most_segments(dots)));
    let mut model = Model::minimising(name!("segments"), most);
    let wasted = model.counter(name!("wasted"), (most as i64 - least).max(0));
    model.equal(name!("one_segment_per_dot"), Model::OBJECTIVE, wasted + least);
    let (positions, rises) = order_the_dots(&mut model, dots);
    let mut wastes = positions.waste_at_the_start();
    for position in 0..dots.count() - 1 {
        wastes = wastes
            + positions.tabulate_waste(&mut model, position, rises.each_ref().map(|rises| rises[position]));
    }
    model.equal(name!("waste"), wastes, wasted);
    Encoding { model, decoder: positions }
}

/// Also gives, per axis and position, whether the next dot is further along.
fn order_the_dots(model: &mut Model, dots: &Dots) -> (Positions, [Vec<Var>; 2]) {
    let count = dots.count();
    let at = (0..count)
        .map(|position| (0..count).map(|dot| model.boolean(name!("at", position + 1, dot + 1))).collect())
        .collect();
    let headings = (0..count).map(|position| per_heading(model, by_heading!("heads"), position)).collect();
    let positions = Positions { dots: dots.clone(), at, headings };
    positions.form_a_permutation(model);
    let rises = [0, 1].map(|axis| {
        let reaches = positions.order_encode(model, dots, axis);
        compare_neighbours(model, &reaches, axis)
    });
    (positions, rises)
}

impl Positions {
    fn form_a_permutation(&self, model: &mut Model) {
        for index in 0..self.at.len() {
            model.exactly_one(name!("one_position", index + 1), self.at.iter().map(|dots| dots[index]));
            model.exactly_one(name!("one_heading", index + 1), self.headings[index]);
        }
    }

    /// The rank of the dot at each position. These rows also put exactly one dot there.
    fn order_encode(&self, model: &mut Model, dots: &Dots, axis: usize) -> Vec<Reach> {
        let encode = |(position, at): (usize, &Vec<Var>)| {
            let family = ["x_past", "y_past"][axis];
            let past = (1..dots.count()).map(|rank| model.boolean(name!(family, position + 1, rank)).into());
            let reach: Reach = [Lit::TRUE].into_iter().chain(past).chain([Lit::FALSE]).collect();
            for (rank, dot) in dots.along(axis).enumerate() {
                // The dot there is before this rank, of it, or past it.
                let name = name!(["x_rank", "y_rank"][axis], position + 1, rank + 1);
                model.exactly_one(name, [!reach[rank], at[dot].into(), reach[rank + 1]]);
            }
            reach
        };
        self.at.iter().enumerate().map(encode).collect()
    }

    fn waste_at_the_start(&self) -> Sum {
        Sum::of([Heading::West, Heading::South].map(|heading| self.headings[0][heading as usize]))
    }

    /// The waste after a position, as the table has it for the two headings and the quadrant of the next dot.
    fn tabulate_waste(&self, model: &mut Model, position: usize, rises: [Var; 2]) -> IntVar {
        let own = model.ladder(name!("wastes", position + 1), 0..=2);
        for (from, to) in Heading::ALL.into_iter().flat_map(|from| Heading::ALL.map(|to| (from, to))) {
            for (quadrant, dot) in [[1, 1], [-1, 1], [-1, -1], [1, -1]].into_iter().enumerate() {
                let is_elsewhere =
                    [0, 1].map(|axis| if dot[axis] > 0 { !rises[axis] } else { rises[axis].into() });
                let heads_otherwise =
                    [!self.headings[position][from as usize], !self.headings[position + 1][to as usize]];
                let least = u32::from(waste(Pass { dot: [0, 0], heading: from }, Pass { dot, heading: to }));
                for (family, limit) in [
                    ("wastes_enough", own.is_at_least(least)),
                    ("wastes_no_more", !own.is_at_least(least + 1)),
                ] {
                    let otherwise = is_elsewhere.into_iter().chain(heads_otherwise);
                    model.clause(name!(family, position + 1, from, to, quadrant), otherwise.chain([limit]));
                }
            }
        }
        model.view(name!("waste_after", position + 1), &own, i64::from)
    }

    /// A turn without a jump wastes nothing, and one with a jump wastes no more than one segment.
    fn count_waste(&self, model: &mut Model, rises: &[Vec<Var>; 2], wasted: Var) {
        let mut wastes = vec![self.waste_at_the_start()];
        for (position, [here, next]) in self.headings.array_windows().enumerate() {
            let jump = model.boolean(name!("jump_after", position + 1));
            wastes.push(jump.into());
            let rises = rises.each_ref().map(|rises| rises[position]);
            for from in Heading::ALL {
                let is_ahead = ranks::leads(rises, from);
                for (family, heads) in [("leaves_towards", here), ("arrives_onwards", next)] {
                    model.clause(
                        name!(family, position + 1, from),
                        [jump.into(), !heads[from as usize], is_ahead],
                    );
                }
                for to in [from, from.reversed()] {
                    let turns = [!here[from as usize], !next[to as usize], jump.into()];
                    model.clause(name!("turns", position + 1, from, to), turns);
                }
            }
            ranks::keep_jump_short(model, rises, [*here, *next], Lit::FALSE, |from, to| {
                name!("jump_is_short", position + 1, from, to)
            });
        }
        model.equal(name!("waste"), Sum::of(wastes), wasted);
    }
}

/// Per position but the last, whether the next dot is further along the axis.
fn compare_neighbours(model: &mut Model, reaches: &[Reach], axis: usize) -> Vec<Var> {
    let families = [["x_goes_up", "x_goes_down"], ["y_goes_up", "y_goes_down"]][axis];
    let compare = |(position, neighbours): (usize, &[Reach; 2])| {
        let rises = model.boolean(name!(["x_rises", "y_rises"][axis], position + 1));
        ranks::compare(model, rises, neighbours.each_ref(), |direction, rank| {
            name!(families[direction], position + 1, rank)
        });
        rises
    };
    reaches.array_windows().enumerate().map(compare).collect()
}

impl Decoder<Polyline> for Positions {
    fn decode(&self, values: &[i64]) -> Option<Polyline> {
        let pass = |(at, &headings): (&Vec<Var>, &[Var; 4])| {
            Some(Pass {
                dot: self.dots.points()[at.iter().position(|var| var.is_true(values))?],
                heading: chosen_heading(headings, values)?,
            })
        };
        self.at.iter().zip(&self.headings).map(pass).collect::<Option<Vec<_>>>().map(Polyline::through)
    }

    fn describe(&self, line: &Polyline) -> Vec<Vec<(IntVar, i64)>> {
        let at_position = |(position, (dot, heading)): (usize, (usize, Heading))| {
            [self.at[position][dot], self.headings[position][heading as usize]].map(|var| (var.into(), 1))
        };
        vec![line.passes(&self.dots).into_iter().enumerate().flat_map(at_position).collect()]
    }
}
