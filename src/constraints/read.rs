//! Reads rows in LP syntax. lp_parser_rs does the parsing, and this turns its result into integers.

use lp_parser_rs::ParseResult;
use lp_parser_rs::lexer::{Lexer, RawConstraint, Token};
use lp_parser_rs::lp::LpProblemParser;
use lp_parser_rs::model::{ComparisonOp, Sense, VariableType};

use super::{ConstraintError, Constraints, Declared, UserRow, takes_family};
use crate::model::{Modelled, Name, Relation};

/// A row is multiplied by a power of ten, up to this, to make its numbers whole.
const MAX_DECIMALS: i32 = 6;
/// No number may be larger after that.
const MAX_NUMBER: f64 = 1e12;

/// Stands for `;`. The parser skips it, and it starts no line.
const ROW_END: char = '\r';
const ROW_FORM: &str = "A row looks like `2 x_1 - y_2 <= 3`, with only a number on the right.";

/// A text, spaced as the parser needs it and with its lines where they were.
struct Source(String);

impl Source {
    /// LP lets a name hold `-`, `>` and `;`. None of ours does, so `a-b>=1;` means what it looks like.
    fn new(text: &str) -> Self {
        let mut spaced = String::new();
        for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            let code =
                ["\\", "#", "//"].iter().fold(line, |code, mark| code.split(mark).next().unwrap_or_default());
            let mut is_in_name = false;
            let mut before = ' ';
            for letter in code.replace("==", "=").replace('≤', "<=").replace('≥', ">=").chars() {
                if is_in_name && "->".contains(letter) {
                    spaced.push(' ');
                }
                let is_exponent = letter.eq_ignore_ascii_case(&'e') && before.is_ascii_digit();
                let starts_name = letter.is_ascii_alphabetic() && !is_exponent;
                is_in_name = starts_name || (is_in_name && (letter.is_ascii_alphanumeric() || letter == '_'));
                spaced.push(match letter {
                    ';' => ROW_END,
                    _ if letter == '*' || letter.is_whitespace() => ' ',
                    _ => letter,
                });
                before = letter;
            }
            spaced.push('\n');
        }
        Self(spaced)
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// The line of a part of the text.
    fn line_of(&self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr().saturating_sub(self.0.as_ptr().addr()))
    }

    /// The headings before the rows may be left out.
    fn parse(&self) -> Result<ParseResult<'_>, ConstraintError> {
        let mut tokens = Vec::new();
        for token in Lexer::new(&self.0) {
            let read_so_far = tokens.last().map_or(0, |&(_, _, end)| end);
            let next = self.0.len() - self.0[read_so_far..].trim_start().len();
            match token {
                Ok((start, Token::Lt | Token::Gt, _)) => {
                    return Err(unreadable(
                        self.line_at(start),
                        "LP syntax takes < for <= and > for >=, so write one of those",
                    ));
                }
                Ok(token) => tokens.push(token),
                Err(_) => return Err(unreadable(self.line_at(next), self.unexpected(next))),
            }
        }
        self.ensure_rows_end_with_their_lines(&tokens)?;
        let has = |wanted: fn(&Token) -> bool| tokens.iter().any(|(_, token, _)| wanted(token));
        let sense =
            (!has(|token| matches!(token, Token::SenseKw(_)))).then_some(Token::SenseKw(Sense::Minimize));
        let subject_to = (!has(|token| *token == Token::SubjectTo)).then_some(Token::SubjectTo);
        let headings = sense.into_iter().chain(subject_to).map(|token| (0, token, 0));
        LpProblemParser::new().parse(headings.chain(tokens).map(Ok)).map_err(|error| {
            let mut cause = None;
            let error = error.map_error(|error| cause = Some((error.position, error.to_string())));
            let mut offset = None;
            error.map_location(|location| offset = offset.or(Some(location)));
            let (offset, cause) =
                cause.unwrap_or_else(|| (offset.unwrap_or(0), self.unexpected(offset.unwrap_or(0))));
            unreadable(self.line_at(offset), format!("{cause}\n  {ROW_FORM}"))
        })
    }

    /// LP ends a row at the number on its right, and would take the rest of the line for the start of the next row.
    /// A row that starts with its number would take in a next line that starts with a sign.
    fn ensure_rows_end_with_their_lines(
        &self,
        tokens: &[(usize, Token, usize)],
    ) -> Result<(), ConstraintError> {
        #[derive(PartialEq)]
        enum Part {
            Start,
            Terms,
            TermsAfterNumber,
            Number,
            End,
        }
        let mut part = Part::Start;
        for (place, (start, token, _)) in tokens.iter().enumerate() {
            let end_before = place.checked_sub(1).map_or(0, |before| tokens[before].2);
            let is_apart = self.0[end_before..*start].contains(['\n', ROW_END]);
            let is_label = matches!(tokens.get(place + 1), Some((_, Token::Colon | Token::DoubleColon, _)));
            let is_sign = matches!(token, Token::Plus | Token::Minus);
            let is_term = !is_label
                && (is_sign || matches!(token, Token::Identifier(_) | Token::Number(_) | Token::Infinity(_)));
            let is_relation = matches!(token, Token::Lte | Token::Gte | Token::Eq);
            if (part == Part::End && is_term && !is_apart)
                || (part == Part::TermsAfterNumber && is_sign && is_apart)
            {
                return Err(unreadable(
                    self.line_at(*start),
                    format!("{}\n  {ROW_FORM}", self.unexpected(*start)),
                ));
            }
            if part == Part::End || (part == Part::TermsAfterNumber && is_apart) || !(is_term || is_relation)
            {
                part = Part::Start;
            }
            part = match (part, token) {
                (Part::Start, Token::Identifier(_)) if is_term => Part::Terms,
                (Part::Start, _) if is_relation => Part::TermsAfterNumber,
                (Part::Terms | Part::TermsAfterNumber, _) if is_relation => Part::Number,
                (Part::Number, Token::Number(_) | Token::Infinity(_)) => Part::End,
                (part, _) => part,
            };
        }
        Ok(())
    }

    fn unexpected(&self, offset: usize) -> String {
        match self.0[offset..].split_whitespace().next() {
            Some(word) => format!("did not expect {word:?}"),
            None => "the text breaks off".into(),
        }
    }
}

