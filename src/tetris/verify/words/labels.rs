//! Reads one boundary word along an outline, guesses what each run is, and pays at least the word's score.
//!
//! Positions count from the diagonal of the walk's present point, so the letters -1 and 0 lie next to it.

use super::score::Score;

/// The label of the run that is being read. A number counts its letters so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Label {
    Single,
    Pair1,
    Pair2,
    /// Strictly monotone, with three letters or more. `Long3` has more to come, and `LongEnd` has none.
    Long1,
    Long2,
    Long3,
    LongEnd,
    /// Any other run. `Rough1` and `Rough2` have yet to show that they are.
    Rough1,
    Rough2,
    Rough,
    /// The word has one run, or none.
    Whole,
}

/// What the last two steps have done to the word. Two equal letters are on the two sides of a U-turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Recent {
    Nothing,
    Kept,
    KeptThenTurned,
    /// The first of two equal letters, which are dropped.
    Dropped,
    DroppedThenTurned,
}

/// Part of what a step pays. `at` is the step's letter, -1 or 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Payment {
    Defect,
    Cover,
    /// A single letter's f, times the sum of its trends on both sides.
    Single {
        at: i8,
        times: i8,
    },
    /// The e between a single letter and the one before.
    Near {
        at: i8,
        trend: i8,
    },
    /// The most that a long run can score if its value is this letter.
    LongStart {
        at: i8,
        trend: i8,
    },
    /// How much that grows with this letter.
    LongRise {
        at: i8,
        trend: i8,
    },
}

impl Payment {
    /// What it comes to when the walk leaves a point on this diagonal.
    pub(super) fn amount(self, diagonal: i32, score: &Score, defect: i32, cover: i32) -> i32 {
        let f = |at: i8| score.f(diagonal + i32::from(at));
        let of_long = |at, trend: i8| (2 * i32::from(trend) * f(at)).max(0);
        match self {
            Self::Defect => defect,
            Self::Cover => cover,
            Self::Single { at, times } => i32::from(times) * f(at),
            Self::Near { at, trend } => i32::from(trend) * score.e(diagonal + i32::from(at.min(at - trend))),
            Self::LongStart { at, trend } => of_long(at, trend),
            Self::LongRise { at, trend } => (of_long(at, trend) - of_long(at - trend, trend)).max(0),
        }
    }
}

/// What one step pays for one word: for a letter in two parts, and for a long run under way.
pub(super) type Bill = [Option<Payment>; 3];
const FREE: Bill = [None; 3];

/// In a quarter that goes up and to the right, the letters of horizontal edges mostly rise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Vertical,
    Rising,
}

impl Role {
    /// The last letter is known exactly from minus this to just below this. Further out, its side and parity are.
    fn reach(self) -> i8 {
        match self {
            Self::Vertical => 2,
            Self::Rising => 1,
        }
    }
}

/// What is known and guessed of one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Reading {
    /// The last letter that was kept.
    last: i8,
    label: Label,
    /// The direction of the run's gaps. For a single letter, the guessed trend to the next run, or 0 if that is rough.
    trend: i8,
    recent: Recent,
    /// Unless it is 0, the next gap must have this sign, or its run is rough. It carries the rising role past a cut.
    must: i8,
}

impl Reading {
    /// Readings that any word can be in between its runs: in a rough run, or in its only one.
    pub(super) fn starts(last: i8) -> [Self; 2] {
        [Label::Rough, Label::Whole].map(|label| Self {
            last,
            label,
            trend: 0,
            recent: Recent::Nothing,
            must: 0,
        })
    }

    pub(super) fn is_whole(self) -> bool {
        self.label == Label::Whole
    }

    /// The readings after a step over the diagonal `at`. `has_turned` says that the step before went the other way
    /// along the diagonals.
    pub(super) fn stepped(self, role: Role, at: i8, is_letter: bool, has_turned: bool) -> Vec<(Self, Bill)> {
        let with = |recent| (Self { recent, ..self }, FREE);
        let options = match (is_letter, self.recent, has_turned) {
            (false, Recent::Kept, true) => vec![with(Recent::KeptThenTurned)],
            (false, Recent::Dropped, true) => vec![with(Recent::DroppedThenTurned)],
            (true, Recent::DroppedThenTurned, true) => vec![with(Recent::Nothing)],
            // A dropped letter needs its twin, and a kept one must have none.
            (_, Recent::Dropped | Recent::DroppedThenTurned, _) | (true, Recent::KeptThenTurned, true) => {
                vec![]
            }
            (false, ..) => vec![with(Recent::Nothing)],
            (true, ..) => [vec![with(Recent::Dropped)], self.keeping(role, at)].concat(),
        };
        let is_long = matches!(self.label, Label::Long1 | Label::Long2 | Label::Long3);
        let rise =
            (is_long && self.trend == 2 * at + 1).then_some(Payment::LongRise { at, trend: self.trend });
        let past = |(reading, [first, second, _]): (Self, Bill)| {
            reading.past(role, at).into_iter().map(move |reading| (reading, [first, second, rise]))
        };
        options.into_iter().flat_map(past).collect()
    }

