//! Pictures, and pages in headless Chromium.

use crate::support::{EXAMPLES, Folder};

/// Runs `script` in a page, and returns what it gives back as JSON.
fn in_browser(folder: &Folder, page: &str, script: &str) -> serde_json::Value {
    let before =
        "<script>const errors = []; addEventListener('error', event => errors.push(event.message));</script>";
    let after = format!(
        "<script>const $ = selector => document.querySelector(selector);
        (async () => {{ {script} }})().then(result => (document.title = 'RESULT' + JSON.stringify(errors.length ? errors : result) + 'END'));</script>"
    );
    folder
        .write("driven.html", folder.read(page).replacen("<title>", &format!("{before}<title>"), 1) + &after);
    let browse = "browser=$(command -v chromium chromium-browser google-chrome | head -1); [ $EUID = 0 ] && sandbox=--no-sandbox
        TMPDIR=/tmp ${browser:-chromium} --headless $sandbox --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir=$PWD/profile --window-size=1200,900 \
        --virtual-time-budget=600000 --dump-dom file://$PWD/driven.html";
    let dom = folder.shell(browse).expect(0, &["<title>RESULT"]).out;
    serde_json::from_str(dom.split_once("<title>RESULT").unwrap().1.split_once("END<").unwrap().0).unwrap()
}

#[test]
fn every_problem_is_drawn_in_every_format_with_or_without_an_answer() {
    let folder = Folder::new();
    for ((problem, _), published) in EXAMPLES.into_iter().zip([34, 6, 6]) {
        for answer in [String::new(), format!("{problem}.published")] {
            for format in ["svg", "png", "html"] {
                folder.gapless(&format!("draw {problem} {problem}.in {answer} -o p.{format}")).expect(0, &[]);
            }
            let expected =
                if answer.is_empty() { "no answer".into() } else { format!(" {published}, bound ") };
            assert!(folder.read("p.svg").contains(&expected) && folder.read("p.html").contains(&expected));
            assert!(!folder.read("p.html").contains("http:") && !folder.read("p.html").contains("https:"));
            let picture = resvg::tiny_skia::Pixmap::load_png(folder.path("p.png")).unwrap();
            assert!(picture.pixels().iter().filter(|pixel| pixel.red() < 200).count() > 10_000);
        }
    }
}

