//! Draws the dots and the line, with the wasted segments highlighted.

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

impl Draw for Dots {
    fn figure(&self, line: Option<&Polyline>, fault: Option<Place>) -> Figure {
        let segments: Vec<(Point, Point)> = line.into_iter().flat_map(Polyline::segments).collect();
        let ranges = [0, 1].map(|axis| {
            let values = self
                .points()
                .iter()
                .chain(segments.iter().map(|(_, to)| to))
                .map(|point| f64::from(point[axis]));
            values.fold((0.0, 0.0), |(low, high), value| (value.min(low), value.max(high)))
        });
        let place = |point: Point| {
            let [x, y] = [0, 1].map(|axis| {
                SIDE * (f64::from(point[axis]) - ranges[axis].0) / (ranges[axis].1 - ranges[axis].0)
            });
            format!("{x:.2} {:.2}", SIDE - y)
        };
        let stroke = |class: &str, colour: &str, width: f64, segments: &[(Point, Point)]| -> String {
            let paths = segments.chunks(SEGMENTS_PER_PATH).map(|chunk| {
                chunk.iter().map(|&(from, to)| format!("M{}L{}", place(from), place(to))).collect::<String>()
            });
            paths.map(|path| format!(r#"<path class="{class}" fill="none" stroke="{colour}" stroke-width="{width:.3}" stroke-linecap="round" d="{path}"/>"#)).collect()
        };
        let count = self.count() as f64;
        let mut elements = stroke("line", LINE_COLOUR, (300.0 / count).clamp(0.01, 3.0), &segments);
        let wasted: Vec<_> =
            line.into_iter().flat_map(|line| wasted(self, line)).map(|segment| segments[segment]).collect();
        elements +=
            &stroke("wasted", WASTE_COLOUR, (300.0 / wasted.len().max(1) as f64).clamp(0.05, 6.0), &wasted);
        elements += &stroke(
            "dots",
            INK,
            (100.0 / count.sqrt()).clamp(0.8, 14.0),
            &self.points().iter().map(|&dot| (dot, dot)).collect::<Vec<_>>(),
        );
        elements += &format!(
            r#"<path fill="white" stroke="{INK}" stroke-width="2" d="M{}m-6 -6h12v12h-12z"/>"#,
            place([0, 0])
        );
        if let Some((from, to)) = fault_span(self, line, fault) {
            elements += &stroke("fault", FAULT_COLOUR, if from == to { 28.0 } else { 8.0 }, &[(from, to)]);
        }
        Figure { view: [-20.0, -20.0, SIDE + 40.0, SIDE + 40.0], elements, legend: legend() }
    }

    fn describe(&self) -> String {
        counted(self.count(), "dot")
    }

    fn page_body(panels: &[Panel<Self>]) -> String {
        let [panel] = panels else { return String::new() };
        let line = panel.drawn_answer();
        let data = json!({
            "dots": panel.case.points(),
            "vertices": line.map_or(&[][..], |line| &line.vertices),
            "wasted": line.map(|line| wasted(panel.case, line)).unwrap_or_default(),
            "fault": fault_span(panel.case, line, panel.fault().map(|violation| violation.place)),
            "colours": { "dot": INK, "line": LINE_COLOUR, "waste": WASTE_COLOUR, "fault": FAULT_COLOUR },
        });
        let (caption, legend) = (picture::caption(panel), picture::legend(&legend()));
        format!(
            "{caption}{legend}{}<script>\nconst data = {data};\n{}</script>\n",
            include_str!("page.html"),
            include_str!("page.js")
        )
    }
}
