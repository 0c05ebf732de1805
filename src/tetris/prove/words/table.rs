//! What the boundary words prove, up to the contest's sizes. `scripts/words-table` works `table.txt` out again.
//!
//! A line has a perimeter, and the most pieces that it holds if the others among them cost 0, 2, 4 and so on.

use std::sync::LazyLock;

use crate::tetris::Pieces;
use crate::tetris::verify::words::cost_of_others;

const TEXT: &str = include_str!("table.txt");
static TABLE: LazyLock<Vec<Vec<i32>>> = LazyLock::new(|| rows(TEXT).collect());

pub(super) fn rows(text: &str) -> impl Iterator<Item = Vec<i32>> {
    let number = |word: &str| word.parse().expect("the file holds only numbers");
    text.lines().map(move |line| line.split(' ').map(number).collect())
}

fn entry(row: &[i32], cost_of_others: u32) -> Option<u32> {
    row.get(1 + cost_of_others as usize / 2).map(|&most| most as u32)
}

pub(super) fn most_pieces(perimeter: u64, cost_of_others: u32) -> Option<u32> {
    entry(TABLE.iter().find(|row| row[0] as u64 == perimeter)?, cost_of_others)
}

/// The greatest perimeter in the table that is too small for the pieces.
pub(super) fn greatest_ruled_out(pieces: &Pieces) -> Option<u64> {
    let cost = cost_of_others(pieces);
    let is_too_small = |row: &&Vec<i32>| entry(row, cost).is_some_and(|most| pieces.total() > most);
    TABLE.iter().rfind(is_too_small).map(|row| row[0] as u64)
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use rustc_hash::FxHashMap;

    use super::super::{Descent, PARAMS, Tuned};
    use super::*;
    use crate::tetris::rules::frame::Frame;
    use crate::tetris::verify::words::Room;
    use crate::threads::{cores, for_each, lock};

    /// The last holds 300 of a skew alone.
    const SEMIPERIMETERS: std::ops::RangeInclusive<i32> = 12..=78;
    const LAST_CHEAP_ROW: i32 = 30;

    /// What area and lattice allow. Each piece that is not on the lattice costs 4 or more.
    fn by_counting(Frame { width, height, .. }: Frame, cost: u32) -> i64 {
        (width * height / 4).min(width / 2 * (height / 2) + cost as i32 / 4).into()
    }

    /// The least room that the laps find, if need be. They stop once it is `enough` or they gain no more.
    fn descend(frame: Frame, tuned: &Tuned, cost: u32, enough: i64) -> Room {
        let mut descent = Descent::new(frame, tuned);
        loop {
            let room = descent.lap(&mut |_| false).expect("the tuned weights fit in 16 bits");
            let most = room.most_pieces(cost);
            if most <= enough || !descent.may_rule_out(most.min(by_counting(frame, cost)), cost) {
                return room;
            }
        }
    }

    fn proved_row(semiperimeter: i32) -> Vec<i32> {
        let frames = (2..=semiperimeter).rev().flat_map(|sides| {
            (1..=sides / 2).rev().map(move |height| Frame {
                width: sides - height,
                height,
                extra_runs: semiperimeter - sides,
            })
        });
        let mut known: FxHashMap<_, Room> = FxHashMap::default();
        let mut row = vec![2 * semiperimeter];
        for cost in (0..(PARAMS.most_cost_per_side * f64::from(semiperimeter)) as u32).step_by(2) {
            let mut most = 0;
            for frame in frames.clone() {
                if by_counting(frame, cost) <= most {
                    continue;
                }
                let tuned = Tuned::nearest(frame, cost);
                let key = (frame, tuned.sides, tuned.cost);
                if known.get(&key).is_none_or(|room| room.most_pieces(cost) > most) {
                    known.insert(key, descend(frame, tuned, cost, most));
                }
                most = most.max(known[&key].most_pieces(cost).min(by_counting(frame, cost)));
            }
            row.push(most as i32);
        }
        row
    }

    /// This notices a change of the weights or of the laps that the table has not followed.
    #[test]
    fn the_two_squarest_frames_of_each_row_hold_no_more_than_it_says() {
        for semiperimeter in SEMIPERIMETERS {
            let most = i64::from(most_pieces(2 * semiperimeter as u64, 0).unwrap());
            let capacity = |height| {
                let frame = Frame { width: semiperimeter - height, height, extra_runs: 0 };
                descend(frame, Tuned::nearest(frame, 0), 0, most).most_pieces(0).min(by_counting(frame, 0))
            };
            let greater = capacity(semiperimeter / 2).max(capacity(semiperimeter / 2 - 1));
            assert!((most - 1..=most).contains(&greater), "{semiperimeter}: {greater} and {most}");
        }
    }

    /// With `UPDATE_WORDS_TABLE`, it proves every row and writes them.
    #[test]
    fn the_cheap_rows_are_what_the_laps_prove() {
        let is_updating = std::env::var_os("UPDATE_WORDS_TABLE").is_some();
        let wanted =
            Vec::from_iter(SEMIPERIMETERS.rev().filter(|&half| is_updating || half <= LAST_CHEAP_ROW));
        let proved = Mutex::new(Vec::new());
        for_each(cores(), &wanted, |&semiperimeter| {
            let row = proved_row(semiperimeter);
            lock(&proved).push(row);
        });
        let mut proved = proved.into_inner().unwrap();
        proved.sort();
        if is_updating {
            let line = |row: &Vec<i32>| Vec::from_iter(row.iter().map(i32::to_string)).join(" ") + "\n";
            std::fs::write(file!().replace(".rs", ".txt"), String::from_iter(proved.iter().map(line)))
                .unwrap();
        } else {
            assert_eq!(proved, TABLE[..wanted.len()]);
            assert_eq!(TABLE.len(), SEMIPERIMETERS.count());
        }
    }
}