    /// The readings after a letter that is kept.
    fn keeping(self, role: Role, at: i8) -> Vec<(Self, Bill)> {
        let gap = (at - self.last).signum();
        let must = if role == Role::Rising { 1 } else { self.must };
        let is_rough = (role == Role::Rising && gap <= 0) || (self.must != 0 && gap != self.must);
        let guesses = if (at - self.last) % 2 == 0 {
            self.in_run(gap, is_rough).into_iter().map(|(label, trend)| (label, trend, FREE)).collect()
        } else {
            self.new_runs(role, at, is_rough)
        };
        let reading = |(label, trend, bill)| {
            let is_bound =
                role == Role::Rising || matches!(label, Label::Pair1 | Label::Long1 | Label::Rough1);
            (
                Self { last: at, label, trend, recent: Recent::Kept, must: if is_bound { must } else { 0 } },
                bill,
            )
        };
        guesses.into_iter().map(reading).collect()
    }

    /// The labels and trends after a letter of the run's own parity.
    fn in_run(self, gap: i8, is_rough: bool) -> Vec<(Label, i8)> {
        let is_monotone = !is_rough && gap != 0 && (self.trend == 0 || self.trend == gap);
        match (self.label, is_monotone) {
            (Label::Whole, _) => vec![(Label::Whole, 0)],
            (Label::Rough1 | Label::Rough2, true) => vec![(Label::Rough2, gap)],
            (Label::Rough1 | Label::Rough2 | Label::Rough, _) => vec![(Label::Rough, 0)],
            (Label::Pair1, true) => vec![(Label::Pair2, gap)],
            (Label::Long1, true) => vec![(Label::Long2, gap)],
            (Label::Long2 | Label::Long3, true) => vec![(Label::Long3, gap), (Label::LongEnd, gap)],
            _ => vec![],
        }
    }

    /// The labels, trends and payments of a run that starts with this letter.
    fn new_runs(self, role: Role, at: i8, is_rough: bool) -> Vec<(Label, i8, Bill)> {
        let (gap, before) = ((at - self.last).signum(), self.label);
        let mut runs = Vec::new();
        if !matches!(before, Label::Rough | Label::Single | Label::Pair2 | Label::LongEnd) {
            return runs;
        }
        // A single letter has paid for the trend that it guessed.
        let suits = |trend| before != Label::Single || self.trend == trend;
        if suits(0) {
            runs.push((
                if is_rough { Label::Rough } else { Label::Rough1 },
                0,
                [Some(Payment::Defect), None, None],
            ));
        }
        if is_rough || (before == Label::Single && self.trend == 0) {
            return runs;
        }
        // The trends from the run before to a point that lies this way from the letter, or on it.
        let trends_towards = |way| match before {
            Label::Rough => vec![0],
            Label::Pair2 => vec![self.trend],
            _ if gap == way && (before == Label::Single || gap == self.trend) => vec![gap],
            _ => vec![-1, 1],
        };
        let turns_from_long = |way| before == Label::LongEnd && self.trend != way;
        let cover_if = |is_needed: bool| is_needed.then_some(Payment::Cover);

        let must = if role == Role::Rising { 1 } else { self.must };
        for way in [-1, 1].into_iter().filter(|&way| must == 0 || way == must) {
            if suits(way) {
                runs.push((Label::Pair1, way, [cover_if(turns_from_long(way)), None, None]));
            }
            let trends = trends_towards(way);
            if trends.iter().any(|&trend| suits(trend)) {
                let cover = cover_if(trends.contains(&-way) || turns_from_long(way));
                runs.push((Label::Long1, way, [Some(Payment::LongStart { at, trend: way }), cover, None]));
            }
        }

        let mut extras = vec![cover_if(turns_from_long(gap))];
        if before == Label::Single && (at - self.last).abs() == 1 {
            extras = vec![Some(Payment::Near { at, trend: gap })];
            let may_be_further = !(-role.reach()..role.reach()).contains(&self.last);
            extras.extend(may_be_further.then_some(None));
        }
        for inward in trends_towards(gap).into_iter().filter(|&trend| suits(trend)) {
            for outward in if role == Role::Rising { 0..=1 } else { -1..=1 } {
                let times = inward + outward;
                let own = (times != 0).then_some(Payment::Single { at, times });
                runs.extend(extras.iter().map(|&extra| (Label::Single, outward, [own, extra, None])));
            }
        }
        runs
    }

    /// The readings once the point has crossed the diagonal `at`. A far letter may come into reach, or not yet.
    fn past(self, role: Role, at: i8) -> Vec<Self> {
        let (last, reach) = (self.last - (2 * at + 1), role.reach());
        let further = match at {
            0 if last == reach - 1 => Some(last + 2),
            -1 if last == -reach => Some(last - 2),
            _ => None,
        };
        std::iter::once(within(role, last)).chain(further).map(|last| Self { last, ..self }).collect()
    }

    /// The vertical word after a quarter turn, as the rising word.
    pub(super) fn as_rising(self) -> Self {
        Self { last: within(Role::Rising, self.last), ..self }
    }

    /// The readings of the rising word after a quarter turn, which mirrors it and makes it the vertical word.
    pub(super) fn as_vertical(self) -> Vec<Self> {
        let reach = Role::Vertical.reach();
        let known = (-reach - 2..reach + 2).filter(|&last| within(Role::Rising, last) == self.last);
        known.map(|last| Self { last: -1 - last, trend: -self.trend, must: -self.must, ..self }).collect()
    }
}

/// The position that stands for this one: itself, or the nearest out of reach with its side and parity.
fn within(role: Role, position: i8) -> i8 {
    let reach = role.reach();
    match position {
        _ if position >= reach => reach + (position - reach) % 2,
        _ if position < -reach => -reach - 1 + (position + reach + 1) % 2,
        _ => position,
    }
}
