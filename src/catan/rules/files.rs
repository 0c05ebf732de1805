//! The contest's input and answer files, and its score.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::catan::{Action, Costs, Plan, Scenario, Stock, Tile, Vertex};
use crate::catan::{MAX_CELLS, MAX_COST, MAX_PLAN_BYTES, MAX_STEPS, MAX_VALUE};
use crate::format::headings::{Names, is_title};
use crate::format::text::{self, counted, push_line};
use crate::format::{AnswerFile, Contest, ReadError, Records, Words, plain_text, whole_number};
use crate::problem::Violation;

/// What a label may call each part of an input, in groups whose parts could pass for each other.
const SIDES: Names = &[&["n", "rows", "height"], &["m", "columns", "cols", "width"]];
const GRIDS: Names = &[&["types", "type", "resource", "resources"], &["values", "value", "point", "points"]];
const COSTS: Names = &[
    &["settlement", "settlements", "village"],
    &["upgrade", "upgrades", "city", "cities"],
    &["road", "roads"],
];
const COUNTS: Names = &[&["K", "rate", "exchange"], &["G", "rolls"]];

/// The files of "Legend of Catan".
#[derive(Debug, Clone, Copy, Default)]
pub struct Catan {
    /// The scale of points. Without one a plan has no score.
    pub thresholds: Option<Thresholds>,
}

/// The most steps that earn each score from 2 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thresholds([u64; 9]);

impl FromStr for Thresholds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<u64>> = Words::new(&plain_text(text)).map(|word| word.parse().ok()).collect();
        let numbers: [u64; 9] = numbers
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or("expected nine numbers of steps, m2 to m10")?;
        numbers
            .iter()
            .rev()
            .is_sorted()
            .then_some(Self(numbers))
            .ok_or("the thresholds may not rise from m2 to m10")
    }
}

impl Thresholds {
    /// The points, from 1 to 10, for a plan of this length.
    pub fn score(&self, steps: u64) -> usize {
        1 + self.0.iter().take_while(|&&threshold| steps <= threshold).count()
    }
}

/// The text of an input file.
impl FromStr for Scenario {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let plain = plain_text(text);
        let records = &mut Records::below_title(text, &plain);
        records.headings.check_columns(SIDES)?;
        records.record("the size of the map", 2)?;
        let rows = records.integer("the number of rows", 1..=MAX_CELLS as i64)? as usize;
        let columns = records.integer("the number of columns", 1..=MAX_CELLS as i64)? as usize;
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(
                records.error(format!("a {rows} × {columns} map is past the limit of {MAX_CELLS} cells"))
            );
        }
        records.labelled(GRIDS, 0)?;
        let resources = read_grid(records, "resource type", [rows, columns], 1..=4)?;
        records.labelled(GRIDS, 1)?;
        let values = read_grid(records, "point value", [rows, columns], 0..=MAX_VALUE)?;
        let tile = |(resource, value): (i64, i64)| Tile { resource: resource as usize - 1, value };
        let tiles = resources.into_iter().zip(values).map(tile).collect();
        let settlement = read_cost(records, 0, "a settlement")?;
        let upgrade = read_cost(records, 1, "an upgrade")?;
        let road = read_cost(records, 2, "a road")?;
        records.labelled(COUNTS, 0)?;
        let rate = records.lone_integer("the exchange rate K", 1..=MAX_VALUE)?;
        let costs = Costs { settlement, upgrade, road, rate };
        let rolls = read_rolls(records)?;
        Self::new(columns, tiles, costs, rolls).map_err(|error| records.error(error.to_string()))
    }
}

fn read_grid(
    records: &mut Records,
    what: &str,
    [rows, columns]: [usize; 2],
    range: RangeInclusive<i64>,
) -> Result<Vec<i64>, ReadError> {
    let mut cells = Vec::new();
    for row in 1..=rows {
        records.record(format_args!("row {row} of the {what}s"), columns)?;
        for column in 1..=columns {
            cells.push(records.integer(format_args!("the {what} of cell [{row}, {column}]"), range.clone())?);
        }
    }
    Ok(cells)
}

fn read_cost(records: &mut Records, place: usize, of: &str) -> Result<Stock, ReadError> {
    records.labelled(COSTS, place)?;
    records.record(format_args!("the cost of {of}"), 4)?;
    let mut read =
        |resource| records.integer(format_args!("the cost of {of} in resource {resource}"), 0..=MAX_COST);
    Ok([read(1)?, read(2)?, read(3)?, read(4)?])
}

/// They come last and are counted, so they may wrap freely.
fn read_rolls(records: &mut Records) -> Result<Vec<i64>, ReadError> {
    records.labelled(COUNTS, 1)?;
    let count = records.lone_integer("the number of rolls G", 0..=MAX_STEPS as i64)?;
    records.skip_headers();
    let mut rolls = Vec::new();
    for step in 1..=count {
        rolls.push(records.integer(format_args!("roll {step} of {count}"), 0..=MAX_VALUE)?);
    }
    records.finish(format_args!("the {} that G announces", counted(rolls.len(), "roll")))?;
    Ok(rolls)
}

