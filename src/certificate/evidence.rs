//! Evidence: a compressed stream of numbers that refutes one subproblem under one rule.

use std::fmt;
use std::io::{BufRead, BufReader, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::{Flaw, require};
use crate::budget::Signal;
use crate::model::SubproblemName;

/// Numbers are compressed this many bytes at a time.
const BATCH: usize = 1 << 16;
const IN_MEMORY: &str = "writing to memory cannot fail";

/// Unchecked evidence against one subproblem.
#[derive(Clone, PartialEq, Eq)]
pub struct Evidence {
    /// The subproblem that it is meant to refute.
    pub subject: SubproblemName,
    /// How the numbers are to be read.
    pub rule: String,
    /// The numbers, compressed by raw DEFLATE.
    pub deflated: Vec<u8>,
}

impl fmt::Debug for Evidence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} by {} ({} bytes)", self.subject, self.rule, self.deflated.len())
    }
}

impl Evidence {
    /// Reads its numbers from the start.
    pub fn reader(&self) -> Reader<'_> {
        Reader {
            input: BufReader::new(DeflateDecoder::new(&self.deflated)),
            count: 0,
            stop: Signal::default(),
        }
    }

    pub(crate) fn unknown_rule(&self) -> Flaw {
        Flaw(format!("there is no rule {:?} for this subproblem", self.rule))
    }
}

/// Writes the numbers of some evidence.
#[derive(Debug, Default)]
pub struct Writer {
    pending: Vec<u8>,
    /// Made when it is first needed, as most evidence is short and most attempts fail.
    encoder: Option<DeflateEncoder<Vec<u8>>>,
}

impl Writer {
    /// Adds an unsigned number.
    pub fn number(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.pending, number).expect(IN_MEMORY);
        self.compress_if_due();
    }

    /// Adds a signed number.
    pub fn signed(&mut self, number: i64) {
        self.number(folded(number));
    }

    /// Adds numbers that are already encoded.
    pub fn encoded(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
        self.compress_if_due();
    }

    /// The evidence that these numbers are against `subject`.
    pub fn finish(mut self, subject: SubproblemName, rule: &str) -> Evidence {
        let deflated = self.compress().finish().expect(IN_MEMORY);
        Evidence { subject, rule: rule.into(), deflated }
    }

    fn compress_if_due(&mut self) {
        if self.pending.len() >= BATCH {
            self.encoder = Some(self.compress());
        }
    }

    fn compress(&mut self) -> DeflateEncoder<Vec<u8>> {
        let mut encoder =
            self.encoder.take().unwrap_or_else(|| DeflateEncoder::new(Vec::new(), Compression::fast()));
        encoder.write_all(&self.pending).expect(IN_MEMORY);
        self.pending.clear();
        encoder
    }
}

/// A signed number as binary LRAT writes it: twice its size, and one more if it is negative.
pub(super) fn folded(number: i64) -> u64 {
    2 * number.unsigned_abs() + u64::from(number < 0)
}

/// Reads the numbers of some evidence, one at a time.
#[derive(Debug)]
pub struct Reader<'a> {
    input: BufReader<DeflateDecoder<&'a [u8]>>,
    count: u64,
    /// Once this is raised, the evidence seems to break off.
    pub(super) stop: Signal,
}

impl Reader<'_> {
    /// A number from 0 to `most`.
    #[inline]
    pub fn number(&mut self, most: u64) -> Result<u64, Flaw> {
        self.count += 1;
        require!(!self.is_stopped(), "the check was stopped");
        let number =
            leb128::read::unsigned(&mut self.input).map_err(|_| Flaw("the evidence breaks off".into()))?;
        require!(number <= most, "the number {number} is above its limit of {most}");
        Ok(number)
    }

    /// A number from `-most` to `most`.
    #[inline]
    pub fn signed(&mut self, most: u32) -> Result<i64, Flaw> {
        let folded = self.number(2 * u64::from(most) + 1)? as i64;
        Ok(if folded % 2 == 1 { -(folded / 2) } else { folded / 2 })
    }

    /// Whether the check is no longer wanted. Long work between two numbers should ask.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Whether every number has been read.
    pub(crate) fn is_at_end(&mut self) -> bool {
        self.input.fill_buf().is_ok_and(<[u8]>::is_empty)
    }

    /// How many numbers have been read.
    pub(crate) fn count(&self) -> u64 {
        self.count
    }
}
