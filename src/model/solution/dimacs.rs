//! A SAT solver's `s` and `v` lines, and the result file of MiniSat or Glucose.

use super::SolutionError;

/// What a SAT solver says of a formula.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum SatVerdict {
    /// With the literals that are true.
    Satisfiable(Vec<i32>),
    Unsatisfiable,
    Unknown,
}

/// The verdict that a line states, without its literals.
fn verdict_on(line: &str) -> Option<SatVerdict> {
    let words: Vec<String> = line.split_whitespace().take(3).map(str::to_ascii_lowercase).collect();
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["s", "satisfiable", ..] | ["sat" | "satisfiable"] => Some(SatVerdict::Satisfiable(Vec::new())),
        ["s", "unsatisfiable"] | ["unsat" | "unsatisfiable"] => Some(SatVerdict::Unsatisfiable),
        ["s", _, ..] | ["c", "unknown"] | ["indet" | "indeterminate" | "unknown"] => {
            Some(SatVerdict::Unknown)
        }
        _ => None,
    }
}

/// Glucose writes a solution as its literals alone, from that of variable 1 on.
fn is_bare_solution(text: &str) -> bool {
    let words = text.split_whitespace();
    let is_in_place = |(word, variable): (&str, u32)| word.trim_start_matches('-').parse() == Ok(variable);
    let literal_count = words.clone().zip(1..).take_while(|&pair| is_in_place(pair)).count();
    literal_count > 0 && words.skip(literal_count).eq(["0"])
}

pub(super) fn is_verdict(text: &str) -> bool {
    let is_tagged =
        |line: &str| ["s ", "S ", "v ", "V "].iter().any(|tag| line.trim_start().starts_with(tag));
    is_bare_solution(text) || text.lines().any(|line| is_tagged(line) || verdict_on(line).is_some())
}

/// Gives nothing if the text has neither a verdict nor values.
pub(crate) fn read(text: &str) -> Result<Option<SatVerdict>, SolutionError> {
    let mut literals: Vec<i32> = Vec::new();
    let mut stated: Option<(SatVerdict, &str)> = None;
    let mut takes_bare_numbers = is_bare_solution(text);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if let Some(verdict) = verdict_on(line) {
            if let Some((_, earlier)) = stated.filter(|(earlier, _)| *earlier != verdict) {
                return Err(SolutionError::Contradictory(format!("it says {earlier:?}, and then {line:?}")));
            }
            takes_bare_numbers = line.eq_ignore_ascii_case("sat");
            stated = Some((verdict, line));
            continue;
        }
        let mut words = line.split_whitespace().peekable();
        if words.next_if(|word| word.eq_ignore_ascii_case("v")).is_some() || takes_bare_numbers {
            for word in words {
                literals.push(word.parse().map_err(|_| SolutionError::unreadable(number, line))?);
            }
        }
    }
    match (stated, literals.last()) {
        (Some((SatVerdict::Unsatisfiable, line)), Some(_)) => {
            Err(SolutionError::Contradictory(format!("it says {line:?}, and gives a solution")))
        }
        (_, Some(0)) => Ok(Some(SatVerdict::Satisfiable(literals))),
        (_, Some(_)) => Err(SolutionError::Unfinished("its values break off before the closing 0".into())),
        (Some((SatVerdict::Satisfiable(_), _)), None) => Err(SolutionError::WithoutValues),
        (stated, None) => Ok(stated.map(|(verdict, _)| verdict)),
    }
}
