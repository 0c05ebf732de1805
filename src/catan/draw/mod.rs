//! Draws the map and a plan on it, with roads and buildings labelled by step.

mod labels;

use rustc_hash::FxHashSet;
use serde_json::json;

use super::rules::check::replay;
use super::rules::grid::Region;
use super::{Action, Plan, Scenario, Stock, Vertex};
use crate::picture::{self, Draw, FAULT_COLOUR, Figure, INK, Panel, escape};
use crate::problem::Place;
use labels::{Labels, text};

const COLOURS: [&str; 4] = ["#a6dba0", "#f4b183", "#fff2a8", "#b4c7e7"];
/// A map up to this many cells a side is drawn whole. Of a larger one, the plan and this margin are.
const MAX_WHOLE_SIDE: i32 = 12;
const MARGIN: i32 = 2;
/// Without a plan, this many cells a side are drawn.
const MAX_SIDE_WITHOUT_PLAN: i32 = 100;
const ROAD_COLOUR: &str = "#7a4a21";
/// A label's height is one part in this many of the figure, which makes it 13 pixels in a picture of 800.
const LABELS_PER_SIDE: f64 = 60.0;
/// A point value is left out if it would have to be smaller than this part of a label.
const SMALLEST_VALUE: f64 = 0.7;

fn vertices_of(action: Action) -> Vec<Vertex> {
    match action {
        Action::Settle(site) | Action::City(site) | Action::Upgrade(site) => vec![site],
        Action::Road(from, to) => vec![from, to],
        Action::Exchange { .. } => Vec::new(),
    }
}

fn crop(map: Region, actions: &[(u32, Action)]) -> Region {
    let used: Vec<Vertex> = actions
        .iter()
        .flat_map(|&(_, action)| vertices_of(action))
        .map(|vertex| map.nearest(vertex))
        .collect();
    if used.is_empty() || map.high.row.max(map.high.column) <= MAX_WHOLE_SIDE {
        Region::around([map.low]).widened(MAX_SIDE_WITHOUT_PLAN, map)
    } else {
        Region::around(used).widened(MARGIN, map)
    }
}

