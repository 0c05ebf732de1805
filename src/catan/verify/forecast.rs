//! The forecast: each later point is built once the stock's worth covers its bill, and then earns the most there is.

use super::course::{Course, LAST};
use super::game::Game;
use super::scratch::Scratch;
use super::worth::Worth;
use crate::catan::rules::arithmetic::first_where;
use crate::catan::rules::income::Yield;
use crate::catan::rules::instance::GOAL;
use crate::catan::rules::order::Windows;
use crate::cpu::vectorised;

/// What a forecast starts from: a course whose builds are all paid for.
pub(super) struct Outlook<'a> {
    pub(super) game: &'a Game,
    pub(super) course: &'a Course,
    pub(super) bills: &'a [Worth; GOAL],
    pub(super) newest: Newest,
}

/// What the newest point of an [`Outlook`] earns.
#[derive(Debug, Clone, Copy)]
pub(super) enum Newest {
    /// As its course says.
    Known,
    /// It may stand anywhere.
    Best,
    Trial(Yield),
}

impl Outlook<'_> {
    fn first_on_best_vertex(&self) -> usize {
        self.course.points - usize::from(matches!(self.newest, Newest::Best))
    }

    #[inline(always)]
    fn focus(&self, scratch: &mut Scratch) {
        if scratch.earners != self.course.yields[..LAST] || scratch.earned.is_empty() {
            scratch.earners.copy_from_slice(&self.course.yields[..LAST]);
            scratch.generation += 1;
            scratch.earned.resize(self.game.mark_count, (0, Worth::ZERO));
        }
    }

    /// The most that has been earned by a mark. `rows` has each later point's place in the table.
    #[inline(always)]
    fn earned(&self, scratch: &mut Scratch, rows: &[usize], mark: u32) -> Worth {
        let (game, step) = (self.game, self.game.step_of(mark));
        let (generation, known) = &mut scratch.earned[mark as usize];
        if *generation != scratch.generation {
            *generation = scratch.generation;
            *known = game.worth(game.earned(&self.course.yields[..self.course.points], step));
        }
        scratch.effort += 1;
        let earned = *known + game.most_earned(rows, mark);
        match self.newest {
            Newest::Trial(own) => earned + game.worth(game.earned(&[own], step)),
            _ => earned,
        }
    }

    /// Raises the first step of each later window, for an offset of this worth. Fails if one becomes empty.
    pub(super) fn forecast(&self, scratch: &mut Scratch, offset: Worth, windows: &mut Windows) -> Option<()> {
        vectorised(
            #[inline(always)]
            || {
                self.focus(scratch);
                let (game, first) = (self.game, self.first_on_best_vertex());
                let mut rows = [0; GOAL];
                for point in first..GOAL {
                    if point >= self.course.points {
                        let from = windows[point].0.max(windows[point - 1].0);
                        let owed = self.bills[point] - offset;
                        let mark = first_where(
                            from.div_ceil(game.grain),
                            game.mark_count as u32 - 1,
                            #[inline(always)]
                            |mark| self.earned(scratch, &rows[first..point], mark).covers(owed),
                        )?;
                        windows[point].0 = from.max(game.step_of(mark - 1) + 1);
                    }
                    (windows[point].0 <= windows[point].1).then_some(())?;
                    rows[point] = game.row(windows[point].0);
                }
                Some(())
            },
        )
    }

    /// What the offset must be worth to pay for the rest by the deadline. No window may be empty.
    #[inline(always)]
    pub(super) fn need(&self, scratch: &mut Scratch, windows: &Windows) -> Worth {
        if self.course.points == GOAL {
            return Worth::LEAST;
        }
        self.focus(scratch);
        let rows = windows.map(|(first, _)| self.game.row(first));
        let last_mark = self.game.mark_count as u32 - 1;
        self.bills[LAST] - self.earned(scratch, &rows[self.first_on_best_vertex()..LAST], last_mark)
    }
}

/// Lowers `soonest` to a forecast where that is earlier. Returns whether there is one.
#[inline(always)]
pub(super) fn keep_sooner(soonest: &mut Option<Windows>, forecast: Option<Windows>) -> bool {
    let Some(windows) = forecast else { return false };
    for (soonest, window) in soonest.get_or_insert(windows).iter_mut().zip(windows) {
        soonest.0 = soonest.0.min(window.0);
    }
    true
}