#[test]
fn an_invalid_answer_is_drawn_with_its_fault_marked() {
    let folder = Folder::new();
    for (problem, change, rule) in [
        ("tetris", "s/9 9 2 0/9 0 2 0/", "connected cells"),
        ("line", "s/^5 3/5 4/", "neither horizontal"),
        ("catan", "s/B 0 2/B 1 2/", "no road reaches"),
    ] {
        folder.shell(&format!("sed '{change}' {problem}.published > wrong; gapless draw {problem} {problem}.in wrong -o p.svg")).expect(0, &[]);
        assert!(
            ["Invalid: ", rule, "class=\"fault\""].iter().all(|part| folder.read("p.svg").contains(part)),
            "{problem}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn file_names_and_a_report_s_words_stay_text() {
    let folder = Folder::new();
    let markup = "<img src=x onerror=errors.push(1)>&\u{1}";
    for (problem, _) in EXAMPLES {
        let input = [("tetris", "Zlaganje 1 1 0 0 0 5 0 0 0"), ("line", "6 1 1 2 4 3 2 4 6 5 3 6 5")];
        let own = input.iter().find(|(name, _)| *name == problem).map(|(_, text)| text.to_string());
        folder.write(markup, own.unwrap_or(folder.read(&format!("{problem}.in"))));
        folder.gapless(&format!("solve {problem} '{markup}' -o {problem}.out --fresh --report r.json"));
        let mut report = folder.json("r.json");
        report["results"][0]["bound_reason"] = format!("</script></text>{markup}").into();
        folder.write("r.json", report.to_string());
        // Drawing a PNG parses the SVG.
        folder.shell(&format!("for f in html png; do gapless draw {problem} '{markup}' {problem}.out --bounds r.json -o p.$f || exit; done")).expect(0, &[]);
        let found = in_browser(
            &folder,
            "p.html",
            "return [document.images.length, $('h1').textContent.includes('onerror')];",
        );
        assert_eq!(found, serde_json::json!([0, true]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_gallery_shows_reported_bounds_and_filters_to_the_open_cases() {
    let folder = Folder::new();
    folder.write("three.in", "Zlaganje 3 1 0 0 0 5 0 0 0 2 0 0 0 200 0 0 0 3 1 1 1 1 1 1 1");
    folder.shell("gapless solve tetris three.in -o out --report r.json --work-limit 100000 && gapless draw tetris three.in out --bounds r.json -o p.html").expect(0, &[]);
    assert!(folder.read("p.html").contains("Bound by exhaustive"));
    let script = "const shown = () => [...document.querySelectorAll('article')].filter(card => card.offsetParent).map(card => card.textContent.slice(0, 13));
        const all = shown().length; $('#only-open').click(); return [all, shown()];";
    assert_eq!(in_browser(&folder, "p.html", script), serde_json::json!([3, ["Case 2: 200 Z"]]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_line_page_pans_zooms_and_ranks_at_contest_size() {
    let folder = Folder::new();
    folder.shell("gapless generate line --family x-core -o x.in && gapless solve line x.in -o out && gapless draw line x.in out -o p.html").expect(0, &[]);
    let script = "const pictures = new Set();
        const look = async () => {
            while ($('canvas').getAttribute('aria-busy') === 'true') await new Promise(resume => setTimeout(resume));
            pictures.add($('canvas').toDataURL());
        };
        await look();
        $('#by-rank').click(); await look();
        $('canvas').dispatchEvent(new WheelEvent('wheel', { deltaY: -1 })); await look();
        $('canvas').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' })); await look();
        return [pictures.size, $('#status').value, data.wasted.length + 100001 === data.vertices.length];";
    let segments = folder.objective("line", "x.in", "out");
    assert_eq!(
        in_browser(&folder, "p.html", script),
        serde_json::json!([4, format!("{segments} of {segments} shown, zoom 1.25"), true])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_catan_page_steps_through_time_and_shows_the_stock() {
    let folder = Folder::new();
    folder.gapless("draw catan catan.in catan.published -o p.html").expect(0, &[]);
    let script = "const look = () => [$('#status').value, $('#stock').textContent, document.querySelectorAll('g:not(.later)').length];
        const end = look(); $('#back').click(); return [end, look()];";
    let expected = serde_json::json!([
        ["Step 6 of 6, roll 1, points 10", "Stock18000", 18],
        ["Step 5 of 6, roll 1, points 8", "Stock6000", 16]
    ]);
    assert_eq!(in_browser(&folder, "p.html", script), expected);
}

#[test]
fn a_large_map_is_cropped_to_the_plan() {
    let folder = Folder::new();
    folder.shell("gapless generate catan --family bigdice -o big.in && gapless solve catan big.in --time-limit 0 -o out && gapless draw catan big.in out -o p.svg").expect(0, &[]);
    assert!((25..400).contains(&folder.read("p.svg").matches("h1v1h-1z").count()));
}

#[test]
fn a_paper_gets_a_range_of_cases_to_one_scale_and_only_the_words_that_it_wants() {
    let folder = Folder::new();
    folder.write("squares.in", "Zlaganje 3 1 0 0 0 0 0 0 1 2 0 0 0 0 0 0 4 3 0 0 0 0 0 0 9");
    folder.gapless("solve tetris squares.in -o out").expect(0, &[]);
    let drawn = |options: &str, file: &str| {
        folder.gapless(&format!("draw tetris squares.in out {options} -o {file}")).expect(0, &[]);
        folder.read(file)
    };
    let scales = |svg: String| Vec::from_iter(svg.split("scale(").skip(1).map(|rest| rest[..6].to_owned()));
    assert_eq!(scales(drawn("--cases 1-2", "p.svg")), ["68.000"; 2]);
    assert_eq!(scales(drawn("", "p.svg")), ["113.33", "68.000", "48.571"]);
    for file in ["p.svg", "p.html"] {
        for (option, kept) in [
            ("--case 2", [true, true, true]),
            ("--no-title", [false, true, true]),
            ("--no-caption", [true, false, true]),
            ("--no-legend", [true, true, false]),
            ("--bare", [false, false, false]),
        ] {
            let picture = drawn(option, file);
            assert_eq!(
                ["squares.in", "Case 2", ">T<"].map(|words| picture.contains(words)),
                kept,
                "{option}"
            );
        }
    }
}

#[test]
fn the_labels_of_a_plan_across_a_large_map_keep_their_size() {
    let folder = Folder::new();
    folder.shell("gapless generate catan --family teleport -o big.in && gapless solve catan big.in --time-limit 0 -o out && gapless draw catan big.in out -o p.svg").expect(0, &[]);
    let svg = folder.read("p.svg");
    let number_after = |text: &str| text[..text.find(['"', ')']).unwrap()].parse::<f64>().unwrap();
    let (_, figure) = svg.split_once("scale(").unwrap();
    let scale = number_after(figure);
    let labels = figure
        .split("<g data-step")
        .skip(1)
        .filter_map(|mark| mark.split_once("</g>")?.0.split_once("font-size=\""));
    let pixels = Vec::from_iter(labels.map(|(_, size)| scale * number_after(size)));
    assert!(
        scale < 30.0 && pixels.len() == 10 && pixels.iter().all(|&size| size > 12.0),
        "{scale} {pixels:?}"
    );
}

#[test]
fn a_png_in_bands_has_every_case_and_a_crowd_of_segments_is_shaded() {
    let folder = Folder::new();
    let line = "gapless generate line --size 5000 -o l.in && gapless solve line l.in -o l.out && gapless draw line l.in l.out --bare -o l.png";
    let squares = "(echo Zlaganje 9; seq -f '%g 0 0 0 0 0 0 1' 9) | xargs > t.in && gapless solve tetris t.in -o t.out && gapless draw tetris t.in t.out --bare -o t.png";
    folder.shell(&format!("{line} && {squares}")).expect(0, &[]);
    let [line, squares] =
        ["l.png", "t.png"].map(|file| resvg::tiny_skia::Pixmap::load_png(folder.path(file)).unwrap());
    let is_blue =
        |pixel: &&resvg::tiny_skia::PremultipliedColorU8| pixel.blue() > pixel.red().saturating_add(15);
    assert!(line.pixels().iter().filter(is_blue).count() > line.pixels().len() / 3);
    for (row, column) in [1, 3, 5].into_iter().flat_map(|row| [1, 3, 5].map(|column| (row, column))) {
        let centre = squares.pixel(squares.width() * column / 6, squares.height() * row / 6).unwrap();
        assert_eq!([centre.red(), centre.green(), centre.blue()], [0xf0, 0xe4, 0x42]);
    }
}