/// `size` is that of a label.
fn cells(scenario: &Scenario, shown: Region, size: f64) -> String {
    let corners =
        shown.vertices().filter(|corner| corner.row < shown.high.row && corner.column < shown.high.column);
    let tile_at = |Vertex { row, column }| scenario.tiles[row as usize * scenario.columns + column as usize];
    let digits = corners.clone().map(|corner| tile_at(corner).value.max(1).ilog10() + 1).max().unwrap_or(1);
    let value_size = (1.25 / f64::from(digits)).min(0.3f64.max(SMALLEST_VALUE * size)).min(0.6);
    let (mut paths, mut values) = (COLOURS.map(|_| String::new()), String::new());
    for corner @ Vertex { row, column } in corners {
        let tile = tile_at(corner);
        paths[tile.resource] += &format!("M{column} {row}h1v1h-1z");
        if value_size >= SMALLEST_VALUE * size {
            values += &text([f64::from(column) + 0.5, f64::from(row) + 0.5], value_size, "#556", tile.value);
        }
    }
    let fills = COLOURS.iter().zip(paths).map(|(colour, path)| {
        format!(r#"<path fill="{colour}" stroke="white" stroke-width="0.03" d="{path}"/>"#)
    });
    fills.chain([values, rulers(shown, size)]).collect()
}

/// The numbers of the rows and columns of vertices, along the left and the top.
fn rulers(Region { low, high }: Region, size: f64) -> String {
    let every = (3.5 * size).ceil() as usize;
    let (left, top) = (f64::from(low.column) - 2.0 * size, f64::from(low.row) - 1.6 * size);
    let number = |place, number: i32| text(place, 0.9 * size, "#667", number.into());
    let rows = (low.row..=high.row).step_by(every).map(|row| number([left, row.into()], row));
    let columns =
        (low.column..=high.column).step_by(every).map(|column| number([column.into(), top], column));
    rows.chain(columns).collect()
}

/// Roads are bars, a settlement is a disc, and an upgrade a square in it. Each has its step on a label nearby,
/// but for the roads of a step that also has a settlement.
fn marks(actions: &[(u32, Action)], view: [f64; 4], size: f64) -> String {
    let place = |vertex: Vertex| [f64::from(vertex.column), f64::from(vertex.row)];
    let is_road = |action: &Action| matches!(action, Action::Road(..));
    let (roads, buildings): (Vec<_>, Vec<_>) = actions.iter().partition(|(_, action)| is_road(action));
    let mut labels = Labels::new(view, size);
    for &(_, action) in buildings.iter().chain(&roads).copied() {
        if let Some((&from, &to)) = vertices_of(action).first().zip(vertices_of(action).last()) {
            labels.keep_clear(place(from), place(to), if is_road(&action) { 0.2 } else { 0.7 });
        }
    }
    let is_settling = |(_, action): &&(u32, Action)| matches!(action, Action::Settle(_) | Action::City(_));
    let mut labelled_roads = FxHashSet::from_iter(actions.iter().filter(is_settling).map(|&(step, _)| step));

    let mut elements = String::new();
    for &(step, action) in roads.into_iter().chain(buildings) {
        let mut shapes = String::new();
        if let Action::Road(from, to) = action {
            let ([x0, y0], [x1, y1]) = (place(from), place(to));
            shapes += &format!(
                r#"<path d="M{x0} {y0}L{x1} {y1}" stroke="{ROAD_COLOUR}" stroke-width="{:.3}" stroke-linecap="round"/>"#,
                0.45 * size
            );
            if labelled_roads.insert(step) {
                shapes += &labels.place([x0.midpoint(x1), y0.midpoint(y1)], step, ROAD_COLOUR, "white");
            }
        }
        if let Action::Settle(site) | Action::City(site) = action {
            let [x, y] = place(site);
            shapes += &labels.place([x, y], step, "white", INK);
            shapes += &format!(
                r#"<circle cx="{x}" cy="{y}" r="{:.3}" fill="white" stroke="{INK}" stroke-width="{:.3}"/>"#,
                0.6 * size,
                0.15 * size
            );
        }
        if let Action::Upgrade(site) | Action::City(site) = action {
            let [x, y] = place(site).map(|centre| centre - 0.3 * size);
            shapes += &labels.place(place(site), step, INK, "white");
            shapes += &format!(
                r#"<rect x="{x:.3}" y="{y:.3}" width="{0:.3}" height="{0:.3}" fill="{INK}"/>"#,
                0.6 * size
            );
        }
        if !shapes.is_empty() {
            elements += &format!(r#"<g data-step="{step}">{shapes}</g>"#);
        }
    }
    elements
}

impl Draw for Scenario {
    fn figure(&self, plan: Option<&Plan>, fault: Option<Place>) -> Figure {
        let actions = plan.map_or(&[][..], |plan| &plan.actions);
        let shown = crop(self.map(), actions);
        let [left, top, right, bottom] =
            [shown.low.column, shown.low.row, shown.high.column, shown.high.row].map(f64::from);
        let size = (right - left).max(bottom - top).max(8.0) / LABELS_PER_SIDE * 1.1;
        let view =
            [left - 3.6 * size, top - 2.6 * size, right - left + 6.0 * size, bottom - top + 5.0 * size];
        let mut elements = cells(self, shown, size);
        let below_rulers =
            [view[0] + 2.6 * size, view[1] + 1.6 * size, view[2] - 2.6 * size, view[3] - 1.6 * size];
        let is_shown = |&(_, action): &(u32, Action)| {
            vertices_of(action).into_iter().all(|vertex| shown.contains(vertex))
        };
        elements += &marks(&Vec::from_iter(actions.iter().copied().filter(is_shown)), below_rulers, size);
        if let Some(Place::Move(index)) = fault {
            // An exchange has no place of its own, so the build that it is for is marked.
            let places = actions[index..]
                .iter()
                .map(|&(_, action)| vertices_of(action))
                .find(|vertices| !vertices.is_empty());
            for Vertex { row, column } in places.into_iter().flatten().map(|vertex| shown.nearest(vertex)) {
                elements += &format!(
                    r#"<circle class="fault" cx="{column}" cy="{row}" r="{:.3}" fill="none" stroke="{FAULT_COLOUR}" stroke-width="{:.3}"/>"#,
                    1.6 * size,
                    0.35 * size
                );
            }
        }
        let resources = (1..).zip(COLOURS).map(|(resource, colour)| (colour, format!("resource {resource}")));
        let legend = resources
            .chain([
                (ROAD_COLOUR, "road".into()),
                ("white", "settled at step".into()),
                (INK, "upgraded at step".into()),
            ])
            .collect();
        Figure { view, elements, legend }
    }

    fn describe(&self) -> String {
        let Vertex { row, column } = self.map().high;
        format!("{row} × {column} map, {} rolls, exchanges at {} to 1", self.rolls.len(), self.rate)
    }

    fn page_body(panels: &[Panel<Self>]) -> String {
        let [panel] = panels else { return String::new() };
        let figure = panel.figure();
        let (heading, map) = (
            picture::caption(panel) + &picture::legend(panel, &figure.legend),
            figure.element(r#"role="img""#),
        );
        let Some(plan) = panel.drawn_answer() else {
            return format!("{heading}<main class=\"lone\">{map}</main>\n");
        };
        let mut history: Vec<(u32, usize, Stock)> = Vec::new();
        // An invalid plan is followed up to its fault.
        let verdict = replay(panel.case, plan, |game| {
            history.pop_if(|&mut (step, ..)| step == game.step);
            history.push((game.step, game.points, game.stock));
        });
        let rolls = &panel.case.rolls[..panel.case.rolls.len().min(plan.steps as usize)];
        let data = json!({ "history": history, "isValid": verdict.is_ok(), "rolls": rolls.iter().map(i64::to_string).collect::<Vec<_>>() });
        let builds: String = plan
            .builds()
            .iter()
            .map(|(step, build)| format!("<li data-step=\"{step}\">step {step}: {}</li>", escape(build)))
            .collect();
        format!(
            "{heading}{}<main class=\"lone beside\">{map}<div>{}<ul>{builds}</ul></div></main>\n<script>\nconst data = {data};\n{}</script>\n",
            r#"<p class="controls"><button id="back">Previous build</button><button id="forward">Next build</button><input type="range" id="step" min="0" aria-label="Step"><output id="status"></output></p>"#,
            r#"<table><tr><th>Resource<th>1<th>2<th>3<th>4<tr id="stock"><th>Stock<td><td><td><td></table>"#,
            include_str!("page.js"),
        )
    }
}
