//! `solve --proof`, `verify`, and the proof folder.

use serde_json::json;

use crate::support::{Folder, project_file};

/// One case by counting, one by trees, its mirror image, and one by SAT.
const CASES: &str = "Zlaganje\n4\n1 0 2 0 0 1 1 1\n2 0 0 0 7 0 0 0\n3 0 0 0 0 7 0 0\n4 0 0 0 0 0 18 0\n";
const SOLVE: &str = "solve tetris cases.in -o cases.out --proof proofs --work-limit 1000000000";

fn solved() -> Folder {
    let folder = Folder::new();
    folder.write("cases.in", CASES);
    let ran = folder.gapless(SOLVE).expect(0, &["4 of 4 cases closed", "wrote 3 certificates"]);
    assert!(!ran.err.contains("warning"), "{ran:?}");
    folder
}

#[test]
fn a_referee_verifies_the_optima_and_a_teacher_gets_the_argument() {
    let folder = solved();
    let argument = [
        "perimeter 18 or less needs",
        "5 × 4 with 0 extra and 0 empty: on a checkerboard, 1 T",
        "its mirror image",
    ];
    folder.gapless("verify tetris cases.in cases.out --proof proofs --verbose").expect(0, &argument);
    for _ in 0..2 {
        folder
            .gapless("verify tetris cases.in cases.out --proof proofs --report v.json")
            .expect(0, &["4 of 4 cases verified"]);
        assert_eq!(folder.column("v.json", "status"), json!(["optimal", "optimal", "optimal", "optimal"]));
    }
    folder.shell("mkdir empty");
    folder
        .gapless("verify tetris cases.in cases.out --proof empty --report v.json")
        .expect(0, &["has no certificate"]);
    assert_eq!(folder.column("v.json", "status"), json!(["optimal", "feasible", "feasible", "feasible"]));
    folder.gapless("verify tetris cases.in --proof nowhere").expect(2, &["cannot read nowhere"]);
}

#[test]
fn a_folder_resumes_and_merges_and_a_report_s_bounds_are_proved_again() {
    let folder = solved();
    folder
        .gapless("solve tetris cases.in --start cases.out --proof proofs --time-limit 0")
        .expect(0, &["4 of 4 cases closed"]);
    assert_eq!(folder.shell("ls proofs").out.lines().count(), 1);

    folder
        .gapless("solve tetris cases.in -o cases.out --report r.json --work-limit 1000000000")
        .expect(0, &[]);
    folder.assert_refuses(
        "verify tetris cases.in --proof proofs --report r.json",
        "not a report from `verify",
        "r.json",
    );
    folder
        .gapless("solve tetris cases.in -o cases.out --report r.json --proof one --time-limit 0")
        .expect(0, &["case 4: the bound \"at least 36\" by cited-boxes, in a report, has no certificate"]);
    for (cases, proofs) in [("1-3", "one"), ("4", "other")] {
        let ran = folder.gapless(&format!(
            "solve tetris cases.in -o cases.out --report r.json --cases {cases} --proof {proofs}"
        ));
        assert!(!ran.expect(0, &[]).err.contains("no certificate"));
    }
    folder.shell("cp other/* one/");
    folder.gapless("verify tetris cases.in cases.out --proof one").expect(0, &["4 of 4 cases verified"]);
}

#[test]
fn a_damaged_pack_is_named_and_left_alone() {
    let folder = solved();
    folder.shell("head -c -1 proofs/*.certificates > proofs/cut.certificates");
    folder
        .gapless("verify tetris cases.in --proof proofs")
        .expect(2, &["cannot read proofs/cut.certificates"]);
    folder.gapless(SOLVE).expect(0, &["cut.certificates", "it is left as it is"]);
    folder.shell("rm proofs/cut.*; sed -i 's/exhaustive/exhaustivE/' proofs/*");
    folder
        .gapless("verify tetris cases.in --proof proofs")
        .expect(1, &["invalid: case 2: proofs/", "there is no rule"]);
    folder.shell("sed -i '1s/certificates 1/certificates 2/' proofs/*");
    folder.gapless("verify tetris cases.in --proof proofs").expect(2, &["from a later release"]);
}

#[test]
fn a_written_proof_can_be_imported_and_a_wrong_one_cannot() {
    let folder = Folder::new();
    folder.write("skew.in", "Zlaganje 1 1 0 0 0 4 0 0 0");
    folder
        .gapless("solve tetris skew.in -o skew.out --engine sat --proof own")
        .expect(0, &["perimeter 20, bound 20"]);
    folder.gapless("verify tetris skew.in --proof own --write-cnf cnf").expect(0, &[]);
    folder.shell("cp cnf/case-1-box-18.lrat wrong.lrat");
    folder
        .gapless("import tetris skew.in wrong.lrat --at-most 20 --proof proofs")
        .expect(1, &["invalid: wrong.lrat"]);
    folder
        .gapless("import tetris skew.in skew.out --at-most 20 --proof proofs")
        .expect(2, &["line 2 is not a step"]);
    folder.gapless("import tetris skew.in cnf/case-1-box-18.lrat --proof proofs").expect(0, &["at least 20"]);
    folder.gapless("verify tetris skew.in skew.out --proof proofs").expect(0, &["(certificate), optimal"]);
}

#[test]
#[ignore = "needs outside solvers"]
fn an_outside_checker_accepts_each_proof_and_rejects_a_damaged_one() {
    let folder = Folder::new();
    folder.write("waste.in", "4 1 1 2 3 3 2 4 4");
    for (problem, input) in [("tetris", "tetris.in"), ("line", "waste.in"), ("catan", "catan.in")] {
        folder
            .gapless(&format!("solve {problem} {input} --engine sat --proof proofs"))
            .expect(0, &["optimal"]);
        folder
            .gapless(&format!("verify {problem} {input} --proof proofs --write-cnf {problem}"))
            .expect(0, &[]);
        folder.shell(&format!("rate {problem}/*.cnf {problem}/*.drat")).expect(0, &["s VERIFIED"]);
    }
    folder
        .shell("tail -n 3 tetris/*.drat > damaged.drat; rate tetris/*.cnf damaged.drat")
        .expect(1, &["s NOT VERIFIED"]);
}

#[test]
fn a_folder_from_the_first_release_stays_whole() {
    let folder = Folder::new();
    folder.shell("mkdir proofs; echo '[]' > proofs/index.json; echo 'p cnf 0 0' > proofs/old.cnf");
    folder.gapless("solve tetris tetris.in --proof proofs").expect(0, &["wrote 1 certificate"]);
    folder.gapless("verify tetris tetris.in --proof proofs").expect(0, &["at least 20"]);
    assert_eq!([folder.read("proofs/index.json"), folder.read("proofs/old.cnf")], ["[]\n", "p cnf 0 0\n"]);
}

/// An LRAT proof holds only for the very CNF that it was made for, so this also pins the models.
#[test]
fn stored_certificates_still_verify() {
    let stored = project_file("tests/data/certificates-1");
    let folder = Folder::new();
    let mut count = 0;
    for input in stored
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().unwrap() == "in")
    {
        let problem = input.file_stem().unwrap().to_str().unwrap().split('-').next().unwrap();
        let [input, answer, proofs] =
            [&input, &input.with_extension("out"), &stored].map(|path| format!("'{}'", path.display()));
        let ran = folder
            .gapless(&format!("verify {problem} {input} {answer} --proof {proofs}"))
            .expect(0, &["(certificate), optimal"]);
        assert!(!ran.out.contains("feasible"), "{ran:?}");
        count += 1;
    }
    assert!(count >= 3);
}
