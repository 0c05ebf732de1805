//! One step of annealing: takes the pieces out of a random band, and tiles it again.

use std::cell::RefCell;

use rand::RngExt;

use super::band::Band;
use super::board::Board;
use super::dp::Tiler;
use super::sites::{Placement, Prices, Sites};
use super::view::View;
use crate::generate::Rng;
use crate::tetris::Piece;

const STATES_PER_WORK: u64 = 52;
const SITES_PER_WORK: u64 = 3;

#[derive(Debug, Default)]
struct Buffers {
    band: Band,
    sites: Sites,
    tiler: Tiler,
}

thread_local! {
    /// Nothing in these lasts from one step to the next, so all the cases of a thread share them.
    static BUFFERS: RefCell<Buffers> = RefCell::default();
}

/// Returns the work that it took. There is no test of acceptance, as the noise is in the costs.
pub(super) fn retile(board: &mut Board, prices: &Prices, temperature: i32, rng: &mut Rng) -> u64 {
    BUFFERS.with_borrow_mut(|Buffers { band, sites, tiler }| {
        let view = View::new(board, rng.random_range(0..4));
        band.choose(&view, rng);
        sites.price(&view, band, (prices, board.counts()), temperature, rng);
        let (tiling, state_count) = tiler.tile(sites, prices);
        let work = 1 + state_count / STATES_PER_WORK + band.sites.len() as u64 / SITES_PER_WORK;
        let Some(tiling) = tiling else { return work };

        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for &&Placement { site, form, .. } in &tiling {
            if view.part(band.sites[site]) != form.first_part {
                let (x, y) = view.on_board(band.sites[site]);
                let (right, down) = form.orientation.cells()[form.first_part.index() % 4];
                added.push(Piece { orientation: form.orientation, corner: (x - right, y - down) });
            }
        }
        // The tiling lists its sites from the last to the first.
        let mut new_starts = tiling.iter().rev().peekable();
        for (number, &cell) in band.sites.iter().enumerate() {
            let new_part = new_starts
                .next_if(|placement| placement.site == number)
                .map(|placement| placement.form.first_part);
            if view.form_at(cell).is_some_and(|form| Some(form.first_part) != new_part) {
                removed.push(board.piece_at(view.on_board(cell)));
            }
        }
        removed.into_iter().for_each(|piece| board.remove(piece));
        added.into_iter().for_each(|piece| board.place(piece));
        work
    })
}
