//! The contest's input and answer files.

use super::check::{MAX_CELLS, MAX_LABEL, MAX_SIDE};
use super::shape::counts_of;
use crate::format::text::{self, counted, push_line, quoted};
use crate::format::{AnswerFile, Contest, ReadError, Words, lines, plain_text, without_comment};
use crate::problem::Violation;
use crate::tetris::{Packing, Pieces, Shape, ShapeOrder};

pub(super) const KEYWORD: &str = "Zlaganje";
pub(crate) const MAX_CASES: usize = 100_000;
pub(crate) const MAX_PIECES: u32 = 10_000_000;

/// The files of "Zlaganje likov".
#[derive(Debug, Clone, Copy, Default)]
pub struct Tetris {
    /// The shapes that an input's counts refer to.
    pub shapes: ShapeOrder,
}

/// An answer file in two parts.
struct Opened<'a> {
    code: &'a str,
    /// All after the keyword, and the line on which that starts.
    body: &'a str,
    line: usize,
}

/// The code is the contestant's own text, and may start with `#`. So this reads the lines as they were saved.
fn open_answers(text: &str) -> Result<Opened<'_>, ReadError> {
    fn words(line: &str) -> impl Iterator<Item = &str> {
        line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
            .filter(|word| !word.is_empty())
    }
    let is_keyword = |word: &&str| word.eq_ignore_ascii_case(KEYWORD);
    let lone_word = |line| {
        let mut own = words(line);
        own.next().filter(|_| own.next().is_none_or(|next| next.starts_with('#')))
    };
    let opened = |code, keyword: &str, line| {
        let end = keyword.as_ptr().addr() + keyword.len() - text.as_ptr().addr();
        Ok(Opened { code, body: &text[end..], line })
    };
    let missing = |line| ReadError {
        line,
        cause: format!("expected the contestant's code, and then the word {KEYWORD}"),
    };

    let keyword_alone = lines(text).zip(1..).find_map(|(line, number)| {
        lone_word(line).filter(|word| is_keyword(word) && number > 1).map(|keyword| (keyword, number))
    });
    if let Some((keyword, number)) = keyword_alone {
        let is_remark = |line| lone_word(line).is_none() && words(without_comment(line)).next().is_none();
        let above =
            Vec::from_iter(lines(text).take(number - 1).filter(|line| !is_remark(line)).map(lone_word));
        return match above[..] {
            [.., Some(other), Some(code)] if code.starts_with('#') => {
                let cause = format!("the contestant's code could be {} or {}", quoted(other), quoted(code));
                Err(ReadError { line: number, cause })
            }
            [.., Some(code)] => opened(code, keyword, number),
            _ => Err(missing(number)),
        };
    }
    // A title can have the keyword as its second word too, so the last such line counts.
    let on_one_line = lines(text).zip(1..).filter_map(|(line, number)| {
        let mut own = words(line);
        Some((own.next().filter(|&code| code != "#")?, own.next().filter(is_keyword)?, number))
    });
    let (code, keyword, number) = on_one_line.last().ok_or(missing(1))?;
    opened(code, keyword, number)
}

