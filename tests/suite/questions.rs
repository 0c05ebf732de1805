//! Questions of the user's: constraints against brute force, and the ways in which their bounds must not get out.

use std::collections::BTreeSet;
use std::sync::Arc;

use gapless::constraints::Constraints;
use gapless::line::Dots;
use gapless::tetris::{Cell, Orientation, Piece, Pieces};
use gapless::{Best, EngineKind, Mode, Settings, Solvable};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{ENGINES, Folder, generated, project_text};
use crate::tetris::case_and_perimeter;

/// An answer by brute force: its objective, and the value of each variable that is not 0.
type Listed = (u64, Vec<(String, i64)>);

/// Compares the solver with a list of all answers, under random rows. Returns how many rows changed the optimum.
fn assert_agrees_under_random_rows<P: Solvable>(
    case: P,
    answers: &[Listed],
    engine: EngineKind,
    rng: &mut Xoshiro256PlusPlus,
) -> usize {
    let (case, plain) = (Arc::new(case), answers.iter().map(|answer| answer.0).min());
    let mut changed = 0;
    for _ in 0..6 {
        let (mut text, mut allowed) = (String::new(), Vec::from_iter(answers));
        for _ in 0..rng.random_range(1..=3) {
            // The row is close to tight for one answer, so that it seldom allows all or none.
            let (_, sample) = answers.choose(rng).unwrap();
            let terms = Vec::from_iter(
                sample
                    .sample(rng, 3)
                    .map(|(name, _)| (name.clone(), *[-2, -1, 1, 2, 3].choose(rng).unwrap())),
            );
            let total = |values: &[(String, i64)]| -> i64 {
                terms
                    .iter()
                    .map(|(name, factor)| {
                        factor * values.iter().find(|own| own.0 == *name).map_or(0, |own| own.1)
                    })
                    .sum()
            };
            let (relation, rhs) =
                (*["<=", ">=", "="].choose(rng).unwrap(), total(sample) + rng.random_range(-1..=1));
            text.extend(terms.iter().map(|(name, factor)| format!("{factor:+} {name} ")));
            text += &format!("{relation} {rhs}\n");
            allowed.retain(|(_, values)| match relation {
                "<=" => total(values) <= rhs,
                ">=" => total(values) >= rhs,
                _ => total(values) == rhs,
            });
        }
        let constraints = Arc::new(Constraints::parse::<P>(&text).unwrap());
        let question = Best::constrained(Arc::clone(&case), &constraints, None).unwrap();
        let settings =
            Settings::builder().mode(Mode::Model(engine)).work_limit(u64::MAX).threads(1).build().unwrap();
        let best = gapless::solve_all([question], settings, |_| {}).cases.remove(0);
        let optimum = allowed.iter().map(|answer| answer.0).min();
        assert_eq!(
            (best.objective(), best.bound().value(), best.fault()),
            (optimum, optimum, None),
            "{case:?}\n{text}"
        );
        changed += usize::from(optimum != plain);
    }
    changed
}

/// Each way to lay two pieces in the corner with no empty row or column between them.
fn packings(pieces: &Pieces) -> Vec<Listed> {
    let corners = (0..5).flat_map(|x| (0..5).map(move |y| (x, y)));
    let placed =
        corners.flat_map(|corner| Orientation::all().map(move |orientation| Piece { orientation, corner }));
    let placed = Vec::from_iter(placed.filter(|piece| pieces.counts()[piece.shape() as usize] > 0));
    let pairs = placed
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| placed[..index].iter().map(move |&other| [one, other]));
    let listed = |pair: [Piece; 2]| {
        let cells: BTreeSet<Cell> = pair.iter().flat_map(|piece| piece.cells()).collect();
        let [columns, rows] =
            [0, 1].map(|axis| BTreeSet::from_iter(cells.iter().map(|&(x, y)| [x, y][axis])));
        let is_tight = |lines: &BTreeSet<i32>| lines.last() == Some(&(lines.len() as i32 - 1));
        let (counts, perimeter) = case_and_perimeter(&pair);
        (cells.len() == 8 && counts == pieces.counts() && is_tight(&columns) && is_tight(&rows))
            .then_some(())?;
        let mut values = Vec::from_iter(cells.iter().map(|(x, y)| (format!("filled_{y}_{x}"), 1)));
        values.extend(
            [("width", columns.len()), ("height", rows.len()), ("perimeter", perimeter as usize)]
                .map(|(name, value)| (name.into(), value as i64)),
        );
        for piece in pair {
            let (shape, turns, (x, y)) = (piece.shape(), piece.orientation.turns(), piece.corner);
            values.push((format!("place_{shape:?}_{turns}_{y}_{x}"), 1));
            values.push((
                format!("turned_{shape:?}_{turns}"),
                pair.iter().filter(|own| own.orientation == piece.orientation).count() as i64,
            ));
        }
        let boxes = (columns.len()..=6)
            .flat_map(|width| (rows.len()..=6).map(move |height| format!("box_{width}_{height}")));
        values.extend(boxes.map(|name| (name, 1)));
        values.sort();
        values.dedup();
        Some((perimeter, values))
    };
    pairs.filter_map(listed).collect()
}

