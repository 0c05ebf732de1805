//! The end of a dive: each last build after nine points, and the verdict on the orders that they make.

use super::course::Tally;
use super::dive::{Dive, Halt, LAST, Task};
use super::leaf::{OrderSolver, OrderVerdict, timetable};
use super::node::Node;
use super::offer::Offers;
use crate::catan::Vertex;
use crate::catan::rules::ceiling::fewest_roads;

/// The growth of the work for an order's timetable, each time that the order comes up again.
const ALLOWANCE_GROWTH: u64 = 4;
/// The work for the timetable of a course that is not yet a whole order.
const ROUGH_ALLOWANCE: u64 = 1000;

/// A node of nine points, while it is being refuted.
struct Ending<'a> {
    node: &'a Node,
    offers: Offers,
    allowance: u64,
    /// Each of its orders so far is refuted for this deadline.
    refuted_up_to: u32,
}

impl Dive<'_> {
    /// A node with an order that cannot be decided waits for the end of the pass, and for more work.
    pub(super) fn refute_last_builds(&mut self, task: Task) -> Result<(), Halt> {
        let allowance =
            self.tactics.first_allowance.saturating_mul(ALLOWANCE_GROWTH.saturating_pow(task.retries));
        let mut ending =
            Ending { node: &task.node, offers: Offers::default(), allowance, refuted_up_to: u32::MAX };
        let outcome = self.try_last_builds(&mut ending);
        let refuted_up_to = ending.refuted_up_to;
        match outcome {
            Err(Halt::Stopped) => self.remainder.deferred.push(task),
            Ok(()) if refuted_up_to < self.deadline() => {
                self.remainder.undecided.push((refuted_up_to, Task { retries: task.retries + 1, ..task }));
            }
            outcome => return outcome,
        }
        Ok(())
    }

    fn try_last_builds(&mut self, ending: &mut Ending) -> Result<(), Halt> {
        let (economy, course) = (self.bounding.economy, &ending.node.course);
        let tally = course.tally;
        // The last point earns nothing, so one upgrade is as good as another, and so is one site if roads are free.
        if let Some(site) = course.upgradable().next()
            && self.may_pay_for(ending, tally.with_upgrade())
        {
            self.decide(ending, course.order()[site])?;
        }
        if tally.sites == economy.most_sites {
            return Ok(());
        } else if economy.has_free_roads() {
            let vertex = economy.map.vertices().find(|&vertex| course.has_room_at(vertex));
            let vertex = vertex.filter(|_| self.may_pay_for(ending, tally.with_settlement(0)));
            return vertex.map_or(Ok(()), |vertex| self.decide(ending, vertex));
        }
        let fewest = tally.roads.max(fewest_roads(tally.sites + 1) as u32);
        for roads in fewest..=fewest + economy.map.low.distance(economy.map.high) {
            if !self.may_pay_for(ending, tally.with_settlement(roads)) {
                break;
            }
            let network = self.bounding.scratch.networks.over(course.sites());
            let region = network.bounds.widened(roads.saturating_sub(network.length()) as i32, economy.map);
            self.budget.spend(region.size() as u64 / 50);
            for vertex in region.vertices() {
                if course.has_room_at(vertex) && network.length_with(vertex).max(fewest) == roads {
                    self.decide(ending, vertex)?;
                }
            }
        }
        Ok(())
    }

    /// Whether the last build may be paid for by the deadline, wherever it is.
    fn may_pay_for(&mut self, ending: &mut Ending, next: Tally) -> bool {
        let (economy, node) = (self.bounding.economy, ending.node);
        let deadline = self.deadline().min(ending.refuted_up_to);
        let Some(offer) = self.bounding.offer(node, &mut ending.offers, next) else { return false };
        if offer.exact.is_some() || offer.earliest[LAST] > deadline {
            return offer.earliest[LAST] <= deadline;
        }
        let mut windows = node.windows;
        windows[LAST] = (deadline, deadline);
        let course = node.course.finished_with(economy, next);
        let found = timetable::find(economy, &course, windows, &self.budget.part(ROUGH_ALLOWANCE));
        found.err() != Some(timetable::Failure::Impossible)
    }

    /// Refutes the order that ends on `vertex`, for as late a deadline as it can. A course with classes is
    /// no order, so its widest class must be split.
    fn decide(&mut self, ending: &mut Ending, vertex: Vertex) -> Result<(), Halt> {
        if let Some(widest) =
            self.classes.iter().max_by(|one, other| one.width.blame().total_cmp(&other.width.blame()))
        {
            return Err(Halt::Split(widest.point));
        }
        let mut order = ending.node.course.order();
        order[LAST] = vertex;
        let solver = OrderSolver { allowance: ending.allowance, ..self.solver };
        let mut stride = 1;
        loop {
            let deadline = self.deadline().min(ending.refuted_up_to);
            if deadline < ending.node.windows[LAST].0 {
                return Ok(());
            }
            match solver.settle(&order, deadline, &mut self.bounding.scratch.networks, self.budget) {
                OrderVerdict::Refuted => return Ok(()),
                OrderVerdict::Planned => {}
                OrderVerdict::Undecided if self.budget.is_exhausted() => return Err(Halt::Stopped),
                OrderVerdict::Undecided => {
                    ending.refuted_up_to = deadline.saturating_sub(stride);
                    stride = stride.saturating_mul(4);
                }
            }
        }
    }
}
