//! Pictures of cases and answers, as SVG, PNG and self-contained HTML. Each problem draws its own figure.

mod history;
pub(crate) mod mosaic;
mod page;
mod raster;
mod sheet;

use crate::bound::{Bound, Status};
use crate::format::logbook::Improvement;
use crate::problem::{Place, Problem, Violation};
pub(crate) use mosaic::Mosaic;
pub use page::html;
pub use raster::{PngError, png};
pub use sheet::svg;

/// The colour of a fault, in every picture.
pub(crate) const FAULT_COLOUR: &str = "#d7191c";
pub(crate) const INK: &str = "#1f2430";

/// A problem that can be drawn.
pub trait Draw: Problem {
    /// The case, with the answer if there is one and a mark at its fault if it has one.
    fn figure(&self, answer: Option<&Self::Answer>, fault: Option<Place>) -> Figure;

    /// The same for a PNG, less any detail that is finer than a pixel, and less what [`Self::mosaic`] shows.
    fn coarse_figure(&self, answer: Option<&Self::Answer>, fault: Option<Place>) -> Figure {
        self.figure(answer, fault)
    }

    /// What a PNG has under the coarse figure of an answer.
    fn mosaic(&self, _answer: &Self::Answer) -> Option<Mosaic> {
        None
    }

    /// A valid answer in lines of text, if it is small enough for a terminal.
    fn sketch(&self, _answer: &Self::Answer) -> Vec<String> {
        Vec::new()
    }

    /// The case in a few words.
    fn describe(&self) -> String;

    /// The page's part below the title: by default, a gallery of figures. It holds no text of the user's
    /// that has not been through [`escape`].
    fn page_body(panels: &[Panel<Self>]) -> String {
        page::gallery(panels)
    }
}

/// A drawing, in its own units.
#[derive(Debug, Clone)]
pub struct Figure {
    /// The left, top, width and height.
    pub view: [f64; 4],
    /// SVG elements.
    pub elements: String,
    /// Colours and what they stand for.
    pub legend: Vec<(&'static str, String)>,
}

impl Figure {
    /// The longer side.
    pub(crate) fn span(&self) -> f64 {
        self.view[2].max(self.view[3])
    }

    /// The figure as an `<svg>` element with these attributes.
    pub(crate) fn element(&self, attributes: &str) -> String {
        let [left, top, width, height] = self.view;
        format!(r#"<svg {attributes} viewBox="{left} {top} {width} {height}">{}</svg>"#, self.elements)
    }
}

/// What is drawn beside the figures, and how large they are.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// Whether words stand below the figure.
    pub has_caption: bool,
    /// Whether the colours have a key.
    pub has_legend: bool,
    /// Whether all figures share one scale. Otherwise each fills its place.
    pub is_to_scale: bool,
}

/// One case to draw.
#[derive(Debug)]
pub struct Panel<'a, P: Problem> {
    /// Where cases are numbered.
    pub number: Option<usize>,
    /// The case to draw.
    pub case: &'a P,
    /// The answer, with its objective or its fault.
    pub answer: Option<(P::Answer, Result<u64, Violation>)>,
    /// The best bound that is known.
    pub bound: Bound,
    /// What a page plots against time.
    pub history: &'a [Improvement],
    /// What else is shown.
    pub style: Style,
}

impl<P: Draw> Panel<'_, P> {
    pub(crate) fn drawn_answer(&self) -> Option<&P::Answer> {
        self.answer.as_ref().map(|(answer, _)| answer)
    }

    pub(crate) fn fault(&self) -> Option<&Violation> {
        self.answer.as_ref()?.1.as_ref().err()
    }

    pub(crate) fn figure(&self) -> Figure {
        self.case.figure(self.drawn_answer(), self.fault().map(|violation| violation.place))
    }

    fn coarse_figure(&self) -> Figure {
        self.case.coarse_figure(self.drawn_answer(), self.fault().map(|violation| violation.place))
    }

    /// The length in a figure's own units that fills this panel's place. `widest` is that of the largest figure.
    fn span_for(&self, figure: &Figure, widest: f64) -> f64 {
        if self.style.is_to_scale { widest } else { figure.span() }
    }

    /// The answer's objective, if it is valid.
    pub fn objective(&self) -> Option<u64> {
        self.answer.as_ref()?.1.as_ref().ok().copied()
    }

    fn status(&self) -> Status {
        Status::of(self.objective(), self.bound.claim)
    }

    /// The case, the result and the reason for the bound, as plain text.
    fn caption(&self) -> [String; 3] {
        let number = self.number.map(|number| format!("Case {number}: ")).unwrap_or_default();
        let result = match (self.fault(), self.objective(), self.bound.value()) {
            (Some(violation), ..) => format!("Invalid: {violation}"),
            (_, Some(objective), Some(bound)) => {
                format!(
                    "{} {objective}, bound {bound}, gap {}: {}",
                    P::OBJECTIVE,
                    objective.saturating_sub(bound),
                    self.status()
                )
            }
            (.., Some(bound)) => format!("no answer; {} at least {bound}", P::OBJECTIVE),
            (.., None) => "infeasible".into(),
        };
        let Bound { by, reason, .. } = &self.bound;
        let carried = if self.bound.is_carried_over() { " (carried over)" } else { "" };
        [number + &self.case.describe(), result, format!("Bound by {by}{carried}: {reason}")]
    }
}

/// What the panels' bounds take on trust, unless no bound is shown.
fn taken_on_trust<P: Draw>(panels: &[Panel<P>]) -> Option<String> {
    let captioned = panels.iter().filter(|panel| panel.style.has_caption);
    crate::bound::taken_on_trust(captioned.map(|panel| &panel.bound))
}

/// Text as it must be written inside an HTML or SVG element. XML has no way to write a control character.
pub fn escape(text: &str) -> String {
    let is_unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_quoted_attribute(&text.replace(is_unwritable, "\u{fffd}")).into_owned()
}

/// Whether a file opens as only our pictures do.
pub(crate) fn is_own(opening: &[u8]) -> bool {
    let text = String::from_utf8_lossy(opening);
    text.starts_with(r#"<svg xmlns="http://www.w3.org/2000/svg" data-made-by="gapless""#)
        || (text.starts_with("<!doctype html>") && text.contains(r#"content="default-src 'none'; style-src"#))
        || (opening.starts_with(b"\x89PNG") && text.contains("tEXtSoftware\0gapless"))
}

pub(crate) use page::{caption, legend};