#[test]
fn random_rows_on_two_pieces_give_what_brute_force_does() {
    let (mut rng, mut changed) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..14 {
        let mut counts = [0; 7];
        [round % 7, rng.random_range(0..7)].into_iter().for_each(|shape: usize| counts[shape] += 1);
        let pieces = Pieces::new(counts).unwrap();
        let engine = if round < 2 { EngineKind::Mip } else { EngineKind::Sat };
        changed += assert_agrees_under_random_rows(pieces, &packings(&pieces), engine, &mut rng);
    }
    assert!(changed > 30, "{changed}");
}

/// The fewest segments between two passes, by a search over the turns of a line on a small grid.
fn segments_between((from, leaving): ([i32; 2], usize), (to, arriving): ([i32; 2], usize)) -> u64 {
    const STEPS: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
    let ray = |start: [i32; 2], heading: usize| {
        (0..=6).map(move |far| [0, 1].map(|axis| start[axis] + far * STEPS[heading][axis]))
    };
    let (start, end) = ([0, 0], [0, 1].map(|axis| 2 * (to[axis] - from[axis]).signum()));
    let mut reached = BTreeSet::from_iter(ray(start, leaving));
    let before_end = BTreeSet::from_iter(ray(end, arriving ^ 2));
    for between in 0.. {
        if !reached.is_disjoint(&before_end) {
            return between;
        }
        reached =
            reached.iter().flat_map(|&point| (0..4).flat_map(move |heading| ray(point, heading))).collect();
    }
    unreachable!()
}

/// Each order of three dots, with each heading at each.
fn lines(dots: &Dots) -> Vec<Listed> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let listed = |(order, code): ([usize; 3], usize)| {
        let headings = [code % 4, code / 4 % 4, code / 16];
        let passes = [0, 1, 2].map(|position| (dots.points()[order[position]], headings[position]));
        let segments = 4
            + u64::from(headings[0] >= 2)
            + segments_between(passes[0], passes[1])
            + segments_between(passes[1], passes[2]);
        let mut values = vec![("segments".into(), segments as i64)];
        for position in 0..3 {
            values.push((format!("at_{}_{}", position + 1, order[position] + 1), 1));
            values.push((
                format!("heads_{}_{}", ["east", "north", "west", "south"][headings[position]], position + 1),
                1,
            ));
        }
        (segments, values)
    };
    orders.into_iter().flat_map(|order| (0..64).map(move |code| (order, code))).map(listed).collect()
}

