//! Measures how alike some choices of a vertex are, and splits them into halves that are more so.

use super::completion::Steps;
use super::economy::Economy;
use super::pool::Candidate;
use crate::catan::Vertex;
use crate::catan::rules::arithmetic::total;
use crate::catan::rules::grid::Region;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;

/// Fewer choices that earn alike are not worth keeping together.
const MIN_TIE: usize = 5;
const INCOMES: usize = 8;
const ROADS: usize = INCOMES;
const ROW: usize = INCOMES + 1;
const COLUMN: usize = INCOMES + 2;

/// A vertex that the next settlement may stand on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Choice {
    pub(super) vertex: Vertex,
    pub(super) roads: u32,
    own: Yield,
    /// The forecast of the last three points, the last first. Less is better.
    pub(super) promise: [u32; 3],
    /// What it earns of each resource, in each half of the time that is left.
    incomes: [i32; INCOMES],
}

impl Choice {
    #[inline(always)]
    pub(super) fn new(
        economy: &Economy,
        candidate: &Candidate,
        earliest: &Steps,
        (start, end): (u32, u32),
    ) -> Self {
        let [first, middle, last] =
            [start, start.midpoint(end), end].map(|step| economy.income.amounts(&[candidate.own], step));
        let mut incomes = [0; INCOMES];
        for resource in 0..4 {
            incomes[resource] = middle[resource] - first[resource];
            incomes[4 + resource] = last[resource] - middle[resource];
        }
        let promise = Self::promise_of(earliest);
        Self { vertex: candidate.vertex, roads: candidate.roads, own: candidate.own, promise, incomes }
    }

    #[inline(always)]
    pub(super) fn promise_of(earliest: &Steps) -> [u32; 3] {
        [1, 2, 3].map(|back| earliest[GOAL - back])
    }

    fn feature(&self, feature: usize) -> i64 {
        match feature {
            ROADS => self.roads.into(),
            ROW => self.vertex.row.into(),
            COLUMN => self.vertex.column.into(),
            income => self.incomes[income].into(),
        }
    }
}

/// How much a class flatters its members, in the resources of an average build.
#[derive(Debug, Clone, Copy)]
pub(super) struct Width {
    /// What the class earns, and saves on roads, beyond its best member.
    regret: f64,
    /// The cost of roads from one corner of its box to the other.
    extent: f64,
    /// Whether all its members earn alike.
    pub(super) is_tie: bool,
}

impl Width {
    pub(super) fn of(economy: &Economy, choices: &[Choice]) -> Self {
        let road = total(economy.road) as f64;
        let mut most = [0; INCOMES];
        let mut fewest_roads = u32::MAX;
        let mut best_member = f64::NEG_INFINITY;
        let value = |incomes: &[i32; INCOMES], roads: u32| {
            f64::from(incomes.iter().sum::<i32>()) - road * f64::from(roads)
        };
        for choice in choices {
            for (most, income) in most.iter_mut().zip(choice.incomes) {
                *most = income.max(*most);
            }
            fewest_roads = fewest_roads.min(choice.roads);
            best_member = best_member.max(value(&choice.incomes, choice.roads));
        }
        let place = Region::around(choices.iter().map(|choice| choice.vertex));
        let build = 1.0
            + (total(economy.settling(2)).min(total(economy.upgrade)) + total(economy.settling(2))) as f64
                / 2.0;
        Self {
            regret: (1.0 + value(&most, fewest_roads) - best_member) / build,
            extent: road * f64::from(place.low.distance(place.high)) / build,
            is_tie: choices.iter().all(|choice| choice.own == choices[0].own),
        }
    }

    /// How likely it is that this class is the one that let a course through.
    pub(super) fn blame(self) -> f64 {
        let flattery = self.regret + self.extent / 4.0;
        // A tie is blamed last.
        if self.is_tie { -1.0 / flattery } else { flattery }
    }
}

/// Per point, the most regret with which a class is tried. It follows what becomes of the classes.
#[derive(Debug)]
pub(super) struct Tolerances([f64; GOAL]);

impl Tolerances {
    pub(super) fn new(first: f64) -> Self {
        Self([first; GOAL])
    }

    pub(super) fn allow(&mut self, point: usize, width: Width) -> bool {
        let is_allowed = width.regret <= self.0[point];
        if !is_allowed {
            // What failed in one part of the tree may work in another.
            self.0[point] *= 1.002;
        }
        is_allowed
    }

    pub(super) fn learn(&mut self, point: usize, width: Width, is_refuted: bool) {
        let tolerance = &mut self.0[point];
        *tolerance = if is_refuted { tolerance.max(1.25 * width.regret) } else { 0.65 * *tolerance };
    }
}

/// Splits two or more choices: a large tie from the rest, or else at the middle of their widest feature. Each part
/// keeps its order. The part without the first choice is taken out.
pub(super) fn split(economy: &Economy, choices: &mut Vec<Choice>) -> Vec<Choice> {
    let best = choices[0].own;
    let tied = choices.iter().filter(|choice| choice.own == best).count();
    if (MIN_TIE.max(choices.len() / 4)..choices.len()).contains(&tied) {
        return choices.extract_if(.., |choice| choice.own != best).collect();
    }
    let road = total(economy.road) as f64;
    let mut widest = (f64::NEG_INFINITY, ROW, 0);
    for feature in 0..=COLUMN {
        let values = choices.iter().map(|choice| choice.feature(feature));
        let (low, high) =
            values.fold((i64::MAX, i64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let weight = match feature {
            ROADS => road,
            ROW | COLUMN => road / 2.0,
            _ => 1.0,
        };
        let width = weight * (high - low) as f64;
        if low < high && width > widest.0 {
            widest = (width, feature, low.midpoint(high));
        }
    }
    let (_, feature, middle) = widest;
    let first_is_low = choices[0].feature(feature) <= middle;
    let is_apart = |choice: &Choice| (choice.feature(feature) <= middle) != first_is_low;
    choices.extract_if(.., |choice| is_apart(choice)).collect()
}
