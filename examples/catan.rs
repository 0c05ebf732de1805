//! Builds a map in code, and plans it within a limit of work, so that every run gives the same plan.

use gapless::catan::{Costs, Scenario, Tile};
use gapless::{Settings, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tiles = (0..9).map(|cell| Tile { resource: cell % 4, value: cell as i64 % 3 }).collect();
    let costs = Costs { settlement: [1, 1, 1, 1], upgrade: [0, 0, 2, 3], road: [1, 1, 0, 0], rate: 4 };
    let rolls = (0..100).map(|step| step % 3).collect();
    let scenario = Scenario::new(3, tiles, costs, rolls)?;

    let settings = Settings::builder().work_limit(10_000_000).threads(1).build()?;
    let best = gapless::solve(scenario, settings);

    for (step, action) in &best.answer().ok_or("no plan was found")?.answer().actions {
        println!("step {step}: {action:?}");
    }
    println!("{}: {}", best.status(), best.bound().reason);
    assert_eq!(best.status(), Status::Optimal);
    Ok(())
}
