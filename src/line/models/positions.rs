//! The model `positions`: which dot is passed at each position. See models/line-positions.md.

use super::{by_heading, chosen_heading, per_heading, with_waste};
use crate::line::rules::pass::{Heading, Pass};
use crate::line::{Dots, Polyline};
use crate::model::{Decoder, Encoding, Lit, Model, Sum, Var, name};

#[derive(Debug)]
pub(super) struct Positions {
    dots: Dots,
    /// By position, then dot.
    at: Vec<Vec<Var>>,
    headings: Vec<[Var; 4]>,
}

pub(crate) fn build(dots: &Dots, at_most: u64) -> Encoding<Positions> {
    let (mut model, wasted) = with_waste(dots, at_most);
    let count = dots.count();
    let at = (0..count)
        .map(|position| (0..count).map(|dot| model.boolean(name!("at", position + 1, dot + 1))).collect())
        .collect();
    let headings =
        (0..count).map(|position| per_heading(&mut model, by_heading!("heads"), position)).collect();
    let positions = Positions { dots: dots.clone(), at, headings };
    positions.form_a_permutation(&mut model);
    let rises = [0, 1].map(|axis| {
        let past = positions.order_encode(&mut model, dots, axis);
        compare_neighbours(&mut model, &past, axis)
    });
    positions.count_waste(&mut model, &rises, wasted);
    Encoding { model, decoder: positions }
}

impl Positions {
    fn form_a_permutation(&self, model: &mut Model) {
        for index in 0..self.at.len() {
            model.exactly_one(name!("one_position", index + 1), self.at.iter().map(|dots| dots[index]));
            model.exactly_one(name!("one_heading", index + 1), self.headings[index]);
        }
    }

    /// Per position and rank r from 0 to n - 2, whether the dot there has a rank above r. These rows
    /// also put exactly one dot at each position.
    fn order_encode(&self, model: &mut Model, dots: &Dots, axis: usize) -> Vec<Vec<Var>> {
        let encode = |(position, at): (usize, &Vec<Var>)| {
            let past: Vec<Var> = (1..dots.count())
                .map(|rank| model.boolean(name!(["x_past", "y_past"][axis], position + 1, rank)))
                .collect();
            for (rank, dot) in dots.along(axis).enumerate() {
                // The dot there is before this rank, of it, or past it.
                let is_before = rank.checked_sub(1).map_or(Lit::FALSE, |below| !past[below]);
                let name = name!(["x_rank", "y_rank"][axis], position + 1, rank + 1);
                model.exactly_one(name, [is_before, at[dot].into(), past.get(rank).copied().into()]);
            }
            past
        };
        self.at.iter().enumerate().map(encode).collect()
    }

    /// A turn without a jump wastes nothing, and one with a jump wastes no more than one segment.
    fn count_waste(&self, model: &mut Model, rises: &[Vec<Var>; 2], wasted: Var) {
        let mut wastes =
            vec![Sum::of([Heading::West, Heading::South].map(|heading| self.headings[0][heading as usize]))];
        for (position, [here, next]) in self.headings.array_windows().enumerate() {
            let jump = model.boolean(name!("jump_after", position + 1));
            wastes.push(jump.into());
            let leads = |heading: Heading| {
                Some(Lit::from(rises[heading.axis()][position]))
                    .map(|rises| if heading.is_rising() { rises } else { !rises })
            };
            for from in Heading::ALL {
                let (leaves, arrives) = (here[from as usize], next[from as usize]);
                model.clause(
                    name!("leaves_towards", position + 1, from),
                    [jump.into(), !leaves].into_iter().chain(leads(from)),
                );
                model.clause(
                    name!("arrives_onwards", position + 1, from),
                    [jump.into(), !arrives].into_iter().chain(leads(from)),
                );
                for to in Heading::ALL {
                    let neither = [!leaves, !next[to as usize]].into_iter();
                    if to.axis() == from.axis() {
                        model.clause(
                            name!("turns", position + 1, from, to),
                            neither.clone().chain([jump.into()]),
                        );
                    }
                    if to != from.reversed() {
                        model.clause(
                            name!("jump_is_short", position + 1, from, to),
                            neither.chain(leads(from)).chain(leads(to).filter(|_| to != from)),
                        );
                    }
                }
            }
        }
        model.equal(name!("waste"), Sum::of(wastes), wasted);
    }
}

/// Per position but the last, whether the next dot is further along the axis.
fn compare_neighbours(model: &mut Model, past: &[Vec<Var>], axis: usize) -> Vec<Var> {
    let compare = |(position, [here, next]): (usize, &[Vec<Var>; 2])| {
        let rises = model.boolean(name!(["x_rises", "y_rises"][axis], position + 1));
        let directions = [
            (["x_goes_up", "y_goes_up"], !rises, here, next),
            (["x_goes_down", "y_goes_down"], rises.into(), next, here),
        ];
        for (families, otherwise, lower, higher) in directions {
            for rank in 0..=here.len() {
                let lower_is_below = rank.checked_sub(1).map(|below| !lower[below]);
                let higher_is_past = higher.get(rank).map(|&var| Lit::from(var));
                model.clause(
                    name!(families[axis], position + 1, rank + 1),
                    [Some(otherwise), lower_is_below, higher_is_past].into_iter().flatten(),
                );
            }
        }
        rises
    };
    past.array_windows().enumerate().map(compare).collect()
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

    fn describe(&self, line: &Polyline) -> Vec<Vec<(Var, i64)>> {
        let at_position = |(position, (dot, heading)): (usize, (usize, Heading))| {
            [(self.at[position][dot], 1), (self.headings[position][heading as usize], 1)]
        };
        vec![line.passes(&self.dots).into_iter().enumerate().flat_map(at_position).collect()]
    }
}