fn unreadable(line: usize, cause: impl Into<String>) -> ConstraintError {
    ConstraintError::Unreadable { line, cause: cause.into() }
}

impl Constraints {
    /// Reads rows in LP syntax, with or without the headings of an LP file.
    pub fn parse<P: Modelled>(text: &str) -> Result<Self, ConstraintError> {
        let source = Source::new(text);
        let parsed = source.parse()?;
        let minimises_ours = |name: &str, factor| {
            parsed.sense == Sense::Minimize && factor > 0.0 && name.eq_ignore_ascii_case(P::OBJECTIVE)
        };
        let mut objective = parsed.objectives.iter().flat_map(|objective| &objective.coefficients);
        if let Some(term) = objective.find(|term| !minimises_ours(term.name, term.value)) {
            return Err(unreadable(
                source.line_of(term.name),
                format!("the objective is always the least {}", P::OBJECTIVE),
            ));
        } else if let Some(name) = parsed.semi_continuous.first() {
            return Err(unreadable(source.line_of(name), "no variable can be semi-continuous"));
        }

        let mut constraints = Self::default();
        for row in parsed.constraints.iter().chain(&parsed.sos) {
            let (RawConstraint::Standard { byte_offset, .. } | RawConstraint::SOS { byte_offset, .. }) = row;
            let line = source.line_at(byte_offset.unwrap_or(0));
            let RawConstraint::Standard { coefficients, operator, rhs, .. } = row else {
                return Err(unreadable(line, "special ordered sets are not supported; write them as rows"));
            };
            let relation = match operator {
                ComparisonOp::LT | ComparisonOp::LTE => Relation::AtMost,
                ComparisonOp::EQ => Relation::Equal,
                ComparisonOp::GT | ComparisonOp::GTE => Relation::AtLeast,
            };
            let terms = Vec::from_iter(coefficients.iter().map(|term| (term.name, term.value)));
            constraints.add_row(line, &terms, relation, *rhs)?;
        }
        let binaries = parsed.binaries.iter().map(|&name| (name, VariableType::UpperBound(1.0)));
        for (name, limits) in parsed.bounds.iter().cloned().chain(binaries) {
            let (least, most) = match limits {
                VariableType::LowerBound(least) => (least, f64::INFINITY),
                VariableType::UpperBound(most) => (0.0, most),
                VariableType::DoubleBound(least, most) => (least, most),
                _ => (f64::NEG_INFINITY, f64::INFINITY),
            };
            if least < 0.0 {
                return Err(unreadable(source.line_of(name), "no variable can be negative"));
            }
            constraints.add_row(source.line_of(name), &[(name, 1.0)], Relation::AtLeast, least)?;
            constraints.add_row(source.line_of(name), &[(name, 1.0)], Relation::AtMost, most)?;
        }
        for name in parsed.binaries.iter().chain(&parsed.generals).chain(&parsed.integers) {
            if !P::CONSTRAINABLE.iter().any(|model| takes_family(model, name))
                && constraints.own(name).is_none()
            {
                constraints.declare(source.line_of(name), name)?;
            }
        }
        Ok(constraints)
    }

