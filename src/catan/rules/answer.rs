//! A plan, and its text.

use std::io::Write;

use crate::catan::Vertex;

/// The contest's limit on a plan's file.
pub const MAX_PLAN_BYTES: u64 = 1_000_000;
/// Each step of a plan takes two bytes, so no file holds a longer one.
pub(crate) const MOST_STEPS: u64 = MAX_PLAN_BYTES / 2;

/// Something that the player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// `B`: a settlement.
    Settle(Vertex),
    /// A settlement and its upgrade at once.
    City(Vertex),
    /// `U`: a settlement becomes a city.
    Upgrade(Vertex),
    /// `R`: a road between two neighbouring vertices.
    Road(Vertex, Vertex),
    /// The same exchange, `times` times. Resources count from 1, as in the files.
    Exchange {
        /// The resource that is paid, from 1.
        give: i32,
        /// The resource that is received, from 1.
        take: i32,
        /// How many such exchanges follow each other.
        times: u32,
    },
}

/// Actions by step. Step 0 is the opening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    /// The step at which it ends.
    pub steps: u32,
    /// In order, each with its step.
    pub actions: Vec<(u32, Action)>,
}

impl Action {
    /// The action's line, and how many times it is written.
    pub(crate) fn line(self) -> (String, u32) {
        match self {
            Self::Settle(site) => (format!("B {} {}", site.row, site.column), 1),
            Self::City(site) => (format!("C {} {}", site.row, site.column), 1),
            Self::Upgrade(site) => (format!("U {} {}", site.row, site.column), 1),
            Self::Road(from, to) => (format!("R {} {} {} {}", from.row, from.column, to.row, to.column), 1),
            Self::Exchange { give, take, times } => (format!("X {give} {take}"), times),
        }
    }
}

impl Plan {
    /// The length of the plan's file, which need not fit in memory.
    pub fn byte_count(&self) -> u64 {
        let lines = self
            .actions
            .iter()
            .map(|(_, action)| action.line())
            .map(|(line, times)| (line.len() as u64 + 1) * u64::from(times));
        self.steps.to_string().len() as u64 + 1 + 2 * (u64::from(self.steps) + 1) + lines.sum::<u64>()
    }

    pub(crate) fn text(&self) -> Vec<u8> {
        let (mut out, mut actions) =
            (format!("{}\n", self.steps).into_bytes(), self.actions.iter().peekable());
        for step in 0..=self.steps {
            while let Some((line, times)) =
                actions.next_if(|&&(at, _)| at == step).map(|(_, action)| action.line())
            {
                (0..times).for_each(|_| _ = writeln!(out, "{line}"));
            }
            out.extend_from_slice(b"E\n");
        }
        out
    }

    /// Each point in turn: its step, its vertex, and whether it is an upgrade.
    pub(crate) fn points(&self) -> impl Iterator<Item = (u32, Vertex, bool)> {
        self.actions.iter().flat_map(|&(step, action)| {
            let (settled, upgraded) = match action {
                Action::Settle(site) => (Some(site), None),
                Action::Upgrade(site) => (None, Some(site)),
                Action::City(site) => (Some(site), Some(site)),
                Action::Road(..) | Action::Exchange { .. } => (None, None),
            };
            [settled.map(|site| (step, site, false)), upgraded.map(|site| (step, site, true))]
                .into_iter()
                .flatten()
        })
    }

    /// Each build's step, and the build in words with the roads and exchanges that lead up to it.
    pub(crate) fn builds(&self) -> Vec<(u32, String)> {
        let (mut lines, mut roads, mut exchanges) = (Vec::new(), 0, 0);
        for &(step, action) in &self.actions {
            let build = match action {
                Action::Settle(site) => format!("settlement at {site}"),
                Action::City(site) => format!("city at {site}"),
                Action::Upgrade(site) => format!("upgrade at {site}"),
                Action::Road(..) => {
                    roads += 1;
                    continue;
                }
                Action::Exchange { times, .. } => {
                    exchanges += times;
                    continue;
                }
            };
            let counts = [(std::mem::take(&mut exchanges), "exchange"), (std::mem::take(&mut roads), "road")];
            let before = counts
                .into_iter()
                .filter(|&(count, _)| count > 0)
                .map(|(count, noun)| crate::format::text::counted(count as usize, noun) + ", ");
            lines.push((step, String::from_iter(before) + &build));
        }
        lines
    }
}
