//! The contest's input and answer files.

use super::check::{MAX_CELLS, MAX_LABEL, MAX_SIDE};
use crate::format::text::{self, ReadError, Tokens, push_line};
use crate::problem::{AnswerFile, Contest, Rng};
use crate::tetris::{MAX_COUNT, Packing, Pieces, ShapeOrder, generate};

pub(crate) const KEYWORD: &str = "Zlaganje";
pub(crate) const MAX_CASES: usize = 100_000;
pub(crate) const MAX_PIECES: u32 = 10_000_000;

/// The files of "Zlaganje likov".
#[derive(Debug, Clone, Copy, Default)]
pub struct Tetris {
    pub shapes: ShapeOrder,
}

impl Tetris {
    fn read_case(&self, tokens: &mut Tokens, number: i64, total: i64) -> Result<Pieces, ReadError> {
        tokens.integer(format_args!("the number of case {number} of {total}"), number..=number)?;
        let mut counts = [0; 7];
        for shape in self.shapes.0 {
            let count = tokens
                .integer(format_args!("the count of {shape} in case {number}"), 0..=MAX_COUNT.into())?;
            counts[shape as usize] = count as u32;
        }
        Ok(Pieces::new(counts).expect("each count was read in range"))
    }
}

/// One arrangement, with the index of its case.
fn read_packing(tokens: &mut Tokens, case_count: usize) -> Result<(usize, Packing), ReadError> {
    let number = tokens.integer("a case number", 1..=case_count as i64)?;
    let width = tokens.integer(format_args!("the width of case {number}"), 1..=MAX_SIDE.into())?;
    let height = tokens.integer(format_args!("the height of case {number}"), 1..=MAX_SIDE.into())?;
    if width * height > MAX_CELLS.into() {
        return Err(
            tokens.error(format!("case {number}: a {width} × {height} grid has more than {MAX_CELLS} cells"))
        );
    }
    let mut labels = Vec::new();
    for _ in 0..width * height {
        labels.push(tokens.integer(format_args!("a label of case {number}"), 0..=MAX_LABEL.into())? as u32);
    }
    Ok((number as usize - 1, Packing::new(width as usize, labels).expect("whole rows were read")))
}

impl Contest for Tetris {
    type Case = Pieces;

    const MANY_CASES: bool = true;
    const FAMILIES: &'static [&'static str] = &generate::FAMILIES;

    fn read_input(&self, text: &str) -> Result<Vec<Pieces>, ReadError> {
        let mut tokens = Tokens::new(text);
        tokens.keyword(KEYWORD)?;
        let total = tokens.integer("the number of cases", 1..=MAX_CASES as i64)?;
        let (mut cases, mut piece_count) = (Vec::new(), 0);
        for number in 1..=total {
            let case = self.read_case(&mut tokens, number, total)?;
            piece_count += case.total();
            if piece_count > MAX_PIECES {
                return Err(tokens
                    .error(format!("case {number} takes the file past the limit of {MAX_PIECES} pieces")));
            }
            cases.push(case);
        }
        tokens.finish(format_args!("the {} that it announces", text::counted(cases.len(), "case")))?;
        Ok(cases)
    }

    fn read_answers(&self, text: &str, case_count: usize) -> Result<AnswerFile<Packing>, ReadError> {
        let mut tokens = Tokens::new(text);
        let code = tokens.word("the contestant's code")?;
        if code.eq_ignore_ascii_case(KEYWORD)
            && !tokens.peek().is_some_and(|word| word.eq_ignore_ascii_case(KEYWORD))
        {
            return Err(tokens.error(format!(
                "expected the contestant's code before the word {KEYWORD}; is this an input file?"
            )));
        }
        tokens.keyword(KEYWORD)?;
        let mut file = AnswerFile { code: Some(code.into()), answers: Vec::new(), damage: None };
        while tokens.peek().is_some() && file.damage.is_none() {
            match read_packing(&mut tokens, case_count) {
                Ok(answer) => file.answers.push(answer),
                Err(error) => file.damage = Some(error),
            }
        }
        Ok(file)
    }

    fn write_answers(&self, code: Option<&str>, answers: &[(usize, &Packing)]) -> Vec<u8> {
        let mut out = format!("{}\n{KEYWORD}\n", code.unwrap_or("0")).into_bytes();
        for (index, packing) in answers {
            out.push(b'\n');
            push_line(&mut out, [index + 1]);
            push_line(&mut out, [packing.width(), packing.height()]);
            packing.rows().for_each(|row| push_line(&mut out, row.iter().copied()));
        }
        out
    }

    fn form_fault(&self, bytes: &[u8], _: &Pieces) -> Option<String> {
        // The code is the contestant's own text, and a byte-order mark only becomes part of it.
        let (text, code_end) =
            (text::decode(bytes), bytes.iter().position(u8::is_ascii_whitespace).unwrap_or(0));
        text::first_unplain_byte(&bytes[code_end..]).or_else(|| {
            let mut words = text.split_ascii_whitespace().skip(1);
            match words.next() {
                Some(KEYWORD) => words
                    .find(|word| word.starts_with(['+', '-']))
                    .map(|word| format!("{} has a sign", text::quoted(word))),
                _ => Some(format!("its second line must be exactly {KEYWORD}")),
            }
        })
    }

    fn generate(&self, family: &str, size: Option<usize>, rng: &mut Rng) -> Result<Vec<u8>, String> {
        let cases = generate::cases(family, size, rng)?;
        let mut out = format!("{KEYWORD}\n{}\n", cases.len()).into_bytes();
        for (number, case) in (1..).zip(cases) {
            push_line(&mut out, [number].into_iter().chain(self.shapes.0.map(|shape| case.count(shape))));
        }
        Ok(out)
    }
}
