//! Keeps the lowest-scoring of many offers, cheaply.

/// At least the best `capacity` items offered since the last `drain`.
#[derive(Debug)]
pub(crate) struct Shortlist<T> {
    items: Vec<T>,
    /// The score's bits in sortable form, then the item's index.
    keys: Vec<u64>,
    capacity: usize,
    cutoff: f32,
}

/// Added to every score, so that it is positive and its bits sort as it does.
const OFFSET: f32 = 4096.0;

impl<T: Copy> Shortlist<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { items: Vec::new(), keys: Vec::new(), capacity, cutoff: f32::INFINITY }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    #[inline(always)]
    pub(crate) fn admits(&self, score: f32) -> bool {
        score < self.cutoff
    }

    #[inline(always)]
    pub(crate) fn offer(&mut self, score: f32, item: T) {
        self.keys.push(u64::from((score + OFFSET).max(0.0).to_bits()) << 32 | self.items.len() as u64);
        self.items.push(item);
        if self.keys.len() >= 2 * self.capacity {
            self.trim();
        }
    }

    fn trim(&mut self) {
        let (_, first_dropped, _) = self.keys.select_nth_unstable(self.capacity);
        self.cutoff = f32::from_bits((*first_dropped >> 32) as u32) - OFFSET;
        self.keys.truncate(self.capacity);
    }

    /// Moves the kept items to `out`, best first.
    pub(crate) fn drain(&mut self, out: &mut Vec<T>) {
        self.keys.sort_unstable();
        out.clear();
        out.extend(self.keys.drain(..).map(|key| self.items[key as u32 as usize]));
        self.items.clear();
        self.cutoff = f32::INFINITY;
    }
}
