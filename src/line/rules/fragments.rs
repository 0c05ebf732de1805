//! The open ends of the pieces of a line that is being built from the inside out.

use crate::line::rules::pass::Heading;

/// The most pieces that a state can hold.
pub(crate) const MAX_FRAGMENTS: usize = 5;

/// Pieces of line, each known by its two ends. An end heads away from its piece.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Fragments<End> {
    count: u8,
    /// Unused entries stay at their default, so that equal states compare equal.
    pairs: [[End; 2]; MAX_FRAGMENTS],
}

/// How a new dot's segment is joined to the ends so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Join {
    /// The line runs this way through the new dot.
    pub(crate) heading: Heading,
    /// The index of the end that it comes from.
    pub(crate) from: Option<u8>,
    /// The index of the end that it runs into. There is none without `from`.
    pub(crate) into: Option<u8>,
}

impl<End: Copy + Default> Fragments<End> {
    pub(crate) fn of(pairs: impl IntoIterator<Item = [End; 2]>) -> Self {
        let mut fragments = Self { count: 0, pairs: Default::default() };
        for pair in pairs {
            fragments.pairs[fragments.count()] = pair;
            fragments.count += 1;
        }
        fragments
    }

    pub(crate) fn count(&self) -> usize {
        self.count.into()
    }

    /// The ends, two per piece.
    pub(crate) fn ends(&self) -> &[End] {
        self.pairs[..self.count()].as_flattened()
    }

    pub(crate) fn map<Other: Copy + Default>(
        &self,
        mut change: impl FnMut(End) -> Other,
    ) -> Fragments<Other> {
        Fragments::of(self.pairs[..self.count()].iter().map(|pair| pair.map(&mut change)))
    }

    /// Puts the ends in an order that depends only on their keys.
    pub(crate) fn sorted_by<Key: Ord>(mut self, key: impl Fn(End) -> Key) -> Self {
        let pairs = &mut self.pairs[..usize::from(self.count)];
        pairs.iter_mut().filter(|pair| key(pair[0]) > key(pair[1])).for_each(|pair| pair.swap(0, 1));
        pairs.sort_unstable_by_key(|pair| pair.map(&key));
        self
    }

    /// The state after a join. `end` gives the new dot's end with a heading.
    pub(crate) fn joined(mut self, join: Join, end: impl Fn(Heading) -> End) -> Self {
        self.join(join, end);
        self
    }

    /// As [`Self::joined`], in place.
    #[inline]
    pub(crate) fn join(&mut self, join: Join, end: impl Fn(Heading) -> End) {
        let (last, ends) = (self.count().saturating_sub(1), self.pairs.as_flattened_mut());
        match (join.from.map(usize::from), join.into.map(usize::from)) {
            (None, _) => {
                self.pairs[self.count()] = [end(join.heading), end(join.heading.reversed())];
                self.count += 1;
            }
            (Some(from), None) => ends[from] = end(join.heading),
            (Some(from), Some(into)) => {
                ends[from] = ends[into ^ 1];
                self.pairs.swap(into / 2, last);
                self.pairs[last] = Default::default();
                self.count -= 1;
            }
        }
    }

    /// Offers each join that wastes no more than `budget`, with its waste. `waste_from` gives the waste
    /// of going from an end to the new dot and passing it with a heading.
    pub(crate) fn for_each_join(
        &self,
        budget: u8,
        waste_from: impl Fn(End, Heading) -> u8,
        mut offer: impl FnMut(Join, u8),
    ) {
        for heading in Heading::ALL {
            // A piece has no direction, so a join that reads the same backwards is offered one way only.
            if heading.is_rising() {
                offer(Join { heading, from: None, into: None }, 0);
            }
            for (&end, from) in self.ends().iter().zip(0..) {
                let waste = waste_from(end, heading);
                if waste > budget {
                    continue;
                }
                offer(Join { heading, from: Some(from), into: None }, waste);
                for (&other, into) in self
                    .ends()
                    .iter()
                    .zip(0..)
                    .filter(|&(_, into)| heading.is_rising() && into / 2 != from / 2)
                {
                    let waste = waste + waste_from(other, heading.reversed());
                    if waste <= budget {
                        offer(Join { heading, from: Some(from), into: Some(into) }, waste);
                    }
                }
            }
        }
    }
}

impl Join {
    /// The number of pieces after this join.
    pub(crate) fn count_after(self, count: usize) -> usize {
        count + 1 - usize::from(self.from.is_some()) - usize::from(self.into.is_some())
    }
}

/// Whether a finished line with ends of these headings can leave the origin without waste.
pub(crate) fn starts_freely(ends: impl IntoIterator<Item = Heading>) -> bool {
    ends.into_iter().any(|heading| !heading.is_rising())
}
