//! Draws the map and a plan on it, with roads and buildings labelled by step.

use serde_json::json;

use super::rules::check::replay;
use super::rules::grid::Region;
use super::{Action, Plan, Scenario, Stock, Vertex};
use crate::picture::{self, Draw, FAULT_COLOUR, Figure, INK, Panel, escape};
use crate::problem::Place;

const COLOURS: [&str; 4] = ["#a6dba0", "#f4b183", "#fff2a8", "#b4c7e7"];
/// A map up to this many cells a side is drawn whole. Of a larger one, the plan and this margin are.
const MAX_WHOLE_SIDE: i32 = 12;
const MARGIN: i32 = 2;
/// Without a plan, this many cells a side are drawn.
const MAX_BARE_SIDE: i32 = 100;
/// Past this many cells, point values would be too small to read.
const MAX_LABELLED_CELLS: usize = 4000;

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
    match used.is_empty() || map.high.row.max(map.high.column) <= MAX_WHOLE_SIDE {
        true => Region::around([map.low]).widened(MAX_BARE_SIDE, map),
        false => Region::around(used).widened(MARGIN, map),
    }
}

fn text(x: f64, y: f64, size: f64, colour: &str, number: i64) -> String {
    // A long number shrinks to the width of three digits.
    let size = size * (3.0 / number.to_string().len() as f64).min(1.0);
    format!(
        r#"<text x="{x}" y="{:.3}" font-size="{size:.3}" text-anchor="middle" fill="{colour}">{number}</text>"#,
        y + 0.36 * size
    )
}

fn cells(scenario: &Scenario, shown: Region) -> String {
    let (mut paths, mut values) = (COLOURS.map(|_| String::new()), String::new());
    for Vertex { row, column } in
        shown.vertices().filter(|corner| corner.row < shown.high.row && corner.column < shown.high.column)
    {
        let tile = scenario.tiles[row as usize * scenario.columns + column as usize];
        paths[tile.resource] += &format!("M{column} {row}h1v1h-1z");
        if shown.size() <= MAX_LABELLED_CELLS {
            values += &text(f64::from(column) + 0.5, f64::from(row) + 0.5, 0.3, "#556", tile.value);
        }
    }
    let fills = COLOURS.iter().zip(paths).map(|(colour, path)| {
        format!(r#"<path fill="{colour}" stroke="white" stroke-width="0.03" d="{path}"/>"#)
    });
    fills.chain([values, rulers(shown)]).collect()
}

/// The numbers of the rows and columns of vertices, along the left and the top.
fn rulers(Region { low, high }: Region) -> String {
    let every = ((high.row - low.row).max(high.column - low.column) as usize).div_ceil(60);
    let rows = (low.row..=high.row)
        .step_by(every)
        .map(|row| text(f64::from(low.column) - 0.5, row.into(), 0.22, "#889", row.into()));
    rows.chain(
        (low.column..=high.column)
            .step_by(every)
            .map(|column| text(column.into(), f64::from(low.row) - 0.45, 0.22, "#889", column.into())),
    )
    .collect()
}

/// A road is a bar, a settlement a disc, and a city adds a square beside it.
fn mark(step: u32, action: Action) -> String {
    let place = |vertex: Vertex| (f64::from(vertex.column), f64::from(vertex.row));
    let disc = |(x, y)| {
        format!(
            r#"<circle cx="{x}" cy="{y}" r="0.21" fill="white" stroke="{INK}" stroke-width="0.05"/>{}"#,
            text(x, y, 0.18, INK, step.into())
        )
    };
    let square = |(x, y): (f64, f64)| {
        format!(
            r#"<rect x="{:.2}" y="{:.2}" width="0.36" height="0.26" fill="{INK}"/>{}"#,
            x + 0.06,
            y - 0.4,
            text(x + 0.24, y - 0.27, 0.17, "white", step.into())
        )
    };
    let shapes = match action {
        Action::Settle(site) => disc(place(site)),
        Action::Upgrade(site) => square(place(site)),
        Action::City(site) => disc(place(site)) + &square(place(site)),
        Action::Road(from, to) => {
            let ((x0, y0), (x1, y1)) = (place(from), place(to));
            let (x, y) = (x0.midpoint(x1), y0.midpoint(y1));
            let label = format!(
                r##"<rect x="{:.2}" y="{:.2}" width="0.3" height="0.18" rx="0.05" fill="#7a4a21"/>{}"##,
                x - 0.15,
                y - 0.09,
                text(x, y, 0.14, "white", step.into())
            );
            format!(
                r##"<path d="M{x0} {y0}L{x1} {y1}" stroke="#7a4a21" stroke-width="0.1" stroke-linecap="round"/>{label}"##
            )
        }
        Action::Exchange { .. } => return String::new(),
    };
    format!(r#"<g data-step="{step}">{shapes}</g>"#)
}

impl Draw for Scenario {
    fn figure(&self, plan: Option<&Plan>, fault: Option<Place>) -> Figure {
        let actions = plan.map_or(&[][..], |plan| &plan.actions);
        let shown = crop(self.map(), actions);
        let mut elements = cells(self, shown);
        let (roads, buildings): (Vec<_>, Vec<_>) =
            actions.iter().partition(|(_, action)| matches!(action, Action::Road(..)));
        elements.extend(roads.into_iter().chain(buildings).map(|&(step, action)| mark(step, action)));
        if let Some(Place::Move(index)) = fault {
            // An exchange has no place of its own, so the build that it is for is marked.
            let places = actions[index..]
                .iter()
                .map(|&(_, action)| vertices_of(action))
                .find(|vertices| !vertices.is_empty());
            for Vertex { row, column } in places.into_iter().flatten().map(|vertex| shown.nearest(vertex)) {
                elements += &format!(
                    r#"<circle class="fault" cx="{column}" cy="{row}" r="0.4" fill="none" stroke="{FAULT_COLOUR}" stroke-width="0.08"/>"#
                );
            }
        }
        let [left, top, right, bottom] =
            [shown.low.column, shown.low.row, shown.high.column, shown.high.row].map(f64::from);
        let resources = (1..).zip(COLOURS).map(|(resource, colour)| (colour, format!("resource {resource}")));
        let legend = resources.chain([("#7a4a21", "road".into()), (INK, "upgrade".into())]).collect();
        Figure { view: [left - 0.8, top - 0.7, right - left + 1.4, bottom - top + 1.2], elements, legend }
    }

    fn describe(&self) -> String {
        let Vertex { row, column } = self.map().high;
        format!("{row} × {column} map, {} rolls, exchanges at {} to 1", self.rolls.len(), self.rate)
    }

    fn page_body(panels: &[Panel<Self>]) -> String {
        let [panel] = panels else { return String::new() };
        let figure = panel.figure();
        let (heading, map) =
            (picture::caption(panel) + &picture::legend(&figure.legend), figure.element(r#"role="img""#));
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
