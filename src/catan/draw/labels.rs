//! Labels of one size whatever the map's, each as near its mark as the others allow.

use std::f64::consts::TAU;

use crate::picture::INK;

/// The width of a digit, as a part of its height.
const DIGIT_WIDTH: f64 = 0.64;
const DIRECTIONS: u32 = 12;
const DISTANCES: u32 = 12;
/// A plan needs far fewer. Any more would only hide the map.
const MAX_LABELS: usize = 60;
const MAX_KEPT_CLEAR: usize = 2000;

#[derive(Debug, Clone, Copy)]
struct Rectangle {
    centre: [f64; 2],
    /// Of the width and of the height.
    half: [f64; 2],
}

impl Rectangle {
    fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis])
    }

    fn is_within(self, view: [f64; 4]) -> bool {
        (0..2).all(|axis| {
            let from_edge = self.centre[axis] - view[axis];
            (self.half[axis]..view[axis + 2] - self.half[axis]).contains(&from_edge)
        })
    }
}

#[derive(Debug)]
pub(super) struct Labels {
    view: [f64; 4],
    size: f64,
    taken: Vec<Rectangle>,
    labels_left: usize,
}

impl Labels {
    pub(super) fn new(view: [f64; 4], size: f64) -> Self {
        Self { view, size, taken: Vec::new(), labels_left: MAX_LABELS }
    }

    /// No label will come nearer than `margin` labels' heights to the line between two places.
    pub(super) fn keep_clear(&mut self, from: [f64; 2], to: [f64; 2], margin: f64) {
        let centre = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
        let half = [0, 1].map(|axis| (from[axis] - to[axis]).abs() / 2.0 + margin * self.size);
        self.taken.extend((self.taken.len() < MAX_KEPT_CLEAR).then_some(Rectangle { centre, half }));
    }

    /// A label with a step, and a line from it to its mark.
    pub(super) fn place(&mut self, mark: [f64; 2], step: u32, fill: &str, colour: &str) -> String {
        let Some(left) = self.labels_left.checked_sub(1) else { return String::new() };
        self.labels_left = left;
        let size = self.size;
        let half = [(DIGIT_WIDTH * step.to_string().len() as f64 / 2.0 + 0.3) * size, 0.68 * size];
        let places = (0..DISTANCES * DIRECTIONS).map(|number| {
            let (sine, cosine) =
                (TAU * (f64::from(number % DIRECTIONS) / f64::from(DIRECTIONS) - 0.125)).sin_cos();
            let reach = size * (1.3 + 0.8 * f64::from(number / DIRECTIONS));
            Rectangle {
                centre: [mark[0] + cosine * (half[0] + reach), mark[1] + sine * (half[1] + reach)],
                half,
            }
        });
        let is_free = |place: &Rectangle| {
            let padded = Rectangle { half: half.map(|half| half + 0.15 * size), ..*place };
            place.is_within(self.view) && !self.taken.iter().any(|&other| padded.overlaps(other))
        };
        let label = places.clone().find(is_free).or(places.clone().next()).expect("some places are tried");
        self.taken.push(label);
        let [x, y] = label.centre;
        // The line starts at the rim of a building, and ends below the label.
        let length = (x - mark[0]).hypot(y - mark[1]);
        let [from_x, from_y] =
            [0, 1].map(|axis| mark[axis] + (label.centre[axis] - mark[axis]) * 0.6 * size / length);
        format!(
            r#"<path d="M{from_x:.3} {from_y:.3}L{x:.3} {y:.3}" stroke="{INK}" stroke-width="{line:.3}"/><rect x="{:.3}" y="{:.3}" width="{:.3}" height="{:.3}" rx="{:.3}" fill="{fill}" stroke="{INK}" stroke-width="{line:.3}"/>{}"#,
            x - half[0],
            y - half[1],
            2.0 * half[0],
            2.0 * half[1],
            0.25 * size,
            text(label.centre, size, colour, step.into()),
            line = 0.08 * size,
        )
    }
}

/// A number that is centred on a place.
pub(super) fn text([x, y]: [f64; 2], size: f64, colour: &str, number: i64) -> String {
    let baseline = y + 0.36 * size;
    format!(
        r#"<text x="{x:.3}" y="{baseline:.3}" font-size="{size:.3}" text-anchor="middle" fill="{colour}">{number}</text>"#
    )
}
