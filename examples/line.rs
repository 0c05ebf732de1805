//! Reads an input in the contest's form, starts from a known line, and reports each improvement.

use gapless::line::{Line, Polyline};
use gapless::run::Event;
use gapless::{Best, Contest, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dots = Line.read_input("4\n2 1\n3 3\n4 4\n5 2\n")?.remove(0);
    let mut start = Best::new(dots);
    let segments =
        start.offer(Polyline { vertices: vec![[2, 0], [2, 3], [5, 3], [5, 2], [4, 2], [4, 4]] })?;
    println!("starting from {segments} segments");

    let outcome = gapless::solve_all([start], Settings::default(), |event| {
        if let Event::Improved { best, .. } = event {
            println!("now {:?} segments, and {}", best.objective(), best.bound().claim);
        }
    });
    assert_eq!(outcome.cases[0].objective(), Some(5));
    Ok(())
}
