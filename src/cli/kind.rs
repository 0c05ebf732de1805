//! Tells what kind of file a text is, so that no command replaces one of another kind.

use crate::Problem;
use crate::format::text;
use serde_json::Value;

use super::problems::{Supported, Visitor, visit_all};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    /// With the name of its problem.
    Input(&'static str),
    Answer(&'static str),
    Report,
    Table,
    Model,
    MipStart,
    ClausalProof,
    SubproblemIndex,
    Picture,
}

impl FileKind {
    pub(super) fn noun(self) -> String {
        let noun = match self {
            Self::Input(problem) => return format!("a {problem} input"),
            Self::Answer(problem) => return format!("a {problem} answer"),
            Self::ClausalProof => "a proof in LRAT or DRAT",
            Self::Report => "a report",
            Self::Table => "a table of results",
            Self::Model => "a model",
            Self::MipStart => "a MIP start",
            Self::SubproblemIndex => "an index of subproblems",
            Self::Picture => "a picture",
        };
        noun.into()
    }

    /// The kind of a file, if its first bytes tell.
    pub(super) fn by_opening(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes).to_ascii_lowercase();
        let opens_with = |starts: &[&str]| starts.iter().any(|start| text.trim_start().starts_with(start));
        let is_comment =
            |line: &&str| line.is_empty() || line.starts_with(['\\', '*']) || line.starts_with("c ");
        let first_line = text.lines().map(str::trim).find(|line| !is_comment(line)).unwrap_or_default();
        let is_model = opens_with(&["\\ gapless ", "* gapless ", "c gapless "])
            || ["minimize", "maximize"].contains(&first_line)
            || first_line.starts_with("p cnf ")
            || (first_line.starts_with("name") && text.contains("\nrows"));
        let is_svg = opens_with(&["<svg", "<?xml"]) && text.contains("<svg");
        if is_model {
            Some(Self::Model)
        } else if text.trim_start_matches('\u{feff}').replace('"', "").starts_with("input,case,status,") {
            Some(Self::Table)
        } else if is_svg || crate::picture::is_own(bytes) || bytes.starts_with(b"\x89PNG") {
            Some(Self::Picture)
        } else {
            opens_with(&["=obj= ", "feasible - objective value "]).then_some(Self::MipStart)
        }
    }

    /// The kind of a whole file.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let text = text::decode(bytes);
        match serde_json::from_str::<Value>(&text) {
            Ok(json) if json["results"].is_array() => Some(Self::Report),
            Ok(json) if json["subproblems"].is_array() => Some(Self::SubproblemIndex),
            _ => contest_file(&text).or_else(|| is_clausal_proof(&text).then_some(Self::ClausalProof)),
        }
    }
}

/// Each step is a line of numbers that ends in 0, and a deletion has a `d` too.
fn is_clausal_proof(text: &str) -> bool {
    let is_step = |line: &str| {
        line.rsplit(' ').next() == Some("0")
            && line.split(' ').all(|word| word == "d" || word.parse::<i64>().is_ok())
    };
    text.lines().all(is_step)
}

/// The kind of a text, if it is an input or an answer file.
pub(super) fn contest_file(text: &str) -> Option<FileKind> {
    struct Recognise<'a> {
        text: &'a str,
        as_input: bool,
    }

    impl Visitor for Recognise<'_> {
        type Output = Option<FileKind>;

        fn visit<C: Supported>(&self, contest: &C) -> Self::Output {
            if self.as_input {
                contest.read_input(self.text).is_ok().then_some(FileKind::Input(C::Case::NAME))
            } else {
                contest.opens_like_answers(self.text).then_some(FileKind::Answer(C::Case::NAME))
            }
        }
    }

    [true, false].into_iter().find_map(|as_input| visit_all(&Recognise { text, as_input }).flatten().next())
}
