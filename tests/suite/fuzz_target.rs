//! Feeds the verifier arbitrary packs and arbitrary evidence. `scripts/fuzz` runs this under cargo fuzz.

use std::io::Cursor;

use gapless::bound::Claim;
use gapless::catan::Scenario;
use gapless::certificate::{Certificate, Verifiable, Writer, pack, verify};
use gapless::line::Dots;
use gapless::tetris::Pieces;

/// Each of these subproblems holds an answer. Compression would hide the numbers from the fuzzer, so they go in raw.
const TARGETS: [(&str, &str); 8] = [
    ("frame-4-4-16", "exhaustive"),
    ("frame-4-4-16", "colouring"),
    ("frame-4-4-16", "frame-dp"),
    ("frame-4-4-16", "boundary-words"),
    ("frame-4-4-16", "lrat"),
    ("tiling-4-4", "lrat-cubes"),
    ("ordered-6", "sweep"),
    ("steps-4", "branch-and-bound"),
];

fn assert_sound(case: &impl Verifiable, optimum: u64, certificates: &[Certificate]) {
    assert!(verify(case, certificates).bound().claim <= Claim::AtLeast(optimum));
}

/// The first byte chooses the target, and the last choice is a whole pack.
pub fn assert_nothing_false_is_verified(data: &[u8]) {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let certificates: Vec<Certificate> = match TARGETS.get(usize::from(choice) % (TARGETS.len() + 1)) {
        Some((subject, rule)) => {
            let mut writer = Writer::default();
            writer.encoded(bytes);
            let evidence = writer.finish(subject.parse().unwrap(), rule);
            vec![Certificate { instance: 0, claim: None, evidence: vec![evidence.into()] }]
        }
        None => {
            let mut file = Cursor::new([b"gapless certificates 1\n", bytes].concat());
            let places = pack::list(&mut file).unwrap_or_default();
            places.into_iter().filter_map(|listed| pack::read(&mut file, listed.place).ok()).collect()
        }
    };
    assert_sound(&Pieces::new([0, 0, 0, 0, 0, 4, 0]).unwrap(), 16, &certificates);
    assert_sound(&Dots::new(vec![[1, 2], [2, 4], [3, 1], [4, 3], [5, 5]]).unwrap(), 6, &certificates);
    let game: Scenario = include_str!("../../inputs/catan-example.in").parse().unwrap();
    assert_sound(&game, 4, &certificates);
}