/// The number of steps, and the words after it.
fn open_plan(plain: &str) -> Result<(u32, Words<'_>), ReadError> {
    let mut words = Words::new(plain);
    // A plan on one line has words too, but starts with its number of steps.
    words.skip_lines(|line| is_title(line) && Words::new(line).next().and_then(whole_number).is_none());
    Ok((words.integer("the number of steps", 0..=MAX_STEPS as i64)? as u32, words))
}

/// The next action of a step, or nothing at the step's closing E.
fn read_action(words: &mut Words, step: u32) -> Result<Option<Action>, ReadError> {
    let what = format_args!("an action of step {step} (B, C, U, R or X), or E");
    let letter = words.word(what)?;
    let number = |words: &mut Words| {
        Ok(words.integer(format_args!("a number after {letter} in step {step}"), -MAX_COST..=MAX_COST)?
            as i32)
    };
    let vertex = |words: &mut Words| Ok(Vertex { row: number(words)?, column: number(words)? });
    Ok(Some(match letter {
        "E" | "e" => return Ok(None),
        "B" | "b" => Action::Settle(vertex(words)?),
        "C" | "c" => Action::City(vertex(words)?),
        "U" | "u" => Action::Upgrade(vertex(words)?),
        "R" | "r" => Action::Road(vertex(words)?, vertex(words)?),
        "X" | "x" => Action::Exchange { give: number(words)?, take: number(words)?, times: 1 },
        _ => return Err(words.unexpected(what, letter)),
    }))
}

impl Contest for Catan {
    type Case = Scenario;

    const ACCEPTED: &'static str = "Right.\n";

    fn read_input(&self, text: &str) -> Result<Vec<Scenario>, ReadError> {
        Ok(vec![text.parse()?])
    }

    fn write_input(&self, cases: &[Scenario]) -> Vec<u8> {
        let mut out = Vec::new();
        let Some(scenario) = cases.first() else { return out };
        let corner = scenario.map().high;
        push_line(&mut out, [corner.row, corner.column]);
        for row in scenario.tiles.chunks(scenario.columns) {
            push_line(&mut out, row.iter().map(|tile| tile.resource + 1));
        }
        for row in scenario.tiles.chunks(scenario.columns) {
            push_line(&mut out, row.iter().map(|tile| tile.value));
        }
        for cost in [scenario.settlement_cost, scenario.upgrade_cost, scenario.road_cost] {
            push_line(&mut out, cost);
        }
        push_line(&mut out, [scenario.rate]);
        push_line(&mut out, [scenario.rolls.len()]);
        push_line(&mut out, scenario.rolls.iter().copied());
        out
    }

    fn read_answers(&self, text: &str) -> Result<AnswerFile<Plan>, ReadError> {
        let plain = plain_text(text);
        let (steps, mut words) = open_plan(&plain)?;
        let mut actions = Vec::new();
        for step in 0..=steps {
            while let Some(action) = read_action(&mut words, step)? {
                actions.push((step, action));
            }
        }
        words.finish(format_args!("the E of step {steps}"))?;
        Ok(AnswerFile::single(Plan { steps, actions }))
    }

    fn write_answers(&self, _: Option<&str>, answers: &[(usize, &Plan)]) -> Vec<u8> {
        answers.first().map(|(_, plan)| plan.text()).unwrap_or_default()
    }

    fn opens_like_answers(&self, text: &str) -> bool {
        let plain = plain_text(text);
        open_plan(&plain)
            .is_ok_and(|(_, mut words)| matches!(read_action(&mut words, 0), Ok(Some(Action::Settle(_)))))
    }

    /// A plan that reads well and fails cannot be told from a plan for another map.
    fn mismatch(&self, invalid: &[(&Scenario, &Plan, &Violation)]) -> Option<String> {
        invalid.first().map(|(.., violation)| format!("it answers another input: on this one, {violation}"))
    }

    fn form_fault(&self, bytes: &[u8], _: &Scenario) -> Option<String> {
        if bytes.len() as u64 > MAX_PLAN_BYTES {
            return Some(format!("it has {} bytes, and the limit is {MAX_PLAN_BYTES}", bytes.len()));
        }
        if let Some(fault) = text::first_unplain_byte(bytes) {
            return Some(fault);
        }
        let text = text::decode(bytes);
        let (_, plan) = self.read_answers(&text).ok()?.answers.pop()?;
        let line = text::first_line_unlike(&text, &text::decode(&plan.text()))?;
        Some(format!(
            "line {line} is not as the statement has it: each action has a line, and actions are capitals"
        ))
    }

    fn score(&self, _: &Scenario, steps: u64) -> Option<f64> {
        self.thresholds.map(|thresholds| thresholds.score(steps) as f64)
    }

    fn explain(&self, plan: &Plan) -> Vec<String> {
        plan.builds().into_iter().map(|(step, build)| format!("step {step}: {build}")).collect()
    }
}
