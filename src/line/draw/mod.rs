//! Draws the dots and the line, with the wasted segments highlighted.

mod shading;

use std::fmt::Write;

use serde_json::json;

use super::rules::check::{UNCOVERED, first_covers};
use super::{Dots, Point, Polyline};
use crate::format::text::counted;
use crate::picture::{self, Draw, FAULT_COLOUR, Figure, INK, Panel};
use crate::problem::Place;

const LINE_COLOUR: &str = "#56b4e9";
const WASTE_COLOUR: &str = "#e66100";
const SIDE: f64 = 1000.0;
/// PNG rendering gives up on a path with very many segments.
const SEGMENTS_PER_PATH: usize = 2000;
const MOST_DRAWN_IN_A_PNG: usize = 3000;

/// The segments after the first that cover no new dot.
fn wasted(dots: &Dots, line: &Polyline) -> Vec<usize> {
    let mut is_useful = vec![false; line.vertices.len()];
    first_covers(dots, line)
        .into_iter()
        .filter(|&segment| segment != UNCOVERED)
        .for_each(|segment| is_useful[segment as usize] = true);
    (1..is_useful.len()).filter(|&segment| !is_useful[segment]).collect()
}

/// The two ends of a faulty segment, or a missed dot twice.
fn fault_span(dots: &Dots, line: Option<&Polyline>, fault: Option<Place>) -> Option<(Point, Point)> {
    match fault? {
        Place::Item(dot) => Some((dots.points()[dot], dots.points()[dot])),
        Place::Move(segment) => line?.segments().nth(segment),
        Place::Whole | Place::Cell { .. } => None,
    }
}

fn legend() -> Vec<(&'static str, String)> {
    [(INK, "dot"), (LINE_COLOUR, "line"), (WASTE_COLOUR, "wasted segment")]
        .map(|(colour, meaning)| (colour, meaning.into()))
        .into()
}

/// A segment in the figure's units.
type Stroke = [[f64; 2]; 2];

fn strokes(class: &str, colour: &str, width: f64, strokes: &[Stroke]) -> String {
    let mut elements = String::new();
    for chunk in strokes.chunks(SEGMENTS_PER_PATH) {
        _ = write!(
            elements,
            r#"<path class="{class}" fill="none" stroke="{colour}" stroke-width="{width:.3}" stroke-linecap="round" d=""#
        );
        for (command, [x, y]) in chunk.iter().flat_map(|&[from, to]| [('M', from), ('L', to)]) {
            elements.push(command);
            push_hundredths(&mut elements, x);
            elements.push(' ');
            push_hundredths(&mut elements, y);
        }
        elements += "\"/>";
    }
    elements
}

/// Formatting millions of floats would take most of the time.
fn push_hundredths(text: &mut String, value: f64) {
    let hundredths = (value * 100.0 + 0.5) as u32;
    *text += itoa::Buffer::new().format(hundredths / 100);
    text.push('.');
    *text += &itoa::Buffer::new().format(100 + hundredths % 100)[1..];
}

/// With `is_coarse`, a crowd of segments or dots is shaded and not drawn one by one.
fn figure(dots: &Dots, line: Option<&Polyline>, fault: Option<Place>, is_coarse: bool) -> Figure {
    let vertices = line.map_or(&[][..], |line| &line.vertices);
    let ranges = [0, 1].map(|axis| {
        let values = dots.points().iter().chain(vertices).map(|point| f64::from(point[axis]));
        values.fold((0.0, 0.0), |(low, high), value| (value.min(low), value.max(high)))
    });
    let place = |point: Point| {
        let [x, y] = [0, 1]
            .map(|axis| SIDE * (f64::from(point[axis]) - ranges[axis].0) / (ranges[axis].1 - ranges[axis].0));
        [x, SIDE - y]
    };
    let is_shaded = |count: usize| is_coarse && count > MOST_DRAWN_IN_A_PNG;
    let layer = |class, colour, (thinnest, thickest), segments: &[Stroke]| {
        if is_shaded(segments.len()) {
            return shading::segments(colour, segments);
        }
        strokes(class, colour, (300.0 / segments.len() as f64).clamp(thinnest, thickest), segments)
    };
    let segments = line.into_iter().flat_map(Polyline::segments).map(|(from, to)| [place(from), place(to)]);
    let segments = Vec::from_iter(segments);
    let wasted = line.into_iter().flat_map(|line| wasted(dots, line)).map(|segment| segments[segment]);
    let mut elements = layer("line", LINE_COLOUR, (0.01, 3.0), &segments);
    elements += &layer("wasted", WASTE_COLOUR, (0.05, 6.0), &Vec::from_iter(wasted));

    let places = dots.points().iter().map(|&dot| place(dot));
    let dot_size = (100.0 / (dots.count() as f64).sqrt()).clamp(0.8, 14.0);
    elements += &if is_shaded(dots.count()) {
        shading::dots(INK, dot_size, places)
    } else {
        strokes("dots", INK, dot_size, &Vec::from_iter(places.map(|dot| [dot, dot])))
    };
    let [x, y] = place([0, 0]);
    _ = write!(
        elements,
        r#"<path fill="white" stroke="{INK}" stroke-width="2" d="M{x:.2} {y:.2}m-6 -6h12v12h-12z"/>"#
    );
    if let Some((from, to)) = fault_span(dots, line, fault) {
        let width = if from == to { 28.0 } else { 8.0 };
        elements += &strokes("fault", FAULT_COLOUR, width, &[[place(from), place(to)]]);
    }
    Figure { view: [-20.0, -20.0, SIDE + 40.0, SIDE + 40.0], elements, legend: legend() }
}

impl Draw for Dots {
    fn figure(&self, line: Option<&Polyline>, fault: Option<Place>) -> Figure {
        figure(self, line, fault, false)
    }

    fn coarse_figure(&self, line: Option<&Polyline>, fault: Option<Place>) -> Figure {
        figure(self, line, fault, true)
    }

    fn describe(&self) -> String {
        counted(self.count(), "dot")
    }

    fn page_body(panels: &[Panel<Self>]) -> String {
        let [panel] = panels else { return String::new() };
        let line = panel.drawn_answer();
        // A tree of JSON values would take far more memory than the numbers do.
        let [dots, vertices] = [panel.case.points(), line.map_or(&[][..], |line| &line.vertices)]
            .map(|points| serde_json::to_string(points).expect("they are numbers"));
        let marks = json!({
            "wasted": line.map(|line| wasted(panel.case, line)).unwrap_or_default(),
            "fault": fault_span(panel.case, line, panel.fault().map(|violation| violation.place)),
            "colours": { "dot": INK, "line": LINE_COLOUR, "waste": WASTE_COLOUR, "fault": FAULT_COLOUR },
        });
        let (caption, legend) = (picture::caption(panel), picture::legend(panel, &legend()));
        format!(
            "{caption}{legend}{}<script>\nconst data = {{ dots: {dots}, vertices: {vertices}, ...{marks} }};\n{}</script>\n",
            include_str!("page.html"),
            include_str!("page.js")
        )
    }
}
