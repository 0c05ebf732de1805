//! A grid of coloured cells, painted straight into pixels. As shapes, its cells would take most of a PNG's time.

use std::ops::Range;

use resvg::tiny_skia::{Pixmap, Transform};

/// Red, green, blue and an opacity of 255.
pub(crate) type Colour = [u8; 4];

/// Unit cells from a figure's origin, with a joint along each grid line.
#[derive(Debug, Clone)]
pub struct Mosaic {
    /// In reading order. Along each axis, even places are joints and odd ones are cells.
    colours: Vec<Colour>,
    columns: usize,
    joint_width: f32,
}

/// What a pixel shows along one axis: a cell, and over a part of that the nearest joint.
#[derive(Clone, Copy)]
struct Sample {
    cell: usize,
    joint: usize,
    /// In 256ths.
    joint_share: u16,
}

impl Mosaic {
    /// `colour_of` is given the first and last of the one, two or four cells that touch a place. Some are off the grid.
    pub fn new(
        (columns, rows): (i32, i32),
        joint_width: f32,
        colour_of: impl Fn((i32, i32), (i32, i32)) -> Colour,
    ) -> Self {
        let places = (0..=2 * rows).flat_map(|y| (0..=2 * columns).map(move |x| (x, y)));
        let colours =
            places.map(|(x, y)| colour_of(((x - 1) >> 1, (y - 1) >> 1), (x >> 1, y >> 1))).collect();
        Self { colours, columns: columns as usize, joint_width }
    }

    /// `transform` must only scale and shift.
    pub(super) fn paint(&self, transform: Transform, pixmap: &mut Pixmap) {
        let lines = Vec::from_iter(self.colours.chunks(2 * self.columns + 1));
        let (xs, across) = self.samples(self.columns, transform.tx, transform.sx, pixmap.width());
        let (ys, down) = self.samples(lines.len() / 2, transform.ty, transform.sy, pixmap.height());
        let width = pixmap.width() as usize;
        let rows = pixmap.data_mut().as_chunks_mut().0.chunks_mut(width).skip(ys.start);
        let mut line = Vec::new();
        for (row, Sample { cell, joint, joint_share }) in rows.zip(down) {
            line.clear();
            line.extend(
                lines[cell].iter().zip(lines[joint]).map(|(&own, &over)| mixed(own, over, joint_share)),
            );
            for (pixel, sample) in row[xs.clone()].iter_mut().zip(&across) {
                *pixel = mixed(line[sample.cell], line[sample.joint], sample.joint_share);
            }
        }
    }

    /// The pixels below `limit` whose centres are on this many cells, and what each shows.
    fn samples(&self, cells: usize, origin: f32, scale: f32, limit: u32) -> (Range<usize>, Vec<Sample>) {
        let pixel_at = |place: f32| (origin + place * scale).round().clamp(0.0, limit as f32) as usize;
        let pixels = pixel_at(0.0)..pixel_at(cells as f32);
        let sample = |pixel: usize| {
            let centre = (pixel as f32 + 0.5 - origin) / scale;
            let joint = centre.round().clamp(0.0, cells as f32);
            let (offset, reach) = ((joint - centre) * scale, self.joint_width / 2.0 * scale);
            let overlap = (offset + reach).min(0.5) - (offset - reach).max(-0.5);
            Sample {
                cell: 2 * (centre as usize).min(cells - 1) + 1,
                joint: 2 * joint as usize,
                joint_share: (256.0 * overlap) as u16,
            }
        };
        (pixels.clone(), pixels.map(sample).collect())
    }
}

/// The colour that is written as `#rrggbb`.
pub(crate) fn colour(hex: &str) -> Colour {
    (u32::from_str_radix(&hex[1..], 16).expect("our colours are in hex") << 8 | 0xff).to_be_bytes()
}

fn mixed(own: Colour, over: Colour, share: u16) -> Colour {
    if share == 0 {
        return own;
    }
    std::array::from_fn(|at| ((u16::from(own[at]) * (256 - share) + u16::from(over[at]) * share) >> 8) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joint_darkens_each_pixel_by_the_part_that_it_covers() {
        let [white, black] = ["#ffffff", "#000000"].map(colour);
        let mosaic =
            Mosaic::new((2, 1), 0.75, |first, last| if (first.0, last.0) == (0, 1) { black } else { white });
        let mut pixmap = Pixmap::new(10, 1).unwrap();
        mosaic.paint(Transform::from_row(4.0, 0.0, 0.0, 4.0, 1.0, -2.0), &mut pixmap);
        let reds = Vec::from_iter(pixmap.pixels().iter().map(|pixel| pixel.red()));
        assert_eq!(reds, [0, 255, 255, 127, 0, 0, 127, 255, 255, 0]);
    }
}
