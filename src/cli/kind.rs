//! Tells what kind of file a text is, so that no command replaces one of another kind.

use gapless::Problem;
use gapless::format::text;
use serde_json::Value;

use super::problems::{Supported, Visitor, visit_all};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    Input,
    Answer,
    Report,
    Table,
    Model,
    MipStart,
    SubproblemIndex,
    Picture,
}

impl FileKind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Input => "an input",
            Self::Answer => "an answer",
            Self::Report => "a report",
            Self::Table => "a table of results",
            Self::Model => "a model",
            Self::MipStart => "a MIP start",
            Self::SubproblemIndex => "an index of subproblems",
            Self::Picture => "a picture",
        }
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
        let is_own_page =
            opens_with(&["<!doctype html>"]) && text.contains("content=\"default-src 'none'; style-src");
        if is_model {
            Some(Self::Model)
        } else if text.trim_start_matches('\u{feff}').replace('"', "").starts_with("input,case,status,") {
            Some(Self::Table)
        } else if is_svg || is_own_page || bytes.starts_with(b"\x89PNG") {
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
            _ => contest_file(&text).map(|(_, kind)| kind),
        }
    }
}

/// The problem and the kind of a text, if it is an input or an answer file.
pub(super) fn contest_file(text: &str) -> Option<(&'static str, FileKind)> {
    struct Recognise<'a>(&'a str, FileKind);

    impl Visitor for Recognise<'_> {
        type Output = Option<(&'static str, FileKind)>;

        fn visit<C: Supported>(&self, contest: &C) -> Self::Output {
            let Self(text, kind) = *self;
            let fits = if kind == FileKind::Input {
                contest.read_input(text).is_ok()
            } else {
                contest.opens_like_answers(text)
            };
            fits.then_some((C::Case::NAME, kind))
        }
    }

    [FileKind::Input, FileKind::Answer]
        .into_iter()
        .find_map(|kind| visit_all(&Recognise(text, kind)).flatten().next())
}
