//! Crowds of segments and dots as runs of pixels, so that rendering takes no longer for a million than for thousands.

use std::fmt::Write;

use super::{SIDE, Stroke, strokes};

/// The lanes across the figure. Each is about one pixel of a PNG.
const LANES: usize = 1500;
const SHADES: usize = 8;
/// The lanes that one path takes, which keeps it short.
const LANES_PER_PATH: usize = 50;

/// The more segments share a stretch of a lane, the darker it is.
pub(super) fn segments(colour: &str, segments: &[Stroke]) -> String {
    let is_slanted = |[from, to]: &Stroke| from[0] != to[0] && from[1] != to[1];
    let slanted = Vec::from_iter(segments.iter().copied().filter(is_slanted));
    let mut elements = strokes("line", colour, 0.05, &slanted);
    let ink_of_each = 1.5 * LANES as f64 / segments.len() as f64;
    for along in [0, 1] {
        // Per lane, by how much the number of segments changes at each place.
        let mut changes = vec![0i32; LANES * (LANES + 1)];
        for [from, to] in segments.iter().filter(|[from, to]| from[1 - along] == to[1 - along]) {
            let lane = &mut changes[lane_of(from[1 - along], LANES) * (LANES + 1)..];
            lane[lane_of(from[along].min(to[along]), LANES)] += 1;
            lane[lane_of(from[along].max(to[along]), LANES) + 1] -= 1;
        }
        let shade_of =
            |count: i32| (SHADES as f64 * (1.0 - (-ink_of_each * f64::from(count)).exp())).ceil() as u8;
        let mut shades = Vec::with_capacity(LANES * LANES);
        for lane in changes.chunks(LANES + 1) {
            let (mut count, mut shade) = (0, 0);
            for &change in &lane[..LANES] {
                if change != 0 {
                    count += change;
                    shade = shade_of(count);
                }
                shades.push(shade);
            }
        }
        elements += &runs(colour, &shades, LANES, along == 1);
    }
    elements
}

/// Each dot fills its square of a grid.
pub(super) fn dots(colour: &str, size: f64, places: impl Iterator<Item = [f64; 2]>) -> String {
    let lanes = (SIDE / size) as usize;
    let mut shades = vec![0; lanes * lanes];
    for [x, y] in places {
        shades[lane_of(y, lanes) * lanes + lane_of(x, lanes)] = SHADES as u8;
    }
    runs(colour, &shades, lanes, false)
}

fn lane_of(place: f64, lanes: usize) -> usize {
    ((place / SIDE * lanes as f64) as usize).min(lanes - 1)
}

/// A square grid of shades, with a rectangle for each run of one shade in a lane.
fn runs(colour: &str, shades: &[u8], lanes: usize, is_upright: bool) -> String {
    let scale = SIDE / lanes as f64;
    let turn = if is_upright { " matrix(0 1 1 0 0 0)" } else { "" };
    let mut elements =
        format!(r#"<g fill="{colour}" shape-rendering="crispEdges" transform="scale({scale}){turn}">"#);
    for (group, shades) in shades.chunks(LANES_PER_PATH * lanes).enumerate() {
        let mut paths = vec![String::new(); SHADES + 1];
        for (lane, shades) in (group * LANES_PER_PATH..).zip(shades.chunks(lanes)) {
            let mut start = 0;
            for run in shades.chunk_by(u8::eq) {
                if run[0] > 0 {
                    _ = write!(paths[usize::from(run[0])], "M{start} {lane}h{}v1H{start}z", run.len());
                }
                start += run.len();
            }
        }
        for (shade, path) in paths.iter().enumerate().filter(|(_, path)| !path.is_empty()) {
            _ = write!(elements, r#"<path fill-opacity="{}" d="{path}"/>"#, shade as f64 / SHADES as f64);
        }
    }
    elements + "</g>"
}
