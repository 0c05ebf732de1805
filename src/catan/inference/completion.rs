//! The forecast: each later point is built once the stock's worth covers its bill, and then earns the most there is.

use super::districts::DistrictSet;
use super::game::{Bills, Game};
use super::prefix::{BuildPrefix, LAST};
use super::scratch::Scratch;
use super::{Refuted, refuted_unless};
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::catan::rules::worth::Worth;
use crate::cpu::widely_vectorised;

/// Bounds the rest of a plan, once the builds of a prefix are paid for.
pub(super) struct CompletionBound<'a> {
    game: &'a Game,
    prefix: &'a BuildPrefix,
    bills: &'a Bills,
    newest: Newest,
    districts: DistrictSet,
    deadline: u32,
}

/// What the newest point of a prefix earns.
#[derive(Debug, Clone, Copy)]
pub(super) enum Newest {
    /// As the prefix says.
    Known,
    /// It may stand anywhere.
    Best,
    Trial(Yield),
}

/// Remembers what the points of the latest prefix have earned by each mark.
#[derive(Debug, Default)]
pub(super) struct KnownIncome {
    yields: [Yield; LAST],
    /// The horizon, the grain and the deadline.
    scale: [u32; 3],
    /// An entry counts only if it has the present generation.
    by_mark: Vec<(u64, Worth)>,
    generation: u64,
}

impl<'a> CompletionBound<'a> {
    #[inline(always)]
    pub(super) fn new(
        game: &'a Game,
        prefix: &'a BuildPrefix,
        newest: Newest,
        districts: DistrictSet,
        deadline: u32,
    ) -> Self {
        Self { game, prefix, bills: prefix.bills(game), newest, districts, deadline }
    }

    fn first_on_best_vertex(&self) -> usize {
        self.prefix.points - usize::from(matches!(self.newest, Newest::Best))
    }

    /// Makes the scratch remember this prefix.
    #[inline(always)]
    pub(super) fn focus(&self, Scratch { known, .. }: &mut Scratch) {
        let yields = &self.prefix.yields[..LAST];
        let scale = [self.game.horizon, self.game.table.layout.grain, self.deadline];
        if known.yields != yields || known.scale != scale {
            known.yields.copy_from_slice(yields);
            known.scale = scale;
            known.generation += 1;
            known.by_mark.resize(self.game.table.mark_count, (0, Worth::ZERO));
        }
    }

    /// The most that has been earned by a mark. `rows` has each later point's place in the table. It must be focused.
    #[inline(always)]
    pub(super) fn earned(&self, scratch: &mut Scratch, rows: &[usize], mark: u32) -> Worth {
        let (game, step) = (self.game, self.game.table.step_of(mark).min(self.deadline));
        let (generation, known) = &mut scratch.known.by_mark[mark as usize];
        if *generation != scratch.known.generation {
            *generation = scratch.known.generation;
            *known = game.worth(self.prefix.earned_before(game, self.prefix.points, step));
        }
        scratch.effort += 1;
        let earned = game.table.with_most_earned(*known, rows, mark);
        match self.newest {
            Newest::Trial(own) => earned + game.gain(own, step),
            _ => earned,
        }
    }

    /// Raises the first step of each later window, for an offset of this worth.
    pub(super) fn forecast(
        &self,
        scratch: &mut Scratch,
        offset: Worth,
        mut windows: Windows,
    ) -> Result<Windows, Refuted> {
        widely_vectorised(
            #[inline(always)]
            || {
                self.focus(scratch);
                let (game, first) = (self.game, self.first_on_best_vertex());
                let last_mark = game.table.mark_from(self.deadline);
                let mut rows = [0; GOAL];
                for point in first..GOAL {
                    if point >= self.prefix.points {
                        let from = windows[point].0.max(windows[point - 1].0);
                        let owed = self.bills[point] - offset;
                        let mark = first_where(
                            game.table.mark_from(from),
                            last_mark,
                            #[inline(always)]
                            |mark| self.earned(scratch, &rows[first..point], mark).covers(owed),
                        );
                        windows[point].0 = from.max(game.table.step_of(mark.ok_or(Refuted)? - 1) + 1);
                    }
                    refuted_unless(windows[point].0 <= windows[point].1)?;
                    rows[point] = game.table.row(self.districts, windows[point].0);
                }
                Ok(windows)
            },
        )
    }

    /// The most that all the points earn by the deadline. No window may be empty.
    #[inline(always)]
    pub(super) fn final_income(&self, scratch: &mut Scratch, windows: &Windows) -> Worth {
        self.focus(scratch);
        let rows = windows.map(|(first, _)| self.game.table.row(self.districts, first));
        self.earned(
            scratch,
            &rows[self.first_on_best_vertex()..LAST],
            self.game.table.mark_from(self.deadline),
        )
    }

    /// What the offset must be worth to pay for the rest by the deadline. No window may be empty.
    #[inline(always)]
    pub(super) fn need(&self, scratch: &mut Scratch, windows: &Windows) -> Worth {
        if self.prefix.points == GOAL {
            return Worth::LEAST;
        }
        self.bills[LAST] - self.final_income(scratch, windows)
    }
}

/// The earliest steps over some forecasts, of which a plan follows at least one.
pub(super) struct Soonest(pub(super) Result<Windows, Refuted>);

impl Soonest {
    pub(super) const OF_NONE: Self = Self(Err(Refuted));

    /// Takes one more forecast into account. Returns whether that meets the deadline.
    #[inline(always)]
    pub(super) fn include(&mut self, forecast: Result<Windows, Refuted>) -> bool {
        let Ok(mut windows) = forecast else { return false };
        for (window, soonest) in windows.iter_mut().zip(self.0.iter().flatten()) {
            window.0 = window.0.min(soonest.0);
        }
        self.0 = Ok(windows);
        true
    }
}
