//! The bound from boundary words, as a run and the verifier see it.

use gapless::Solvable;
use gapless::certificate::{Certificate, pack, verify};
use gapless::tetris::Pieces;

use crate::forgeries::{altered, assert_refused};
use crate::support::{Folder, auto, heuristic, solve_each};

fn at_once(counts: [u32; 7], keeps_proofs: bool) -> gapless::Best<Pieces> {
    solve_each(vec![Pieces::new(counts).unwrap()], auto().keep_proofs(keeps_proofs), 0).remove(0)
}

#[test]
fn the_table_bounds_a_skew_with_a_few_others_with_no_work() {
    for (counts, bound) in
        [([0, 0, 0, 298, 0, 0, 0], 156), ([0, 0, 0, 0, 294, 0, 0], 154), ([0, 0, 0, 1, 200, 1, 0], 124)]
    {
        for keeps_proofs in [false, true] {
            let best = at_once(counts, keeps_proofs);
            assert_eq!((best.bound().value(), best.bound().by.as_str()), (Some(bound), "boundary-words"));
        }
    }
}

/// A run calls it a fault if an answer beats a bound.
#[test]
fn no_packing_beats_the_table() {
    let others =
        [[0; 7], [0, 0, 0, 0, 1, 0, 0], [0, 1, 0, 0, 0, 0, 0], [1, 0, 1, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 2]];
    let with_skews = |(count, mut counts): (u32, [u32; 7])| {
        counts[3] = count;
        Pieces::new(counts).unwrap()
    };
    let cases = (1..=300).flat_map(|count| others.map(|others| (count, others))).map(with_skews);
    let results = solve_each(cases.collect(), heuristic(), 10_000);
    assert!(results.iter().filter(|best| best.bound().by == "boundary-words").count() > 700);
    for best in results {
        assert!(best.fault().is_none() && best.bound().value() <= best.objective(), "{}", best.case());
    }
}

#[test]
fn the_verifier_runs_the_laps_and_takes_nothing_from_the_table() {
    for counts in [[0, 0, 0, 64, 0, 0, 0], [0, 0, 0, 1, 89, 1, 0]] {
        let best = at_once(counts, true);
        let (pieces, certificate) = (**best.case(), best.certificate());
        assert_eq!(verify(&pieces, std::slice::from_ref(&certificate)).bound().claim, best.bound().claim);
        assert!(verify(&pieces, &[]).bound().claim < best.bound().claim);

        assert_refused(&pieces, altered(&certificate, |numbers| numbers[2..].fill(0)), "may have room");
        assert_refused(&pieces, altered(&certificate, |numbers| numbers[0] = 0), "the unit is 0");
        assert_refused(&pieces, altered(&certificate, |numbers| numbers[2] = 5000), "above its limit");
        let mut with_square = counts;
        with_square[3..].iter_mut().filter(|count| **count > 1).for_each(|count| *count -= 1);
        with_square[6] += 1;
        let other = Pieces::new(with_square).unwrap();
        assert_refused(&other, Certificate { claim: None, ..certificate }, "may have room");
    }
}

#[test]
fn a_resumed_run_trusts_just_the_evidence_that_the_table_gave() {
    let best = at_once([0, 0, 0, 64, 0, 0, 0], true);
    let (written, trusted) = (best.certificate().evidence, best.case().known_evidence());
    assert!(!written.is_empty() && written.iter().all(|evidence| trusted[&evidence.subject] == *evidence));
    assert!(trusted.values().all(|evidence| written.contains(evidence)));

    let folder = Folder::new();
    folder.write("skews.in", "0 0 0 64 0 0 0");
    let solve = "solve tetris skews.in --proof proofs --work-limit 0";
    folder.gapless(solve).expect(0, &["boundary-words"]);
    folder.gapless(solve).expect(0, &["bound by certificate"]);

    let forged = altered(&best.certificate(), |numbers| numbers[2..].fill(0));
    let mut bytes = Vec::new();
    pack::write(&[forged], &mut bytes).unwrap();
    std::fs::create_dir(folder.path("forged")).unwrap();
    std::fs::write(folder.path("forged/a.certificates"), bytes).unwrap();
    folder
        .gapless("solve tetris skews.in --proof forged --work-limit 0")
        .expect(0, &["skipped", "may have room"]);
}

#[test]
fn past_the_table_the_method_runs_and_its_evidence_holds() {
    let pieces = Pieces::new([0, 0, 0, 0, 410, 0, 0]).unwrap();
    let others = Pieces::METHODS.iter().filter(|&&name| !["boundary-words", "strips"].contains(&name));
    let best = solve_each(vec![pieces], auto().keep_proofs(true).without(others), 6_000_000).remove(0);
    assert!(best.bound().claim > pieces.cheap_bound().claim && best.bound().by == "boundary-words");
    assert_eq!(verify(&pieces, &[best.certificate()]).bound().claim, best.bound().claim);
}

/// Its tightest frame has room for 128.96 pieces, so this notices a change in how the laps are run.
#[test]
fn a_stored_certificate_still_verifies() {
    let folder = Folder::new();
    folder.write("skews.in", "0 0 0 129 0 0 0");
    let proofs = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/boundary-words");
    folder
        .gapless(&format!("verify tetris skews.in --proof '{proofs}'"))
        .expect(0, &["at least 104 (certificate)"]);
}
