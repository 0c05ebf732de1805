//! Times the library's `solve_all` on a file: `timing PROBLEM INPUT SECONDS`. `scripts/bench` runs it.

use std::error::Error;
use std::time::{Duration, Instant};

use gapless::{Best, Contest, Settings, Solvable};

fn time(contest: impl Contest<Case: Solvable>, text: &str, limit: Duration) -> Result<(), Box<dyn Error>> {
    let cases = contest.read_input(text)?;
    let settings = Settings::builder().time_limit(limit).build()?;
    let started = Instant::now();
    let results = gapless::solve_all(cases.into_iter().map(Best::new), settings, |_| {}).cases;
    let closed = results.iter().filter(|best| best.status().is_closed()).count();
    println!("{closed} of {} closed in {:.3} s", results.len(), started.elapsed().as_secs_f64());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or(default.into());
    let text = std::fs::read_to_string(argument(2, "inputs/tetris-example.in"))?;
    let limit = Duration::try_from_secs_f64(argument(3, "60").parse()?)?;
    match argument(1, "tetris").as_str() {
        "tetris" => time(gapless::tetris::Tetris::default(), &text, limit),
        "line" => time(gapless::line::Line, &text, limit),
        "catan" => time(gapless::catan::Catan::default(), &text, limit),
        other => Err(format!("there is no problem {other:?}").into()),
    }
}
