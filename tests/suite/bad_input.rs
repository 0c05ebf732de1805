//! Files as people save them, and files that are wrong.

use crate::support::{EXAMPLES, Folder};

fn spellings(clean: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace('\n', "\n\n \n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', ", "),
        clean.replace(' ', ";").replace('\n', ";;\n;;;\n"),
        clean.replace(' ', "\u{a0}"),
        clean.split_whitespace().map(|word| format!("{word}\n")).collect(),
        clean.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(),
        format!("Practice set, round 2\n\n{clean}"),
        format!("# 2 of 3\n{clean}# the end\n"),
        clean.to_lowercase(),
        clean.to_uppercase(),
        format!("\u{feff}{}", clean.trim_end()),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn ordinary_spellings_of_inputs_and_starts_give_the_same_answer() {
    let folder = Folder::new();
    for (problem, _) in EXAMPLES {
        let clean = folder.gapless(&format!("solve {problem} {problem}.in --threads 1")).out;
        let (inputs, starts) = (spellings(&folder.read(&format!("{problem}.in"))), spellings(&clean));
        for (input, start) in inputs.into_iter().zip(starts) {
            folder.write("odd.in", input);
            folder.write("odd.out", start);
            assert_eq!(folder.gapless(&format!("solve {problem} odd.in --threads 1")).out, clean);
            folder
                .gapless(&format!(
                    "solve {problem} odd.in --start odd.out --time-limit 0 --report r.json --fresh"
                ))
                .expect(0, &[&clean]);
            assert_eq!(folder.json("r.json")["results"][0]["found_by"], "start");
        }
    }
}

#[test]
fn header_rows_are_skipped_and_rolls_may_wrap() {
    let folder = Folder::new();
    let catan = folder.read("catan.in");
    let (above_rolls, rolls) = catan.trim_end().rsplit_once('\n').unwrap();
    for (problem, text, summary) in [
        ("tetris", "Zlaganje\n1\ncase,I,L,J,Z,S,T,O\n1,0,2,0,0,1,1,1".into(), "perimeter 20"),
        (
            "tetris",
            "Zlaganje likov, 2015\nZlaganje\n1\nno n1 n2 n3 n4 n5 n6 n7\n1 0 2 0 0 1 1 1".into(),
            "perimeter 20",
        ),
        ("tetris", "0 2 0 0 1 1 1".into(), "perimeter 20"),
        ("tetris", "# Bob's cases, with O and T: I L J Z S T O\n0 2 0 0 1 1 1".into(), "perimeter 20"),
        ("line", "# sorted by y, then x\n4\n2 1\n5 2\n3 3\n4 4".into(), "segments 5"),
        ("tetris", "Zlaganje 2015\nZlaganje\n1\n1 0 2.0 0 0 1E+00 1 1".into(), "perimeter 20"),
        (
            "tetris",
            "Zlaganje 2015\n# mostly S, Z, T and O\nI,L,J,Z,S,T,O\n0,2,0,0,1,1,1,".into(),
            "perimeter 20",
        ),
        (
            "tetris",
            "Saved January 4, 2027\nZlaganje 1\n#,I,L,J,Z,S,T,O\n1,0,2,0,0,1,1,1".into(),
            "perimeter 20",
        ),
        ("line", "n\n4\nX;Y\n2;1\n3;3\n4;4\n5;2".into(), "segments 5"),
        ("catan", format!("{above_rolls}\nRolls:\n{}", rolls.replacen(' ', "\n", 2)), "steps 4"),
    ] {
        folder.write("odd.in", text);
        folder.gapless(&format!("solve {problem} odd.in")).expect(0, &["optimal", summary]);
    }
}

#[test]
fn a_bad_input_names_file_line_and_cause_and_leaves_the_answer_alone() {
    let folder = Folder::new();
    let costs = "1 1 1 1\n1 1 1 1\n1 1 1 1";
    for (problem, text, message) in [
        ("tetris", "", "line 1: expected the word Zlaganje, but the file ends"),
        ("tetris", "My cases\n1", "line 2: expected the word Zlaganje, found \"1\""),
        (
            "tetris",
            "Zlaganje,,\n1,,\n1,,2,,,1,1,1",
            "line 3: expected the count of I in case 1 (an integer), found an empty cell",
        ),
        (
            "tetris",
            "Zlaganje\n1\n1\t1,200\t2\t\t3\t1\t1\t1",
            "line 3: expected the count of I in case 1 (an integer), found \"1,200\"",
        ),
        (
            "tetris",
            "Zlaganje\n1\n1,1,200,2,,3,1,1,1",
            "line 3: expected 8 numbers on this line for case 1, found an empty cell",
        ),
        (
            "tetris",
            "Zlaganje\n2\n1 0 2 0 0 1 1\n2 2 2 0 0 1 1 1 5",
            "line 3: expected 8 numbers on this line for case 1, found 7",
        ),
        (
            "tetris",
            "Zlaganje\n1\nno I O T S Z J L\n1 0 2 0 0 1 1 1",
            "line 3: the header has the columns I O T S Z J L, and they are read as I L J Z S T O; --shapes",
        ),
        (
            "tetris",
            "Zlaganje\n1\n#,I,J,L,O,S,T,Z\n1,0,0,0,4,0,0,0",
            "line 3: the header has the columns I J L O S T Z",
        ),
        (
            "tetris",
            "I J L O S T Z\nZlaganje\n1\n1 0 0 0 4 0 0 0",
            "line 1: the header has the columns I J L O S T Z",
        ),
        ("tetris", "n2 n1 n3 n4 n5 n6 n7\n1 0 0 4 0 0 0", "line 1: the header has the columns n2 n1"),
        (
            "tetris",
            "name,I,L,J,Z,S,T,O\nsmall,1,0,0,0,0,0,1\n,1,2,0,0,1,1,2",
            "line 2: expected the word Zlaganje",
        ),
        ("tetris", "I,L,J,Z,S,T,O\n1,,,,,,,small\n1,2,0,0,1,1,2", "line 2: expected the word Zlaganje"),
        ("tetris", "I,L,J,Z,S,T,O\n1 small\n1,2,0,0,1,1,2", "line 2: expected seven counts below the header"),
        ("tetris", "3 0 0 0 0 0 1 easy\n0 2 0 0 1 1 1", "line 1: expected the word Zlaganje, found \"3\""),
        (
            "tetris",
            "case,I,L,J,Z,S,T,O\n1,0,0,0,0,0,4,",
            "line 2: line 1 has eight columns, and this row has an empty cell",
        ),
        (
            "tetris",
            "#,I-shape,J-shape,L-shape,O-shape,S-shape,T-shape,Z-shape\n0 0 0 4 0 0 0",
            "line 1: the header has the columns I J L O",
        ),
        (
            "tetris",
            "# each line has just the counts for I J L O S T Z\n0 0 0 4 0 0 0",
            "line 1: the header has the columns I J L O",
        ),
        ("tetris", "IJLOSTZ\n0 0 0 4 0 0 0", "line 1: the header has the columns I J L O"),
        ("tetris", "nI,nJ,nL,nO,nS,nT,nZ\n0,0,0,4,0,0,0", "line 1: the header has the columns I J L O"),
        ("tetris", "2 - 1 - - 3 -\n0 0 0 0 0 0 4", "line 1: expected"),
        ("tetris", "1,0,x,0,0,x,1\n0,0,0,0,0,0,4", "line 1: expected"),
        ("tetris", "I=3 L=0 J=0 Z=0 S=0 T=0 O=1\n0 0 0 0 0 0 4", "line 1: expected"),
        ("tetris", "Zlaganje 2\n1 0 0 0 0 0 4", "line 2: expected 8 numbers"),
        ("catan", "1 1\n1\n1\n# price to build a road (wood, clay)\n1 0 0 0", "line 4: the label says road"),
        ("line", "1\n# y x\n1 2", "line 2: the header has the columns y x"),
        ("line", "1\n1.000 2", "line 2: expected the x of dot 1 of 1 (an integer), found \"1.000\""),
        ("catan", "1 1\n1\n1\nroad\n1 0 0 0", "line 4: the label says road where settlement is due"),
        (
            "catan",
            "1 1\n1\n1\n1 0 0 0\n1 0 0 0 # cost of a road",
            "line 5: the label says road where upgrade is due",
        ),
        ("catan", "1 1\nValues:\n1\n", "line 2: the label says values where types is due"),
        ("line", "3\n1 2 3\n10 30 20", "line 2: expected 2 numbers on this line for dot 1, found 3"),
        ("line", "2\n1\n2\n3 4", "line 4: expected 1 number on this line for dot 2, found 2"),
        ("line", "1\ny,x\n1,2", "line 2: the header has the columns y x"),
        (
            "catan",
            "2 2\n1 1 1\n1\n",
            "line 2: expected 2 numbers on this line for row 1 of the resource types, found 3",
        ),
        (
            "catan",
            "1 1\n1\n1\n1 1 1\n1 1 1 1 1",
            "line 4: expected 4 numbers on this line for the cost of a settlement",
        ),
        ("tetris", "Zlaganje\n100001", "line 2: the number of cases must be from 1 to 100000"),
        (
            "tetris",
            "Zlaganje\n2\n1 0 0 0 0 0 0 1\n",
            "line 3: expected the number of case 2 of 2, but the file ends",
        ),
        (
            "tetris",
            "Zlaganje\n1\n2 0 0 0 0 0 0 1\n",
            "line 3: the number of case 1 of 1 must be 1, found \"2\"",
        ),
        (
            "tetris",
            "Zlaganje\n1\n1 3001 0 0 0 0 0 1\n",
            "line 3: the count of I in case 1 must be from 0 to 3000",
        ),
        (
            "tetris",
            "Zlaganje\n1\n1 0 1.5 0 0 0 0 1\n",
            "line 3: expected the count of L in case 1 (an integer), found \"1.5\"",
        ),
        (
            "tetris",
            "Zlaganje\n1\n1 0 0 0 0 0 0 1\n\n2",
            "line 5: expected the file to end after the 1 case that it announces",
        ),
        ("line", "x,y\n1\n", "line 2: expected the x of dot 1 of 1, but"),
        ("line", "3\n1 2\n\n5 6\n7 2\n", "line 5: dots 1 and 3 have the same y, 2: see line 2 and line 5"),
        ("line", "1\n0 2\n", "line 2: the x of dot 1 of 1 must be from 1 to 1000000000"),
        ("line", "1000000\n1 2\n", "line 2: expected the x of dot 2 of 1000000, but the file ends"),
        ("line", "1\n1 2\n3 4\n", "line 3: expected the file to end after dot 1, as its dot count says"),
        ("line", "1000001\n", "line 1: the dot count must be from 1 to 1000000"),
        ("catan", "1000 1001\n", "line 1: a 1000 × 1001 map is past the limit of 1000000 cells"),
        ("catan", "1 2\n1 5\n", "line 2: the resource type of cell [1, 2] must be from 1 to 4"),
        ("catan", "1 1\n1\n-1\n", "line 3: the point value of cell [1, 1] must be from 0 to"),
        ("catan", &format!("1 1\n1\n1\n{costs}\n0\n"), "line 7: the exchange rate K must be from 1 to"),
        (
            "catan",
            &format!("1 1\n1\n1\n{costs}\n4\n10000000\n1 2\n"),
            "line 9: expected roll 3 of 10000000, but the file ends",
        ),
    ] {
        folder.write("bad.in", text);
        let before = folder.read(&format!("{problem}.published"));
        folder
            .gapless(&format!("solve {problem} bad.in -o {problem}.published --fresh"))
            .expect(2, &[&format!("bad.in: {message}")]);
        assert_eq!(folder.read(&format!("{problem}.published")), before);
    }
}

#[test]
fn another_problem_s_file_is_named_as_such() {
    let folder = Folder::new();
    for ((problem, _), (other, _)) in EXAMPLES
        .into_iter()
        .flat_map(|one| EXAMPLES.map(|other| (one, other)))
        .filter(|(one, other)| one != other)
    {
        folder
            .gapless(&format!("solve {problem} {other}.in"))
            .expect(2, &[&format!("This is a {other} input")]);
        folder
            .gapless(&format!("solve {problem} {problem}.in --start {other}.published"))
            .expect(2, &[&format!("a {other} answer")]);
    }
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (arguments, message) in [
        ("solve line missing.in", "cannot read missing.in"),
        ("solve line line.in line.in", "several inputs need a folder"),
        ("solve line line.in --time-limit soon", "such as 90, 90s or 10m"),
        ("solve line line.in --cases 1", "--cases is for tetris only"),
        ("solve line line.in --mode heuristic --engine sat", "need --mode model"),
        ("solve tetris tetris.in --cases 2", "there is no case 2"),
        ("solve tetris tetris.in --cases 3-1", "such as 1-10,42"),
        ("solve tetris tetris.in --shapes IIJZSTO", "each of the letters"),
        ("solve tetris tetris.in --code 'a b'", "one word"),
        ("solve tetris tetris.in --bounds tetris.in", "it is not a report"),
        ("check catan catan.in catan.published --thresholds 1,2,3,4,5,6,7,8,9", "may not rise"),
        ("export line line.in -o model.txt", "must end in .lp, .mps or .cnf"),
        ("export line line.in -o model.cnf", "needs --at-most"),
        ("export line line.in -o model.lp --model none", "its models are ordered, links, positions"),
        ("generate catan --family none", "the families are classic"),
        ("generate line --size 0", "from 1 to 1000000"),
    ] {
        folder.gapless(arguments).expect(2, &[message]);
    }
}

#[test]
fn a_miscounted_lone_case_is_told_what_one_is() {
    let ran = Folder::new().shell("echo 0 2 0 0 1 1 | gapless solve tetris -");
    ran.expect(2, &["a lone case is just seven counts, of I L J Z S T O"]);
}

#[test]
fn a_title_or_a_comment_never_becomes_the_contestant_s_code() {
    let folder = Folder::new();
    let answer = folder.gapless("solve tetris tetris.in --code 123456").out;
    for titled in [format!("RTK Zlaganje\n{answer}"), answer.replacen('\n', " # mine\n# of 2015\n", 1)] {
        folder.write("titled.out", titled);
        let ran = folder.gapless("solve tetris tetris.in --start titled.out --time-limit 0");
        assert_eq!(ran.out, answer);
    }
    folder.write("titled.out", answer.replacen('\n', "\n#mine\n", 1));
    folder.gapless("solve tetris tetris.in --start titled.out").expect(2, &["code could be"]);
}

#[test]
fn the_command_that_check_advises_keeps_the_order_of_shapes() {
    let folder = Folder::new();
    let solve = "gapless solve tetris tetris.in --shapes IJLOSTZ | xargs > flat.out";
    let said = folder
        .shell(&format!("{solve}; gapless check tetris tetris.in flat.out --shapes IJLOSTZ"))
        .expect(1, &[])
        .err;
    folder
        .shell(said.split("To rewrite it: ").nth(1).unwrap())
        .expect(0, &["flat.out gives the first answer"]);
    folder.gapless("check tetris tetris.in NEW_FILE --shapes IJLOSTZ").expect(0, &[]);
}