    fn add_row(
        &mut self,
        line: usize,
        terms: &[(&str, f64)],
        relation: Relation,
        rhs: f64,
    ) -> Result<(), ConstraintError> {
        if matches!(
            (relation, rhs),
            (Relation::AtMost, f64::INFINITY) | (Relation::AtLeast, f64::NEG_INFINITY)
        ) {
            return Ok(());
        }
        let numbers = || terms.iter().map(|&(_, factor)| factor).chain([rhs]);
        let is_whole = |number: f64| (number - number.round()).abs() <= 4.0 * f64::EPSILON * number.abs();
        let makes_whole = |&scale: &f64| {
            numbers()
                .map(|number| number * scale)
                .all(|number| is_whole(number) && number.abs() <= MAX_NUMBER)
        };
        let Some(scale) = (0..=MAX_DECIMALS).map(|decimals| 10f64.powi(decimals)).find(makes_whole) else {
            return Err(unreadable(
                line,
                format!("a row's numbers may have 12 digits, and {MAX_DECIMALS} after the point"),
            ));
        };
        let whole = |number: f64| (number * scale).round() as i64;
        let terms = terms.iter().map(|&(name, factor)| (name.into(), whole(factor))).collect();
        self.rows.push(UserRow { line, terms, relation, rhs: whole(rhs) });
        Ok(())
    }

    /// Makes a name a variable of the user's own. A row of its own must limit it from above.
    fn declare(&mut self, line: usize, written: &str) -> Result<(), ConstraintError> {
        if !written.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            return Err(unreadable(
                line,
                format!("the name {written:?} may have only letters, digits and underscores"),
            ));
        }
        let limit = |row: &UserRow| match &row.terms[..] {
            [(name, factor @ 1..)]
                if name.eq_ignore_ascii_case(written) && row.relation != Relation::AtLeast =>
            {
                Some(row.rhs / factor)
            }
            _ => None,
        };
        let most = self.rows.iter().filter_map(limit).min();
        let most =
            most.ok_or_else(|| unreadable(line, format!("your variable {written} needs an upper bound")))?;
        // A name's family lives as long as the program does.
        let name = Name::new(format!("own_{written}").leak(), &[]);
        self.declared.push(Declared { written: written.into(), name, most: most.max(0) });
        Ok(())
    }
}