/// The plain text in parts that each start with a case, as far as the lines show, with their first lines.
fn case_blocks(plain: &str, first_line: usize) -> Vec<(usize, &str)> {
    let mut starts = vec![(first_line, 0)];
    let mut lone_number = None;
    let mut offset = 0;
    for (number, line) in (first_line..).zip(plain.split_inclusive('\n')) {
        match line.split_ascii_whitespace().take(3).count() {
            0 => {}
            1 => lone_number = Some((number, offset)),
            2 => starts.extend(lone_number.take()),
            _ => lone_number = None,
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([plain.len()]);
    starts.iter().zip(ends).map(|(&(line, start), end)| (line, &plain[start..end])).collect()
}

/// One arrangement, with the index of its case. If it `is_alone`, it must take all the words.
fn read_packing(words: &mut Words, is_alone: bool) -> Result<(usize, Packing), ReadError> {
    let number = words.integer("a case number", 1..=MAX_CASES as i64)?;
    let width = words.integer(format_args!("the width of case {number}"), 1..=MAX_SIDE.into())?;
    let height = words.integer(format_args!("the height of case {number}"), 1..=MAX_SIDE.into())?;
    let size = format_args!("case {number}: its size is {width} × {height}");
    let cell_count = (width * height) as usize;
    if cell_count > MAX_CELLS as usize {
        return Err(words.error(format!("{size}, which is more than {MAX_CELLS} cells")));
    }
    let label_count = words.clone().take(if is_alone { usize::MAX } else { cell_count }).count();
    if label_count != cell_count {
        return Err(words.error(format!("{size}, but it has {}", counted(label_count, "label"))));
    }
    let mut labels = Vec::with_capacity(cell_count);
    for _ in 0..cell_count {
        labels.push(words.integer(format_args!("a label of case {number}"), 0..=MAX_LABEL.into())? as u32);
    }
    Ok((number as usize - 1, Packing::new(width as usize, labels).expect("whole rows were read")))
}

/// An order of the shapes, for `--shapes`, under which each case has the counts that its packing has.
fn order_that_fits(read_as: ShapeOrder, cases: &[(&Pieces, [u32; 7])]) -> Option<String> {
    let mut free = Vec::from(Shape::ALL);
    let mut letters = String::new();
    for column in read_as.0 {
        let fits =
            |shape: &Shape| cases.iter().all(|(case, found)| case.count(column) == found[*shape as usize]);
        let unmoved = free.iter().position(|shape| *shape == column && fits(shape));
        letters += &free.remove(unmoved.or_else(|| free.iter().position(fits))?).to_string();
    }
    Some(letters)
}

impl Contest for Tetris {
    type Case = Pieces;

    const MANY_CASES: bool = true;
    const ANSWER_TELLS_CASE: bool = true;

    fn read_input(&self, text: &str) -> Result<Vec<Pieces>, ReadError> {
        self.read_cases(text)
    }

    fn write_input(&self, cases: &[Pieces]) -> Vec<u8> {
        let mut out = format!("{KEYWORD}\n{}\n", cases.len()).into_bytes();
        for (number, case) in (1..).zip(cases) {
            push_line(&mut out, [number].into_iter().chain(self.shapes.0.map(|shape| case.count(shape))));
        }
        out
    }

    fn read_answers(&self, text: &str) -> Result<AnswerFile<Packing>, ReadError> {
        let Opened { code, body, line } = open_answers(text)?;
        let plain = plain_text(body);
        let mut file = AnswerFile { code: Some(code.into()), answers: Vec::new(), damage: Vec::new() };
        for (place, (line, block)) in case_blocks(&plain, line).into_iter().enumerate() {
            let mut words = Words::from_line(block, line);
            while words.peek().is_some() {
                match read_packing(&mut words, place > 0) {
                    Ok(answer) => file.answers.push(answer),
                    Err(error) => {
                        file.damage.push(error);
                        break;
                    }
                }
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
            for row in packing.rows() {
                push_line(&mut out, row.iter().copied());
            }
        }
        out
    }

    fn opens_like_answers(&self, text: &str) -> bool {
        // An input below a title of one word opens in the same way, but has rows of eight numbers.
        let is_like_input = |body: &str| {
            let plain = plain_text(body);
            let mut widths =
                plain.lines().map(|line| line.split_ascii_whitespace().count()).filter(|&width| width > 0);
            widths.next() == Some(1) && widths.next().is_some_and(|width| width >= 7)
        };
        open_answers(text).is_ok_and(|opened| !is_like_input(opened.body)) && self.read_input(text).is_err()
    }

    /// Damage seldom leaves whole pieces of the wrong shapes.
    fn mismatch(&self, invalid: &[(&Pieces, &Packing, &Violation)]) -> Option<String> {
        let mut miscounted = Vec::new();
        for &(case, packing, _) in invalid {
            let pieces = packing.pieces();
            if 4 * pieces.len() == packing.covered().count() && counts_of(&pieces) != case.counts() {
                miscounted.push((case, counts_of(&pieces)));
            }
        }
        let cases = counted(miscounted.len(), "case");
        (!miscounted.is_empty()).then(|| match order_that_fits(self.shapes, &miscounted) {
            Some(order) => format!("in {cases} it has the pieces of other shapes, as with --shapes {order}"),
            None => format!("it answers another input: in {cases} it has other pieces"),
        })
    }

    fn form_fault(&self, bytes: &[u8], _: &Pieces) -> Option<String> {
        // The code is the contestant's own text, and a byte-order mark only becomes part of it.
        let code_end = bytes.iter().position(u8::is_ascii_whitespace).unwrap_or(0);
        if let Some(fault) = text::first_unplain_byte(&bytes[code_end..]) {
            return Some(fault);
        }
        let text = text::decode(bytes);
        if text.split_ascii_whitespace().nth(1) != Some(KEYWORD) {
            return Some(format!("its second line must be exactly {KEYWORD}"));
        }
        let file = self.read_answers(&text).ok()?;
        let answers: Vec<_> = file.answers.iter().map(|(index, packing)| (*index, packing)).collect();
        let clean = self.write_answers(file.code.as_deref(), &answers);
        let line = text::first_line_unlike(&text, &text::decode(&clean))?;
        Some(format!(
            "line {line} is not as the statement has it: a line for each of the code, the keyword, a case's number, its size and its rows, in plain numbers"
        ))
    }
}
