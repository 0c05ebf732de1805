//! The proof log: the numbers of a tree, which several threads write at once.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::certificate::Writer;

/// Numbers are compressed once a piece has this many bytes of them.
const BATCH: usize = 1 << 16;
const IN_MEMORY: &str = "memory can be read and written";

/// Encoded numbers.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Numbers(Vec<u8>);

impl Numbers {
    pub(super) fn push(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.0, number).expect(IN_MEMORY);
    }

    /// A place that the numbers can be cut back to.
    pub(super) fn end(&self) -> usize {
        self.0.len()
    }

    pub(super) fn cut_back_to(&mut self, end: usize) {
        self.0.truncate(end);
    }

    /// Takes out the numbers before a place.
    pub(super) fn take_until(&mut self, end: usize) -> Self {
        Self(self.0.drain(..end).collect())
    }
}

/// What one subtree has written.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Piece {
    deflated: Vec<Vec<u8>>,
    latest: Numbers,
    /// The piece that follows it in the tree's preorder.
    next: Option<usize>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct ProofLog {
    pieces: Vec<Piece>,
}

impl ProofLog {
    /// The log of a tree whose root has this deadline. The root writes to piece 0.
    pub(super) fn new(horizon: u32) -> Self {
        let mut first = Piece::default();
        first.latest.push(0);
        first.latest.push(horizon.into());
        Self { pieces: vec![first] }
    }

    pub(super) fn append(&mut self, piece: usize, numbers: &Numbers) {
        let Piece { deflated, latest: Numbers(latest), .. } = &mut self.pieces[piece];
        latest.extend_from_slice(&numbers.0);
        if latest.len() >= BATCH {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(&std::mem::take(latest)).expect(IN_MEMORY);
            deflated.push(encoder.finish().expect(IN_MEMORY));
        }
    }

    /// A new piece, which comes straight after all that this one will hold.
    pub(super) fn piece_after(&mut self, piece: usize) -> usize {
        let new = self.pieces.len();
        let next = self.pieces[piece].next.replace(new);
        self.pieces.push(Piece { next, ..Piece::default() });
        new
    }

    pub(super) fn memory(&self) -> u64 {
        let of_piece =
            |piece: &Piece| piece.latest.0.capacity() + piece.deflated.iter().map(Vec::len).sum::<usize>();
        self.pieces.iter().map(of_piece).sum::<usize>() as u64
    }

    /// The whole tree, once every piece is complete.
    pub(super) fn into_writer(self) -> Writer {
        let mut writer = Writer::default();
        for piece in std::iter::successors(self.pieces.first(), |piece| Some(&self.pieces[piece.next?])) {
            for deflated in &piece.deflated {
                let mut numbers = Vec::new();
                DeflateDecoder::new(&deflated[..]).read_to_end(&mut numbers).expect(IN_MEMORY);
                writer.encoded(&numbers);
            }
            writer.encoded(&piece.latest.0);
        }
        writer
    }
}
