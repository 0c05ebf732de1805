//! A pack: one file of certificates. docs/certificates.md has its layout.

use std::io::{self, Read, Seek, Write};
use std::sync::Arc;

use super::{Certificate, Evidence};
use crate::bound::Claim;

/// The ending of a pack's name.
pub const EXTENSION: &str = "certificates";
const KIND: &[u8] = b"gapless certificates ";
const VERSION: &[u8] = b"1\n";
const MAX_NAME_LENGTH: u64 = 1000;
/// No case needs more pieces of evidence than this.
const MAX_EVIDENCE: u64 = 100_000;

/// Writes one pack.
pub fn write(certificates: &[Certificate], mut out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&[KIND, VERSION].concat())?;
    leb128::write::unsigned(&mut out, certificates.len() as u64)?;
    for Certificate { instance, claim, evidence } in certificates {
        out.write_all(&instance.to_be_bytes())?;
        let claim = claim.map_or(0, |claim| claim.value().map_or(1, |value| value + 2));
        leb128::write::unsigned(&mut out, claim)?;
        leb128::write::unsigned(&mut out, evidence.len() as u64)?;
        for evidence in evidence {
            for bytes in
                [evidence.subject.to_string().as_bytes(), evidence.rule.as_bytes(), &evidence.deflated]
            {
                leb128::write::unsigned(&mut out, bytes.len() as u64)?;
                out.write_all(bytes)?;
            }
        }
    }
    Ok(())
}

/// A certificate, as far as it is known without reading its evidence.
#[derive(Debug, Clone, Copy)]
pub struct Listed {
    /// The fingerprint of its case.
    pub instance: u128,
    /// The bound that it says it shows.
    pub claim: Option<Claim>,
    /// Where it starts in its file, and its length.
    pub place: u64,
    /// In bytes.
    pub size: u64,
}

/// The certificates of a pack.
pub fn list(input: &mut (impl Read + Seek)) -> io::Result<Vec<Listed>> {
    let length = input.seek(io::SeekFrom::End(0))?;
    input.rewind()?;
    let mut opening = Vec::new();
    input.take((KIND.len() + VERSION.len()) as u64).read_to_end(&mut opening)?;
    match opening.strip_prefix(KIND) {
        Some(VERSION) => {}
        Some(_) => return Err(damaged("its format is from a later release")),
        None => return Err(damaged("it is not a file of certificates")),
    }
    let mut places = Vec::new();
    for _ in 0..number(input, length)? {
        let place = input.stream_position()?;
        let skip = |input: &mut _| {
            let size = number(input, length)?;
            Seek::seek_relative(input, size as i64).map(|()| Vec::new())
        };
        let Certificate { instance, claim, .. } = read_with(input, skip)?;
        places.push(Listed { instance, claim, place, size: input.stream_position()? - place });
    }
    if input.stream_position()? != length {
        return Err(damaged("its length does not fit its contents"));
    }
    Ok(places)
}

/// The certificate that starts at this place.
pub fn read(input: &mut (impl Read + Seek), place: u64) -> io::Result<Certificate> {
    input.seek(io::SeekFrom::Start(place))?;
    read_with(input, |input| bytes(input, u64::MAX))
}

fn read_with<R: Read>(
    input: &mut R,
    deflated: impl Fn(&mut R) -> io::Result<Vec<u8>>,
) -> io::Result<Certificate> {
    let mut instance = [0; 16];
    input.read_exact(&mut instance).map_err(|_| damaged("it breaks off"))?;
    let claim = match number(input, u32::MAX.into())? {
        0 => None,
        1 => Some(Claim::Infeasible),
        value => Some(Claim::AtLeast(value - 2)),
    };
    let mut evidence = Vec::new();
    for _ in 0..number(input, MAX_EVIDENCE)? {
        let subject = text(input)?.parse().map_err(|_| damaged("a subproblem's name is not valid"))?;
        evidence.push(Arc::new(Evidence { subject, rule: text(input)?, deflated: deflated(input)? }));
    }
    Ok(Certificate { instance: u128::from_be_bytes(instance), claim, evidence })
}

fn number(input: &mut impl Read, most: u64) -> io::Result<u64> {
    let number = leb128::read::unsigned(input).map_err(|_| damaged("it breaks off"))?;
    if number > most { Err(damaged("it breaks off, or a number in it is too large")) } else { Ok(number) }
}

/// Memory is taken only for the bytes that are really there.
fn bytes(input: &mut impl Read, most: u64) -> io::Result<Vec<u8>> {
    let length = number(input, most)?;
    let mut bytes = Vec::new();
    if input.take(length).read_to_end(&mut bytes)? as u64 == length {
        Ok(bytes)
    } else {
        Err(damaged("it breaks off"))
    }
}

fn text(input: &mut impl Read) -> io::Result<String> {
    let bytes = bytes(input, MAX_NAME_LENGTH)?;
    let is_plain = bytes.iter().all(u8::is_ascii_graphic);
    String::from_utf8(bytes)
        .ok()
        .filter(|_| is_plain)
        .ok_or_else(|| damaged("a name in it is not plain text"))
}

fn damaged(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
