//! An arrangement as the contest writes it: a grid of labels.

use super::shape::{Cell, Piece, neighbours, normalise};

/// A grid in which 0 is empty and each piece is a connected group of one label.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Packing {
    width: i32,
    height: i32,
    labels: Vec<u32>,
}

impl Packing {
    /// The grid with these labels in reading order. There is none unless they fill whole rows.
    pub fn new(width: usize, labels: Vec<u32>) -> Option<Self> {
        let height = labels.len().checked_div(width).filter(|height| height * width == labels.len())?;
        i32::try_from(labels.len()).ok().filter(|&cells| cells > 0)?;
        Some(Self { width: width as i32, height: height as i32, labels })
    }

    /// The smallest grid that holds the pieces. Each gets the least label that no neighbour has.
    pub fn of_pieces(mut pieces: Vec<Piece>) -> Self {
        let (width, height) = normalise(&mut pieces);
        let mut packing = Self { width, height, labels: vec![0; (width * height) as usize] };
        for cells in pieces.into_iter().map(Piece::cells) {
            let nearby = cells
                .into_iter()
                .flat_map(neighbours)
                .fold(1u32, |seen, cell| seen | 1 << packing.label(cell));
            cells
                .into_iter()
                .for_each(|(x, y)| packing.labels[(y * width + x) as usize] = nearby.trailing_ones());
        }
        packing
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The label at a cell, and 0 outside the grid.
    pub fn label(&self, (x, y): Cell) -> u32 {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.labels[(y * self.width + x) as usize] } else { 0 }
    }

    /// The labels, row by row.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.labels.chunks(self.width as usize)
    }

    /// The covered cells, in reading order.
    pub fn covered(&self) -> impl Iterator<Item = Cell> {
        (0..self.height)
            .flat_map(|y| (0..self.width).map(move |x| (x, y)))
            .filter(|&cell| self.label(cell) != 0)
    }

    /// The edges between a covered cell and an empty one. Each run in a row or column has two.
    pub fn perimeter(&self) -> u64 {
        let starts = |(x, y)| u64::from(self.label((x - 1, y)) == 0) + u64::from(self.label((x, y - 1)) == 0);
        2 * self.covered().map(starts).sum::<u64>()
    }

    /// Visits each connected group of one label, in the reading order of their first cells.
    pub(crate) fn for_each_group(&self, mut visit: impl FnMut(&[Cell])) {
        let mut seen = vec![false; self.labels.len()];
        let mut claim = |(x, y): Cell| !std::mem::replace(&mut seen[(y * self.width + x) as usize], true);
        let mut group = Vec::new();
        for start in self.covered() {
            group.clear();
            group.extend(claim(start).then_some(start));
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                group.extend(
                    neighbours(cell)
                        .into_iter()
                        .filter(|&other| self.label(other) == self.label(start) && claim(other)),
                );
                next += 1;
            }
            if !group.is_empty() {
                visit(&group);
            }
        }
    }

    /// The groups that are tetrominoes.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.for_each_group(|group| pieces.extend(group.try_into().ok().and_then(Piece::covering)));
        pieces
    }
}
