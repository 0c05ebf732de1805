//! The ways to pay for a node's next build, wherever it goes, and a quick test of each vertex for it.

use rustc_hash::FxHashMap;

use super::bills::Bills;
use super::completion::{CompletionBound, Outset, Steps};
use super::course::Tally;
use super::node::{Node, Purse, keep_undominated};
use super::payments::Chances;
use super::valuation::Valuation;
use super::windows::cut;
use crate::catan::Stock;
use crate::catan::rules::arithmetic::{first_where, minus, plus};
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::cpu::vectorised;

/// The payments are summed up in about this many groups.
const GROUPS: u32 = 12;
/// A build with more ways to pay than this is paid for by worth, and so are all after it.
const MAX_EXACT_PAYMENTS: usize = 64;

#[derive(Debug)]
pub(super) struct Offer {
    pub(super) bills: Bills,
    /// A forecast that holds for every payment and vertex.
    pub(super) earliest: Steps,
    /// The last step of the build with which the deadline may be met.
    pub(super) latest: u32,
    /// Each step and the offset that it leaves, if there are few.
    pub(super) exact: Option<Vec<(u32, Stock)>>,
    /// The same in groups, by worth.
    pub(super) groups: Vec<(u32, Valuation)>,
    /// What the build's vertex must earn by the deadline.
    shortfall: Valuation,
}

impl Offer {
    /// A quick offer for the build that leads to `next`, as if no exchange lost anything. Gives nothing if even
    /// that misses the deadline.
    pub(super) fn rough(bound: &mut CompletionBound, node: &Node, next: Tally) -> Option<Self> {
        vectorised(
            #[inline(always)]
            || {
                let (economy, course) = (bound.economy, bound.course);
                let point = course.tally.points;
                let owing =
                    node.purse.worth(economy) - economy.prices.worth(course.tally.cost_of(economy, next));
                let latest = node.windows[point].1.min(bound.deadline);
                let first = first_where(
                    node.windows[point].0,
                    latest,
                    #[inline(always)]
                    |step| {
                        (owing + course.earned_before(economy, point, step).worth).covers(&Valuation::ZERO)
                    },
                )?;
                bound.count_probes(30);
                let mut offer = Self {
                    bills: Bills::after(economy, next),
                    earliest: node.earliest(),
                    latest,
                    exact: None,
                    groups: vec![(first, owing)],
                    shortfall: Valuation::LEAST,
                };
                offer.earliest = offer.forecast(bound, first, owing)?;
                offer.find_shortfall(bound);
                Some(offer)
            },
        )
    }

    /// A rough offer with its exchanges paid for.
    pub(super) fn refined(&self, bound: &mut CompletionBound, node: &Node) -> Option<Self> {
        vectorised(
            #[inline(always)]
            || {
                let cost = node.course.tally.cost_of(bound.economy, self.bills.paid);
                let latest = self.last_hopeful_step(bound);
                let mut offer =
                    Self { bills: self.bills.clone(), latest, exact: None, groups: Vec::new(), ..*self };
                let payments = match &node.purse {
                    Purse::Exact(offsets) => offer.exact_payments(bound, offsets, cost),
                    Purse::ByWorth(_) => None,
                };
                offer.earliest = match payments {
                    Some(payments) => offer.keep_hopeful(bound, payments),
                    None => offer.pay_by_worth(bound, &node.purse, cost),
                }?;
                offer.find_shortfall(bound);
                Some(offer)
            },
        )
    }

    #[inline(always)]
    fn find_shortfall(&mut self, bound: &mut CompletionBound) {
        let offset = self.groups.iter().fold(Valuation::LEAST, |most, &(_, offset)| most.max(offset));
        let funds = bound.final_funds(&self.outset(None, offset), &self.earliest, self.point() + 1);
        self.shortfall = self.bills.until[GOAL - 1] - funds;
    }

    fn point(&self) -> usize {
        self.bills.paid.points - 1
    }

    fn window(&self) -> (u32, u32) {
        (self.earliest[self.point()], self.latest)
    }

