//! A small packing in box-drawing characters: each piece is outlined, and has its shape's letter in each cell.

use crate::tetris::{Cell, Packing};

/// With four characters to a cell, this fits into 80 columns.
const MAX_SIDE: i32 = 19;
/// By the borders that meet there: up 1, down 2, left 4 and right 8.
const JOINTS: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

pub(super) fn sketch(packing: &Packing) -> Vec<String> {
    let (width, height) = (packing.width(), packing.height());
    if width.max(height) > MAX_SIDE || packing.covered().next().is_none() {
        return Vec::new();
    }
    let pieces = packing.pieces();
    let shape_at =
        |cell| pieces.iter().find(|piece| piece.cells().contains(&cell)).map(|piece| piece.shape());
    let is_border = |one: Cell, other: Cell| packing.label(one) != packing.label(other);
    let mut lines = Vec::new();
    for y in 0..=height {
        let (mut edges, mut cells) = (String::new(), String::new());
        for x in 0..=width {
            let up = is_border((x - 1, y - 1), (x, y - 1));
            let down = is_border((x - 1, y), (x, y));
            let left = is_border((x - 1, y - 1), (x - 1, y));
            let right = is_border((x, y - 1), (x, y));
            edges.push(
                JOINTS[usize::from(up)
                    + 2 * usize::from(down)
                    + 4 * usize::from(left)
                    + 8 * usize::from(right)],
            );
            edges += if right { "───" } else { "   " };
            cells.push(if down { '│' } else { ' ' });
            cells += &shape_at((x, y)).map_or("   ".into(), |shape| format!(" {shape} "));
        }
        lines.extend([edges, cells].map(|line| line.trim_end().to_owned()));
    }
    lines.pop();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_has_its_own_outline() {
        let packing = Packing::new(4, vec![1, 1, 1, 1, 2, 2, 0, 0, 2, 2, 0, 0]).unwrap();
        let expected = [
            "┌───────────────┐",
            "│ I   I   I   I │",
            "├───────┬───────┘",
            "│ O   O │",
            "│       │",
            "│ O   O │",
            "└───────┘",
        ];
        assert_eq!(sketch(&packing), expected);
    }
}