#[test]
fn random_rows_on_three_dots_give_what_brute_force_does() {
    let (mut rng, mut changed) = (Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for (seed, engine) in (0..10).zip(ENGINES.into_iter().cycle()) {
        let dots: Dots = generated("random", Some(3), seed);
        changed += assert_agrees_under_random_rows(dots.clone(), &lines(&dots), engine, &mut rng);
    }
    assert!(changed > 20, "{changed}");
}

/// In the page's console blocks, the lines after a command are phrases of its output.
#[test]
fn each_recipe_prints_what_its_page_says() {
    let (folder, page) = (Folder::new(), project_text("docs/questions.md"));
    let blocks = page.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let commands = Vec::from_iter(blocks.flat_map(|block| block.split("\n$ ").skip(1)));
    for text in &commands {
        let mut lines = text.lines();
        let ran = folder.shell(lines.next().unwrap());
        assert!(ran.status <= 1, "{ran:?}");
        lines.for_each(|line| {
            assert!(ran.err.contains(line) || ran.out.contains(line), "no {line:?} in {ran:#?}")
        });
    }
    assert!(commands.len() >= 12);
}

/// Two I, whose plain optimum is 12. With these rows it is 18.
fn two_bars() -> Folder {
    let folder = Folder::new();
    folder.write("case.in", "Zlaganje 2 1 2 0 0 0 0 0 0 2 2 0 0 0 0 0 0");
    folder.write("rows.lp", "height = 1\n");
    folder
}

#[test]
fn a_constrained_bound_reaches_no_report_no_twin_and_no_proof_folder() {
    let folder = two_bars();
    let solve = "solve tetris case.in --constraints rows.lp --cases 1";
    folder
        .gapless(&format!("{solve} --report r.json --table t.csv"))
        .expect(0, &["optimal under your constraints, perimeter 18"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([12]));
    assert_eq!(folder.column("r.json", "status"), json!(["feasible"]));
    assert_eq!(folder.column("r.json", "history"), json!([[]]));
    assert_eq!(folder.column("r.json", "question")[0]["lower_bound"], 18);
    assert!(folder.read("t.csv").contains("\"optimal\",18,18,0"));
    folder.gapless("solve tetris case.in --report r.json").expect(0, &["perimeter 24, bound 24"]);
    folder.gapless(&format!("{solve} --report r.json")).expect(0, &["perimeter 18"]);
    assert_eq!(folder.column("r.json", "status"), json!(["optimal", "optimal"]));
    assert_eq!(folder.column("r.json", "question")[0]["objective"], 18);
    folder.gapless(&format!("{solve} --proof proofs")).expect(2, &["--proof cannot keep it"]);

    let (pieces, rows) =
        (Pieces::new([2, 0, 0, 0, 0, 0, 0]).unwrap(), Constraints::parse::<Pieces>("height = 1").unwrap());
    let constrained = Best::constrained(Arc::new(pieces), &Arc::new(rows), None).unwrap();
    let settings = Settings::builder().keep_proofs(true).build().unwrap();
    let mut results = gapless::solve_all([constrained, Best::new(pieces)], settings, |_| {}).cases;
    assert_eq!(Vec::from_iter(results.iter().map(|best| best.bound().value())), [Some(18), Some(12)]);
    assert!(results[0].certificate().claim.is_none() && results[0].certificate().evidence.is_empty());
    assert!(results.remove(1).merge(results.remove(0)).is_err());
}

#[test]
fn an_answer_that_breaks_the_rows_is_neither_passed_off_nor_lost() {
    let folder = two_bars();
    folder.gapless("solve tetris case.in -o out").expect(0, &[]);
    let solve = "solve tetris case.in --constraints rows.lp";
    folder.assert_refuses(&format!("{solve} -o out"), "no answer under your constraints", "out");
    folder.gapless(&format!("{solve} --start out -o new")).expect(0, &["skipped out", "perimeter 36"]);
    folder.gapless(&format!("{solve} -o new")).expect(0, &["perimeter 36"]);
    folder.gapless(&format!("{solve} -o out --fresh --cases 2")).expect(0, &[]);
    assert_eq!(folder.objective("tetris", "case.in", "out"), 12 + 18);
}

#[test]
fn rows_as_people_type_them_mean_the_same_and_others_are_refused_by_their_line() {
    let folder = two_bars();
    let solve = |rows: &str| {
        folder.write("rows.lp", rows);
        folder.gapless("solve tetris case.in --cases 1 --constraints rows.lp")
    };
    for rows in [
        "\u{feff}\\ One row\r\n\r\nflat: HEIGHT == 1;\r\n",
        "# wide\nwidth-height>=7 // and so flat",
        "c: 0.5 * height ≤ 0.75\nc: 1e-1 width >= 0",
        "Minimize\n obj: perimeter\nSubject To\n 1 <= height <= 1\nEnd\n",
        "Bounds\n height <= 1",
        "2 <= width\n2 height\n + width <= 100; -height >= -1 last: width >= 0",
        "width + 8 tall >= 8\nheight - 8 tall >= 0\nBinary\n tall",
        "width - n = 0\nBounds\n 8 <= n <= 30\nGeneral\n n",
    ] {
        solve(rows).expect(0, &["optimal under your constraints, perimeter 18"]);
    }
    solve("").expect(0, &["perimeter 12"]);
    solve("width + height <= 5").expect(1, &["infeasible under your constraints"]);
    for (rows, message) in [
        (
            "height = 1\nfiled_0_1 = 0",
            "line 2: `box` has no variable filed_0_1 that a row may use; the nearest is filled_0_1",
        ),
        ("filled_0_99 = 0", "no variable filled_0_99"),
        ("row_begun_0_0 = 1", "no variable row_begun_0_0"),
        ("\nwidth <= height", "line 2: constraint right-hand side"),
        ("width >= 2 height + 1\nheight >= 3", "line 1: did not expect \"height\""),
        ("width <= 2 - 1\nheight <= 9", "line 1: did not expect \"-\""),
        ("width <= 2 * 3\nheight <= 9", "line 1: did not expect \"3\""),
        ("1 <= width\n- height <= 9", "line 2: did not expect \"-\""),
        ("width < 4", "line 1: LP syntax takes < for <="),
        ("height = 1\nwidth ^ 2 = 4", "line 2: did not expect \"^\""),
        ("1e30 width >= 1", "12 digits"),
        ("Maximize\n width\nSubject To\n height = 1", "line 2: the objective is always the least perimeter"),
        ("width - n = 0\nGeneral\n n", "line 3: your variable n needs an upper bound"),
    ] {
        solve(rows).expect(2, &[message]);
    }
    folder.gapless("solve line line.in --constraints rows.lp --mode auto").expect(2, &["need --mode model"]);
    folder.write("rows.lp", "wasted = 1");
    folder.gapless("solve line line.in --constraints rows.lp --model links").expect(2, &["use positions"]);
}

#[test]
#[ignore = "needs outside solvers"]
fn a_constrained_export_has_the_same_optimum_and_its_import_gives_no_bound() {
    let folder = two_bars();
    folder.gapless("export tetris case.in --cases 1 --constraints rows.lp -o m/").expect(0, &[]);
    let stem = "m/case-1-constrained_box-20";
    assert!(folder.read(&format!("{stem}.lp")).contains("\\ - the packing lies in the top left corner"));
    let scip = format!("scip -c 'read {stem}.lp' -c optimize -c 'write solution {stem}.sol' -c quit");
    folder.shell(&scip).expect(0, &["optimal solution found"]);
    let import = format!("import tetris case.in {stem}.sol --report r.json");
    folder.gapless(&import).expect(2, &["needs the --constraints"]);
    folder.gapless(&format!("{import} --constraints rows.lp --bound 18")).expect(2, &["cannot be recorded"]);
    folder.gapless("solve tetris case.in -o out").expect(0, &[]);
    folder.assert_refuses(
        &format!("{import} --constraints rows.lp -o out"),
        "no answer under your constraints",
        "out",
    );
    folder.gapless(&format!("{import} --constraints rows.lp")).expect(0, &["perimeter 18"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([12]));
}

#[test]
#[ignore = "needs outside solvers"]
fn a_solution_with_a_variable_of_the_user_s_gives_its_answer_and_no_bound() {
    let folder = two_bars();
    let selection = "--case 1 --at-most 18";
    folder.gapless(&format!("export tetris case.in {selection} -o m.lp")).expect(0, &[]);
    let rows = "Subject To\n mine: my_own >= 1\n long: box_8_1 - my_own >= 0\n";
    folder.write("m.lp", folder.read("m.lp").replace("Subject To\n", rows));
    folder.shell("scip -c 'read m.lp' -c optimize -c 'write solution m.sol' -c quit").expect(0, &[]);
    let import = format!("import tetris case.in m.sol {selection} --report r.json");
    folder
        .gapless(&import)
        .expect(0, &["perimeter 18", "\"my_own\" that the model does not, so it gives no bound"]);
    assert_eq!(folder.column("r.json", "lower_bound"), json!([12]));
    folder.gapless(&format!("{import} --bound 18")).expect(2, &["none of this case's"]);
}

#[test]
fn a_subproblem_is_decided_and_its_refutation_is_no_bound() {
    let folder = Folder::new();
    folder.write("case.in", "0 0 0 0 0 4 0");
    folder
        .gapless("solve tetris case.in --model tiling-4-4")
        .expect(0, &["`tiling-4-4` has an answer, with perimeter 16"]);
    for engine in ["sat --proof p", "highs"] {
        let solve = format!("solve tetris case.in --model tiling-8-2 --report r.json --engine {engine}");
        folder.gapless(&solve).expect(1, &["`tiling-8-2` has no answer"]);
        assert_eq!(folder.column("r.json", "lower_bound"), json!([16]));
    }
    folder.gapless("solve tetris case.in -o out --proof p").expect(0, &["perimeter 16, bound 16"]);
    folder.gapless("verify tetris case.in out --proof p").expect(0, &[]);
    folder.gapless("solve tetris case.in --model tiling-3-3").expect(2, &["no model \"tiling-3-3\""]);
    folder.gapless("solve tetris case.in --model colouring-4-4-16").expect(2, &["no answers to look for"]);
}

#[test]
fn a_row_on_a_plan_is_met_by_the_plan_itself() {
    let folder = Folder::new();
    let solve = |rows: &str| {
        folder.write("rows.lp", rows);
        folder.gapless("solve catan catan.in --constraints rows.lp")
    };
    let plan =
        solve("reached_10_0_0 + reached_10_1_10 = 2").expect(0, &["optimal under your constraints"]).out;
    let roads = Vec::from_iter(plan.lines().filter(|line| line.starts_with('R')));
    assert!([" 0 0", " 1 10"].iter().all(|end| roads.iter().any(|road| road.ends_with(end))), "{plan}");
    solve("exchanges_9 = 0\nBounds\n road_count_9 <= 9").expect(0, &["optimal under your constraints"]);
    for rows in ["exchanges_9 >= 1", "sold_3_1 = 2", "step_9 - road_count_9 <= 0"] {
        solve(rows).expect(2, &["only from above"]);
    }
}
