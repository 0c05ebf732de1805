//! The plot of a run: its objective and its bound against time, each summed over the cases.

use std::fmt::Write;

use super::page::legend;
use super::{Draw, INK, Panel};
use crate::format::logbook::Improvement;

const ANSWER_COLOUR: &str = "#0072b2";
const BOUND_COLOUR: &str = "#d55e00";
/// The plot's box within its picture.
const LEFT: f64 = 70.0;
const TOP: f64 = 10.0;
const WIDTH: f64 = 630.0;
const HEIGHT: f64 = 180.0;
/// Reports round to this.
const FIRST_SECOND: f64 = 0.001;
const LAST_SECOND: f64 = 1e9;

/// The times at which a sum changes, each with its new value.
type Steps = Vec<(f64, u64)>;

/// The plot is of the panels whose history a report has.
pub(super) fn plot<P: Draw>(panels: &[Panel<P>]) -> String {
    let has_words = |panel: &Panel<P>| panel.style.has_caption || panel.style.has_legend;
    let recorded =
        Vec::from_iter(panels.iter().filter(|panel| has_words(panel) && !panel.history.is_empty()));
    let objective = summed(&recorded, |entry| entry.objective);
    let bound = summed(&recorded, |entry| entry.lower_bound);
    let all = || objective.iter().chain(&bound);
    let Some((least, most)) = all().map(|step| step.1).min().zip(all().map(|step| step.1).max()) else {
        return String::new();
    };
    // Most is gained at once, so time is on a logarithmic scale.
    let end = all().map(|step| step.0).fold(FIRST_SECOND, f64::max).min(LAST_SECOND);
    let decades = (end / FIRST_SECOND).log10().floor() + 1.0;
    let x = |seconds: f64| LEFT + WIDTH * (seconds / FIRST_SECOND).max(1.0).log10() / decades;
    let y = |value: u64| TOP + HEIGHT * (most - value) as f64 / (most - least).max(1) as f64;

    let mut elements = String::new();
    for decade in 0..=decades as i32 {
        let seconds = 10f64.powi(decade) / 1000.0;
        let (at, below) = (x(seconds), TOP + HEIGHT + 18.0);
        _ = write!(elements, r##"<path stroke="#dde" d="M{at:.1} {TOP}v{HEIGHT}"/>"##);
        _ = write!(elements, r#"<text x="{at:.1}" y="{below}" text-anchor="middle">{seconds} s</text>"#);
    }
    for value in [least, least.midpoint(most), most] {
        let (at, beside) = (y(value), LEFT - 8.0);
        _ = write!(elements, r##"<path stroke="#dde" d="M{LEFT} {at:.1}h{WIDTH}"/>"##);
        _ = write!(elements, r#"<text x="{beside}" y="{at:.1}" dy="4" text-anchor="end">{value}</text>"#);
    }
    let mut meanings = Vec::new();
    for (steps, name, colour) in [(&objective, P::OBJECTIVE, ANSWER_COLOUR), (&bound, "bound", BOUND_COLOUR)]
    {
        let Some((&(start, first), &(_, last))) = steps.first().zip(steps.last()) else { continue };
        let turns =
            String::from_iter(steps.iter().map(|&(at, value)| format!("H{:.1}V{:.1}", x(at), y(value))));
        let path = format!("M{:.1} {:.1}{turns}H{:.1}", x(start), y(first), x(end) + 2.0);
        _ = write!(
            elements,
            r#"<path class="{name}" fill="none" stroke="{colour}" stroke-width="2" d="{path}"/>"#
        );
        meanings.push((colour, format!("{name}, from {first} to {last}")));
    }
    let part = if recorded.len() < panels.len() {
        format!(", for {} of the {} cases", recorded.len(), panels.len())
    } else {
        String::new()
    };
    let (width, height) = (LEFT + WIDTH + 30.0, TOP + HEIGHT + 26.0);
    format!(
        "<section class=\"history\"><p>The runs in the report{part}:</p><svg role=\"img\" aria-label=\"{} and bound against time\" fill=\"{INK}\" \
         viewBox=\"0 0 {width} {height}\">{elements}</svg>\n{}</section>\n",
        P::OBJECTIVE,
        legend(recorded[0], &meanings)
    )
}

/// A sum starts once every case that ever has a value has one.
fn summed<P: Draw>(panels: &[&Panel<P>], value_of: fn(&Improvement) -> Option<u64>) -> Steps {
    let mut changes = Vec::new();
    let mut start = 0.0f64;
    for panel in panels {
        let mut before = None;
        for (seconds, value) in
            panel.history.iter().filter_map(|entry| Some((entry.seconds, value_of(entry)?)))
        {
            start = if before.is_none() { start.max(seconds) } else { start };
            changes.push((seconds, value.wrapping_sub(before.replace(value).unwrap_or(0))));
        }
    }
    changes.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut sum = 0u64;
    let mut steps = Steps::new();
    for (seconds, change) in changes {
        sum = sum.wrapping_add(change);
        steps.pop_if(|&mut (latest, _)| latest == seconds);
        steps.push((seconds, sum));
    }
    steps.retain(|&(seconds, _)| seconds >= start);
    steps
}
