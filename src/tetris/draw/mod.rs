//! Draws a packing: pieces coloured by shape and outlined, with the perimeter marked.

mod terminal;

use std::fmt::Write;

use super::{Cell, Packing, Piece, Pieces, Shape};
use crate::picture::{Draw, FAULT_COLOUR, Figure, INK, Mosaic, mosaic};
use crate::problem::Place;

/// By shape, from the Okabe-Ito palette for colour-blind readers. Then cells that form no piece.
const COLOURS: [&str; 8] =
    ["#56b4e9", "#e69f00", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#f0e442", "#b0b0b0"];
/// The width of the line between two pieces.
const THIN: f64 = 0.07;
const UNSMOOTHED: &str = r#"shape-rendering="crispEdges""#;

impl Draw for Pieces {
    fn figure(&self, packing: Option<&Packing>, fault: Option<Place>) -> Figure {
        marked(packing.map_or_else(|| inventory(self), figure), fault)
    }

    fn coarse_figure(&self, packing: Option<&Packing>, fault: Option<Place>) -> Figure {
        marked(packing.map_or_else(|| inventory(self), outline), fault)
    }

    fn mosaic(&self, packing: &Packing) -> Option<Mosaic> {
        let (colours, palette) = (cell_colours(packing), COLOURS.map(mosaic::colour));
        let [ink, white] = [INK, "#ffffff"].map(mosaic::colour);
        let colour_of = |first: Cell, last: Cell| {
            let label = packing.label(first);
            if [last, (first.0, last.1), (last.0, first.1)].iter().any(|&cell| packing.label(cell) != label) {
                return ink;
            }
            let own = (label != 0).then(|| colours[(first.1 * packing.width() + first.0) as usize]);
            own.flatten().map_or(white, |index| palette[index])
        };
        Some(Mosaic::new((packing.width(), packing.height()), THIN as f32, colour_of))
    }

    fn sketch(&self, packing: &Packing) -> Vec<String> {
        terminal::sketch(packing)
    }

    fn describe(&self) -> String {
        self.to_string()
    }
}

fn marked(mut figure: Figure, fault: Option<Place>) -> Figure {
    if let Some(Place::Cell { row, column }) = fault {
        let radius = (figure.span() / 30.0).max(0.7);
        figure.elements += &format!(
            r#"<circle class="fault" cx="{column}.5" cy="{row}.5" r="{radius:.2}" fill="none" stroke="{FAULT_COLOUR}" stroke-width="{:.2}"/>"#,
            radius / 4.0
        );
    }
    figure
}

/// One piece of each shape above its count.
fn inventory(pieces: &Pieces) -> Figure {
    let sample = |shape: Shape| shape.lying_at((shape as i32 % 4 * 5, shape as i32 / 4 * 6));
    let mut figure = figure(&Packing::of_pieces(Shape::ALL.into_iter().map(sample).collect()));
    figure.view[3] += 3.0;
    for shape in Shape::ALL {
        let (x, y) = (shape as i32 % 4 * 5, shape as i32 / 4 * 6 + 4);
        figure.elements +=
            &format!(r#"<text x="{x}" y="{y}.3" font-size="1">{} {shape}</text>"#, pieces.count(shape));
    }
    figure
}

/// Per cell in reading order, its place in [`COLOURS`] if it is covered.
fn cell_colours(packing: &Packing) -> Vec<Option<usize>> {
    let (width, height) = (packing.width(), packing.height());
    let mut colours = vec![None; (width * height) as usize];
    packing.for_each_group(|group| {
        let colour = group
            .try_into()
            .ok()
            .and_then(Piece::covering)
            .map_or(COLOURS.len() - 1, |piece| piece.shape() as usize);
        group.iter().for_each(|&(x, y)| colours[(y * width + x) as usize] = Some(colour));
    });
    colours
}

fn figure(packing: &Packing) -> Figure {
    let (width, colours) = (packing.width(), cell_colours(packing));
    // Each colour also goes under those that are painted after it, which makes for fewer and longer runs.
    let mut elements = String::new();
    let mut by_area = Vec::from_iter((0..COLOURS.len()).filter(|&index| colours.contains(&Some(index))));
    by_area.sort_by_cached_key(|&index| colours.iter().filter(|&&colour| colour == Some(index)).count());
    while let Some(&index) = by_area.last() {
        let mut path = String::new();
        for (row, y) in colours.chunks(width as usize).zip(0..) {
            let is_unpainted = |x: i32| row[x as usize].is_some_and(|colour| by_area.contains(&colour));
            for (x, length) in runs(width, is_unpainted) {
                if row[x as usize..][..length as usize].contains(&Some(index)) {
                    _ = write!(path, "M{x} {y}h{length}v1H{x}z");
                }
            }
        }
        // Outlines hide the edges, so smoothing those would only cost time.
        elements += &format!(r#"<path fill="{}" {UNSMOOTHED} d="{path}"/>"#, COLOURS[index]);
        by_area.pop();
    }
    elements += &stroked(THIN, "", &edges(packing, |one, other| one != other && one != 0 && other != 0));
    let outline = outline(packing);
    Figure { elements: elements + &outline.elements, ..outline }
}

/// A figure of the perimeter alone.
fn outline(packing: &Packing) -> Figure {
    let (width, height) = (packing.width(), packing.height());
    let thick = (f64::from(width.max(height)).sqrt() / 24.0).max(2.0 * THIN);
    let elements = stroked(thick, UNSMOOTHED, &edges(packing, |one, other| (one == 0) != (other == 0)));
    let legend = Shape::ALL
        .iter()
        .zip(COLOURS)
        .map(|(shape, colour)| (colour, shape.to_string()))
        .chain([(INK, "perimeter".into())])
        .collect();
    Figure { view: [-0.5, -0.5, f64::from(width + 1), f64::from(height + 1)], elements, legend }
}

fn stroked(width: f64, smoothing: &str, path: &str) -> String {
    format!(
        r#"<path fill="none" stroke="{INK}" stroke-linecap="square" stroke-width="{width:.2}" {smoothing} d="{path}"/>"#
    )
}

/// A path along the edges whose two labels pass a test.
fn edges(packing: &Packing, is_drawn: impl Fn(u32, u32) -> bool) -> String {
    let between = |one: Cell, other: Cell| is_drawn(packing.label(one), packing.label(other));
    let mut path = String::new();
    for y in 0..=packing.height() {
        runs(packing.width(), |x| between((x, y - 1), (x, y)))
            .for_each(|(x, length)| _ = write!(path, "M{x} {y}h{length}"));
    }
    for x in 0..=packing.width() {
        runs(packing.height(), |y| between((x - 1, y), (x, y)))
            .for_each(|(y, length)| _ = write!(path, "M{x} {y}v{length}"));
    }
    path
}

/// The start and the length of each run of places below `count` that pass a test.
fn runs(count: i32, holds: impl Fn(i32) -> bool) -> impl Iterator<Item = (i32, i32)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..count).find(|&place| holds(place))?;
        end = (start..count).find(|&place| !holds(place)).unwrap_or(count);
        Some((start, end - start))
    })
}
