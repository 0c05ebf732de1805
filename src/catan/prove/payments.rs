//! The ways to pay for one build exactly: when, and which resources to exchange for what it lacks.

use super::course::Course;
use super::economy::Economy;
use crate::catan::Stock;
use crate::catan::rules::arithmetic::{covers, deficit, first_where, plus, total};
use crate::cpu::vectorised;

/// A step at which there are new ways to pay. Paying in the same way at a later step gains nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chance {
    pub(crate) step: u32,
    pub(crate) balance: Stock,
    /// The exchanges that it takes, and how many of them each resource can pay for.
    pub(crate) count: i64,
    pub(crate) caps: Stock,
    /// The caps of the chance before, if that needed as many exchanges.
    earlier_caps: Option<Stock>,
}

impl Chance {
    /// Whether these exchanges were not yet possible at the chance before.
    #[inline]
    pub(crate) fn is_new(&self, sold: Stock) -> bool {
        self.earlier_caps.is_none_or(|caps| !covers(caps, sold))
    }

    /// Every way to share the exchanges between the resources.
    pub(crate) fn shares(&self) -> impl Iterator<Item = Stock> + use<> {
        let Self { count, caps, .. } = *self;
        let choices = move |left: i64, resource: usize| {
            (left - caps[resource + 1..].iter().sum::<i64>()).max(0)..=left.min(caps[resource])
        };
        let pairs = choices(count, 0).flat_map(move |first| {
            choices(count - first, 1).map(move |second| (first, second, count - first - second))
        });
        pairs.flat_map(move |(first, second, left)| {
            choices(left, 2).map(move |third| [first, second, third, left - third])
        })
    }
}

/// The chances of one build within a window.
#[derive(Debug)]
pub(crate) struct Chances<'a> {
    economy: &'a Economy,
    course: &'a Course,
    point: usize,
    /// The offset less the build's cost.
    owing: Stock,
    window: (u32, u32),
    latest: Option<Chance>,
}

impl<'a> Chances<'a> {
    pub(crate) fn new(
        economy: &'a Economy,
        course: &'a Course,
        point: usize,
        owing: Stock,
        window: (u32, u32),
    ) -> Self {
        Self { economy, course, point, owing, window, latest: None }
    }

    #[inline(always)]
    fn at(&self, step: u32) -> Chance {
        let balance = plus(self.owing, self.course.amounts_before(self.economy, self.point, step));
        let count = deficit(balance);
        let mut caps = self.economy.bundles(balance);
        for cap in &mut caps {
            *cap = count.min(*cap);
        }
        Chance { step, balance, count, caps, earlier_caps: None }
    }

    #[inline(always)]
    fn find_next(&self) -> Option<Chance> {
        let from = self.latest.map_or(self.window.0, |before| before.step + 1);
        let mut found = None;
        first_where(
            from,
            self.window.1,
            #[inline(always)]
            |step| {
                let now = self.at(step);
                let is_new = match &self.latest {
                    None => total(now.caps) >= now.count,
                    Some(before) => (now.count, now.caps) != (before.count, before.caps),
                };
                if is_new {
                    found = Some(now);
                }
                is_new
            },
        )?;
        let earlier_caps = self.latest.filter(|before| found.is_some_and(|now| now.count == before.count));
        found.map(|now| Chance { earlier_caps: earlier_caps.map(|before| before.caps), ..now })
    }
}

impl Iterator for Chances<'_> {
    type Item = Chance;

    fn next(&mut self) -> Option<Chance> {
        // Waiting can only save exchanges.
        if self.latest.is_some_and(|before| before.count == 0) {
            return None;
        }
        self.latest = Some(vectorised(
            #[inline(always)]
            || self.find_next(),
        )?);
        self.latest
    }
}