    fn outset(&self, chosen: Option<Yield>, offset: Valuation) -> Outset<'_> {
        Outset { bills: &self.bills, chosen, offset }
    }

    /// The forecast if the build is made at `step` and leaves `offset`, unless it misses the deadline.
    fn forecast(&self, bound: &mut CompletionBound, step: u32, offset: Valuation) -> Option<Steps> {
        let mut earliest = self.earliest;
        earliest[self.point()] = step;
        bound.forecast(&self.outset(None, offset), &mut earliest).then_some(earliest)
    }

    /// For a rough offer: a later build only lowers its forecast.
    fn last_hopeful_step(&self, bound: &mut CompletionBound) -> u32 {
        let (first, owing) = self.groups[0];
        let grain = bound.grain();
        let is_too_late = |mark| self.forecast(bound, mark * grain, owing).is_none();
        first_where(first / grain + 1, self.latest / grain, is_too_late)
            .map_or(self.latest, |mark| mark * grain - 1)
    }

    /// Every way to pay from each offset. Gives nothing if there are too many.
    #[inline(always)]
    fn exact_payments(
        &self,
        bound: &mut CompletionBound,
        offsets: &[(u32, Stock)],
        cost: Stock,
    ) -> Option<Vec<(u32, Stock)>> {
        let (economy, course, point) = (bound.economy, bound.course, self.point());
        let (first, mut last) = self.window();
        let mut payments = Vec::new();
        let mut tries_left = 4 * MAX_EXACT_PAYMENTS;
        'offsets: for &(ready, offset) in offsets {
            let owing = minus(offset, cost);
            for chance in Chances::new(economy, course, point, owing, (first.max(ready), last)) {
                bound.count_probes(6);
                for sold in chance.shares() {
                    tries_left = tries_left.checked_sub(1)?;
                    if chance.is_new(sold) {
                        payments.push((chance.step, plus(owing, economy.trade(chance.balance, sold))));
                    }
                    // Only the step of the last build matters, and another offset may pay sooner.
                    if point == GOAL - 1 {
                        last = chance.step;
                        continue 'offsets;
                    }
                }
            }
        }
        keep_undominated(&mut payments);
        (payments.len() <= MAX_EXACT_PAYMENTS).then_some(payments)
    }

    /// Keeps the payments that may meet the deadline. Returns a forecast that holds for them all.
    #[inline(always)]
    fn keep_hopeful(
        &mut self,
        bound: &mut CompletionBound,
        mut payments: Vec<(u32, Stock)>,
    ) -> Option<Steps> {
        let prices = &bound.economy.prices;
        let mut soonest = None;
        payments
            .retain(|&(step, offset)| merge(&mut soonest, self.forecast(bound, step, prices.worth(offset))));
        for group in payments.chunks(payments.len().div_ceil(GROUPS as usize).max(1)) {
            let most =
                group.iter().fold(Valuation::LEAST, |most, &(_, offset)| most.max(prices.worth(offset)));
            self.groups.push((group[0].0, most));
        }
        self.exact = Some(payments);
        soonest
    }

    /// Pays in each slot of the window. Returns a forecast that holds for all that may meet the deadline.
    #[inline(always)]
    fn pay_by_worth(&mut self, bound: &mut CompletionBound, purse: &Purse, cost: Stock) -> Option<Steps> {
        let economy = bound.economy;
        let mut soonest = None;
        for (first, last) in cut(self.window(), GROUPS) {
            let earned = bound.course.earned_before(economy, self.point(), last);
            let owing = purse.worth_by(economy, last) - economy.prices.worth(cost);
            bound.count_probes(8);
            let Some(offset) = economy.prices.at_most_without_debt(owing, &earned) else { continue };
            let is_dominated = self.groups.last().is_some_and(|(_, earlier)| earlier.covers(&offset));
            if !is_dominated && merge(&mut soonest, self.forecast(bound, first, offset)) {
                self.groups.push((first, offset));
            }
        }
        soonest
    }

    /// The forecast if the build's vertex has this yield, unless that misses the deadline.
    #[inline(always)]
    pub(super) fn assess(&self, bound: &mut CompletionBound, own: Yield) -> Option<Steps> {
        let economy = bound.economy;
        let at_start = economy.income.amounts(&[own], self.groups[0].0);
        let at_deadline = economy.income.amounts(&[own], bound.deadline.max(self.groups[0].0));
        bound.count_probes(1);
        if !economy.prices.gain(at_start, at_deadline).rounded_up().covers(&self.shortfall) {
            return None;
        }
        let mut most = Valuation::LEAST;
        for &(step, offset) in &self.groups {
            most = most.max(offset - economy.prices.worth(economy.income.earned(&[own], step)));
        }
        bound.count_probes(self.groups.len() as u64);
        let mut earliest = self.earliest;
        bound.forecast(&self.outset(Some(own), most), &mut earliest).then_some(earliest)
    }
}

/// Lowers `soonest` to a forecast. Returns whether there is one.
pub(super) fn merge(soonest: &mut Option<Steps>, forecast: Option<Steps>) -> bool {
    let Some(steps) = forecast else { return false };
    for (soonest, step) in soonest.get_or_insert(steps).iter_mut().zip(steps) {
        *soonest = step.min(*soonest);
    }
    true
}

/// A node's offers, by the sites and the roads after the build. Each is worked out when it is first needed.
#[derive(Debug, Default)]
pub(super) struct Offers {
    rough: FxHashMap<(usize, u32), Option<Box<Offer>>>,
    refined: FxHashMap<(usize, u32), Option<Box<Offer>>>,
}

impl Offers {
    #[inline(always)]
    pub(super) fn rough(&mut self, bound: &mut CompletionBound, node: &Node, next: Tally) -> Option<&Offer> {
        let known = self.rough.entry((next.sites, next.roads));
        known.or_insert_with(|| Offer::rough(bound, node, next).map(Box::new)).as_deref()
    }

    pub(super) fn refined(
        &mut self,
        bound: &mut CompletionBound,
        node: &Node,
        next: Tally,
    ) -> Option<&Offer> {
        let key = (next.sites, next.roads);
        if !self.refined.contains_key(&key) {
            let offer = self.rough(bound, node, next).and_then(|rough| rough.refined(bound, node));
            self.refined.insert(key, offer.map(Box::new));
        }
        self.refined[&key].as_deref()
    }
}
