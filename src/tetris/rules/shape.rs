//! The seven shapes, their 19 orientations, and pieces placed on the plane.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A column and a row. Rows grow downwards.
pub type Cell = (i32, i32);

/// A tetromino that may be rotated but not reflected.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// `####`
    I,
    /// `#.` over `#.` over `##`
    L,
    /// `.#` over `.#` over `##`
    J,
    /// `##.` over `.##`
    Z,
    /// `.##` over `##.`
    S,
    /// `###` over `.#.`
    T,
    /// `##` over `##`
    O,
}

impl Shape {
    /// In the order of an input's counts.
    pub const ALL: [Self; 7] = [Self::I, Self::L, Self::J, Self::Z, Self::S, Self::T, Self::O];

    /// The shape that it is in a mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::L => Self::J,
            Self::J => Self::L,
            Self::Z => Self::S,
            Self::S => Self::Z,
            symmetric => symmetric,
        }
    }

    /// Whether it is S or Z.
    pub(crate) fn is_skew(self) -> bool {
        matches!(self, Self::S | Self::Z)
    }

    pub(crate) fn orientations(self) -> impl Iterator<Item = Orientation> + Clone {
        Orientation::all().filter(move |orientation| orientation.shape() == self)
    }

    /// A piece in the shape's first orientation, which for I, S and Z lies flat.
    pub(crate) fn lying_at(self, corner: Cell) -> Piece {
        Piece { orientation: self.orientations().next().expect("every shape has an orientation"), corner }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

/// The shapes that an input's seven counts refer to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShapeOrder(pub(crate) [Shape; 7]);

impl Default for ShapeOrder {
    fn default() -> Self {
        Self(Shape::ALL)
    }
}

impl fmt::Display for ShapeOrder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|shape| shape.fmt(formatter))
    }
}

impl FromStr for ShapeOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.to_ascii_uppercase();
        let place = |shape: &Shape| letters.find(&shape.to_string());
        if letters.len() != Shape::ALL.len() || Shape::ALL.iter().any(|shape| place(shape).is_none()) {
            return Err("expected each of the letters ILJZSTO once");
        }
        let mut order = Shape::ALL;
        order.sort_by_key(place);
        Ok(Self(order))
    }
}

/// Per orientation: its shape, and its 4 × 4 picture with a hex digit per row and the low bits top left.
const PICTURES: [(Shape, u16); 19] = [
    (Shape::I, 0x000f),
    (Shape::I, 0x1111),
    (Shape::L, 0x0311),
    (Shape::L, 0x0017),
    (Shape::L, 0x0223),
    (Shape::L, 0x0074),
    (Shape::J, 0x0322),
    (Shape::J, 0x0071),
    (Shape::J, 0x0113),
    (Shape::J, 0x0047),
    (Shape::Z, 0x0063),
    (Shape::Z, 0x0132),
    (Shape::S, 0x0036),
    (Shape::S, 0x0231),
    (Shape::T, 0x0027),
    (Shape::T, 0x0232),
    (Shape::T, 0x0072),
    (Shape::T, 0x0131),
    (Shape::O, 0x0033),
];

/// A shape in one of its rotations.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Orientation(u8);

impl Orientation {
    pub(crate) const COUNT: usize = PICTURES.len();

    /// Its place in [`Self::all`].
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// All 19, shape by shape.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..PICTURES.len() as u8).map(Self)
    }

    /// The shape that it is a rotation of.
    pub fn shape(self) -> Shape {
        PICTURES[usize::from(self.0)].0
    }

    /// Quarter turns clockwise from the shape's first orientation.
    pub fn turns(self) -> usize {
        Self::all().take(self.0.into()).filter(|other| other.shape() == self.shape()).count()
    }

    /// The cells in reading order, in a bounding box that starts at (0, 0).
    pub fn cells(self) -> [Cell; 4] {
        let mut picture = PICTURES[usize::from(self.0)].1;
        [(); 4].map(|()| {
            let bit = picture.trailing_zeros() as i32;
            picture &= picture - 1;
            (bit % 4, bit / 4)
        })
    }
}

/// A tetromino at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// Its shape and rotation.
    pub orientation: Orientation,
    /// The top left of its bounding box.
    pub corner: Cell,
}

impl Piece {
    /// The piece that covers exactly these cells, if there is one.
    pub fn covering(cells: [Cell; 4]) -> Option<Self> {
        let corner = cells.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let mut picture = 0;
        for (x, y) in cells.map(|(x, y)| (x - corner.0, y - corner.1)) {
            picture |= (x < 4 && y < 4).then(|| 1 << (4 * y + x))?;
        }
        let index = PICTURES.iter().position(|&(_, known)| known == picture)?;
        Some(Self { orientation: Orientation(index as u8), corner })
    }

    /// Its shape.
    pub fn shape(self) -> Shape {
        self.orientation.shape()
    }

    /// The cells that it covers, in reading order.
    pub fn cells(self) -> [Cell; 4] {
        self.orientation.cells().map(|(x, y)| (x + self.corner.0, y + self.corner.1))
    }

    /// The piece after a move.
    pub fn shifted(self, (right, down): Cell) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + down), ..self }
    }

    /// The piece after a quarter turn clockwise about the origin.
    pub fn turned(self) -> Self {
        Self::covering(self.cells().map(|(x, y)| (-y, x))).expect("a turned tetromino is a tetromino")
    }

    /// The piece with left and right swapped about the origin.
    pub fn mirrored(self) -> Self {
        Self::covering(self.cells().map(|(x, y)| (-x, y))).expect("a mirrored tetromino is a tetromino")
    }
}

/// How many there are of each shape.
pub(crate) fn counts_of(pieces: &[Piece]) -> [u32; 7] {
    let mut counts = [0; 7];
    for piece in pieces {
        counts[piece.shape() as usize] += 1;
    }
    counts
}

pub(crate) fn neighbours((x, y): Cell) -> [Cell; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

/// Moves the pieces so that their bounding box starts at (0, 0), and returns its width and height.
pub(crate) fn normalise(pieces: &mut [Piece]) -> (i32, i32) {
    let (left, top) = pieces
        .iter()
        .map(|piece| piece.corner)
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))
        .unwrap_or_default();
    pieces.iter_mut().for_each(|piece| piece.corner = (piece.corner.0 - left, piece.corner.1 - top));
    pieces
        .iter()
        .flat_map(|piece| piece.cells())
        .fold((1, 1), |size, (x, y)| (size.0.max(x + 1), size.1.max(y + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_gives_the_next_orientation_of_the_same_shape() {
        for orientation in Orientation::all() {
            let turned = Piece { orientation, corner: (0, 0) }.turned().orientation;
            let count = Orientation::all().filter(|other| other.shape() == orientation.shape()).count();
            assert_eq!(
                (turned.shape(), turned.turns()),
                (orientation.shape(), (orientation.turns() + 1) % count)
            );
        }
    }

    #[test]
    fn the_mirror_pairs_are_the_right_way_round() {
        let shape = |cells| Piece::covering(cells).unwrap().shape();
        assert_eq!(shape([(0, 0), (0, 1), (0, 2), (1, 2)]), Shape::L);
        assert_eq!(shape([(0, 0), (1, 0), (1, 1), (2, 1)]), Shape::Z);
    }
}
