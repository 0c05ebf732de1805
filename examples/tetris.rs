//! Packs five tetrominoes, and prints the packing with the reason that none is better.

use gapless::tetris::Pieces;
use gapless::{Settings, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Two L, one S, one T and one O, counted in the order I, L, J, Z, S, T, O.
    let pieces = Pieces::new([0, 2, 0, 0, 1, 1, 1])?;
    let best = gapless::solve(pieces, Settings::default());

    let packing = best.answer().ok_or("every case has a packing")?;
    for row in packing.answer().rows() {
        println!("{row:?}");
    }
    println!("perimeter {}, {}: {}", packing.objective(), best.status(), best.bound().reason);
    assert_eq!((best.status(), best.objective()), (Status::Optimal, Some(20)));
    Ok(())
}
