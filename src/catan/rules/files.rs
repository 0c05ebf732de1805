//! The contest's input and answer files, and its score.

use std::str::FromStr;

use crate::catan::{
    Action, MAX_CELLS, MAX_COST, MAX_PLAN_BYTES, MAX_STEPS, MAX_VALUE, Plan, Scenario, Stock, Tile, Vertex,
    generate,
};
use crate::format::text::{self, ReadError, Tokens, push_line};
use crate::problem::{AnswerFile, Contest, Rng};

/// The files of "Legend of Catan".
#[derive(Debug, Clone, Copy, Default)]
pub struct Catan {
    pub thresholds: Option<Thresholds>,
}

/// The most steps that earn each score from 2 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thresholds([u64; 9]);

impl FromStr for Thresholds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<u64>> = Tokens::new(text).map(|word| word.parse().ok()).collect();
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
    pub fn score(&self, steps: u64) -> usize {
        1 + self.0.iter().take_while(|&&threshold| steps <= threshold).count()
    }
}

fn read_tiles(tokens: &mut Tokens, rows: usize, columns: usize) -> Result<Vec<Tile>, ReadError> {
    let mut tiles = Vec::new();
    for cell in 0..rows * columns {
        let resource = tokens.integer(
            format_args!("the resource type of cell [{}, {}]", cell / columns + 1, cell % columns + 1),
            1..=4,
        )?;
        tiles.push(Tile { resource: resource as usize - 1, value: 0 });
    }
    for (cell, tile) in tiles.iter_mut().enumerate() {
        tile.value = tokens.integer(
            format_args!("the point value of cell [{}, {}]", cell / columns + 1, cell % columns + 1),
            0..=MAX_VALUE,
        )?;
    }
    Ok(tiles)
}

fn read_cost(tokens: &mut Tokens, of: &str) -> Result<Stock, ReadError> {
    let mut read =
        |resource| tokens.integer(format_args!("the cost of {of} in resource {resource}"), 0..=MAX_COST);
    Ok([read(1)?, read(2)?, read(3)?, read(4)?])
}

/// The next action of a step, or nothing at the step's closing E.
fn read_action(tokens: &mut Tokens, step: u32) -> Result<Option<Action>, ReadError> {
    let what = format_args!("an action of step {step} (B, C, U, R or X), or E");
    let letter = tokens.word(what)?;
    let number = |tokens: &mut Tokens| {
        Ok(tokens.integer(format_args!("a number after {letter} in step {step}"), -MAX_COST..=MAX_COST)?
            as i32)
    };
    let vertex = |tokens: &mut Tokens| Ok(Vertex { row: number(tokens)?, column: number(tokens)? });
    Ok(Some(match letter {
        "E" | "e" => return Ok(None),
        "B" | "b" => Action::Settle(vertex(tokens)?),
        "C" | "c" => Action::City(vertex(tokens)?),
        "U" | "u" => Action::Upgrade(vertex(tokens)?),
        "R" | "r" => Action::Road(vertex(tokens)?, vertex(tokens)?),
        "X" | "x" => Action::Exchange { give: number(tokens)?, take: number(tokens)?, times: 1 },
        _ => return Err(tokens.unexpected(what, letter)),
    }))
}

fn write_scenario(scenario: &Scenario) -> Vec<u8> {
    let mut out = Vec::new();
    push_line(&mut out, [scenario.map().high.row, scenario.map().high.column]);
    scenario
        .tiles
        .chunks(scenario.columns)
        .for_each(|row| push_line(&mut out, row.iter().map(|tile| tile.resource + 1)));
    scenario
        .tiles
        .chunks(scenario.columns)
        .for_each(|row| push_line(&mut out, row.iter().map(|tile| tile.value)));
    let (rate, step_count) = ([scenario.rate], [scenario.rolls.len() as i64]);
    let lines: [&[i64]; 6] = [
        &scenario.settlement_cost,
        &scenario.upgrade_cost,
        &scenario.road_cost,
        &rate,
        &step_count,
        &scenario.rolls,
    ];
    lines.into_iter().for_each(|line| push_line(&mut out, line.iter().copied()));
    out
}

impl Contest for Catan {
    type Case = Scenario;

    const ACCEPTED: &'static str = "Right.\n";
    const FAMILIES: &'static [&'static str] = &generate::FAMILIES;

    fn read_input(&self, text: &str) -> Result<Vec<Scenario>, ReadError> {
        let tokens = &mut Tokens::new(text);
        let rows = tokens.integer("the number of rows", 1..=MAX_CELLS as i64)? as usize;
        let columns = tokens.integer("the number of columns", 1..=MAX_CELLS as i64)? as usize;
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(
                tokens.error(format!("a {rows} × {columns} map is past the limit of {MAX_CELLS} cells"))
            );
        }
        let mut scenario = Scenario {
            columns,
            tiles: read_tiles(tokens, rows, columns)?,
            settlement_cost: read_cost(tokens, "a settlement")?,
            upgrade_cost: read_cost(tokens, "an upgrade")?,
            road_cost: read_cost(tokens, "a road")?,
            rate: tokens.integer("the exchange rate K", 1..=MAX_VALUE)?,
            rolls: Vec::new(),
        };
        let step_count = tokens.integer("the number of rolls G", 0..=MAX_STEPS as i64)?;
        for step in 1..=step_count {
            scenario.rolls.push(tokens.integer(format_args!("roll {step} of {step_count}"), 0..=MAX_VALUE)?);
        }
        tokens
            .finish(format_args!("the {} that G announces", text::counted(scenario.rolls.len(), "roll")))?;
        Ok(vec![scenario])
    }

    fn read_answers(&self, text: &str, _: usize) -> Result<AnswerFile<Plan>, ReadError> {
        let mut tokens = Tokens::new(text);
        let steps = tokens.integer("the number of steps", 0..=MAX_STEPS as i64)? as u32;
        let mut actions = Vec::new();
        for step in 0..=steps {
            while let Some(action) = read_action(&mut tokens, step)? {
                actions.push((step, action));
            }
        }
        tokens.finish(format_args!("the E of step {steps}"))?;
        Ok(AnswerFile::single(Plan { steps, actions }))
    }

    fn write_answers(&self, _: Option<&str>, answers: &[(usize, &Plan)]) -> Vec<u8> {
        answers.first().map(|(_, plan)| plan.text()).unwrap_or_default()
    }

    fn form_fault(&self, bytes: &[u8], _: &Scenario) -> Option<String> {
        if bytes.len() as u64 > MAX_PLAN_BYTES {
            return Some(format!("it has {} bytes, and the limit is {MAX_PLAN_BYTES}", bytes.len()));
        }
        let stray = bytes.iter().find(|&&byte| byte.is_ascii_lowercase() || byte == b'+');
        text::first_unplain_byte(bytes).or(stray.map(|&byte| {
            format!("it has a {:?}; actions are capitals and numbers have no sign", char::from(byte))
        }))
    }

    fn score(&self, _: &Scenario, steps: u64) -> Option<String> {
        self.thresholds.map(|thresholds| format!("score {} of 10", thresholds.score(steps)))
    }

    fn explain(&self, plan: &Plan) -> Vec<String> {
        plan.builds().into_iter().map(|(step, build)| format!("step {step}: {build}")).collect()
    }

    fn generate(&self, family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<u8>, String> {
        generate::scenario(family, size, rng).map(|scenario| write_scenario(&scenario))
    }
}
