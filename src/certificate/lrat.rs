//! Checks a proof in binary LRAT against the CNF of a model. Only steps by unit propagation are accepted.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::evidence::folded;
use super::{Evidence, Flaw, Reader, Writer, require};
use crate::model::cnf::{Lowering, clauses_in};
use crate::model::{Model, SubproblemName};

/// The rule of a proof that ends in the empty clause. Any rule that starts with this has LRAT as its evidence.
pub(crate) const RULE: &str = "lrat";
const ADD: u64 = b'a' as u64;
const DELETE: u64 = b'd' as u64;
/// The clauses that are alive may take about this many times 4 bytes.
const MAX_WEIGHT: usize = 200_000_000;
const CLAUSE_WEIGHT: usize = 28;

/// The clauses that are known to follow from a model.
#[derive(Debug)]
pub(crate) struct Clauses {
    pub(crate) lowering: Lowering,
    /// Each with the latest step that cited it. To cite a long clause again and again must cost nothing.
    by_id: FxHashMap<i64, (Box<[i32]>, u64)>,
    weight: usize,
    /// Per folded literal, whether the step under way takes it to be false.
    is_false: Vec<bool>,
    falsified: Vec<i32>,
    has_empty_clause: bool,
}

impl Clauses {
    /// Builds the model's CNF, and checks each step of the proof up to its end or its empty clause.
    pub(crate) fn proved(model: &Model, proof: &mut Reader) -> Result<Self, Flaw> {
        let mut lowering = Lowering::default();
        let cnf = lowering.extend(model.program()).map_err(|error| Flaw(error.to_string()))?;
        let mut own = Self {
            is_false: vec![false; 2 * lowering.variable_count() as usize + 2],
            lowering,
            by_id: FxHashMap::default(),
            weight: 0,
            falsified: Vec::new(),
            has_empty_clause: false,
        };
        for (id, clause) in (1..).zip(clauses_in(&cnf)) {
            own.insert(id, clause.into())?;
        }
        while !own.has_empty_clause && !proof.is_at_end() {
            match proof.number(DELETE)? {
                ADD => own.add(proof)?,
                DELETE => own.delete(proof)?,
                _ => return Err(Flaw("a step of the proof is neither an addition nor a deletion".into())),
            }
        }
        Ok(own)
    }

    pub(crate) fn has_empty_clause(&self) -> bool {
        self.has_empty_clause
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[i32]> {
        self.by_id.values().map(|(clause, _)| &**clause)
    }

    fn insert(&mut self, id: i64, clause: Box<[i32]>) -> Result<(), Flaw> {
        self.has_empty_clause |= clause.is_empty();
        self.weight += CLAUSE_WEIGHT + clause.len();
        require!(self.weight <= MAX_WEIGHT, "the proof keeps too many clauses alive");
        require!(self.by_id.insert(id, (clause, 0)).is_none(), "two clauses have the number {id}");
        Ok(())
    }

    fn delete(&mut self, proof: &mut Reader) -> Result<(), Flaw> {
        while let Some(id) = item(proof, u32::MAX)? {
            let (clause, _) =
                self.by_id.remove(&id).ok_or_else(|| Flaw(format!("there is no clause {id} to delete")))?;
            self.weight -= CLAUSE_WEIGHT + clause.len();
        }
        Ok(())
    }

    /// With the new clause false, each hint in turn must leave one literal, until one leaves none.
    fn add(&mut self, proof: &mut Reader) -> Result<(), Flaw> {
        let id = proof.signed(u32::MAX)?;
        let step = proof.count();
        let mut has_conflict = false;
        while let Some(literal) = item(proof, self.lowering.variable_count() as u32)? {
            has_conflict |= self.falsify(literal as i32);
        }
        let clause: Box<[i32]> = self.falsified[..].into();
        while let Some(hint) = item(proof, u32::MAX)? {
            require!(hint > 0, "clause {id} is added by RAT, and only unit propagation is accepted");
            if has_conflict {
                continue;
            }
            let (cited, cited_in) = self
                .by_id
                .get_mut(&hint)
                .ok_or_else(|| Flaw(format!("clause {id} cites {hint}, which is not there")))?;
            if std::mem::replace(cited_in, step) == step {
                continue;
            }
            let mut left =
                cited.iter().copied().filter(|&literal| !self.is_false[folded(literal.into()) as usize]);
            let unit = left.next();
            require!(
                left.all(|other| Some(other) == unit),
                "clause {id} cites {hint}, which is not a unit there"
            );
            has_conflict = unit.is_none_or(|unit| self.falsify(-unit));
        }
        require!(has_conflict, "clause {id} does not follow from its hints");
        for literal in self.falsified.drain(..) {
            self.is_false[folded(literal.into()) as usize] = false;
        }
        self.insert(id, clause)
    }

    /// Returns whether the literal's negation is false too.
    fn falsify(&mut self, literal: i32) -> bool {
        let code = folded(literal.into()) as usize;
        if !std::mem::replace(&mut self.is_false[code], true) {
            self.falsified.push(literal);
        }
        self.is_false[code ^ 1]
    }
}

/// The next number of a list that a 0 closes.
#[inline]
fn item(proof: &mut Reader, most: u32) -> Result<Option<i64>, Flaw> {
    Ok(Some(proof.signed(most)?).filter(|&number| number != 0))
}

/// Adds numbers to a proof in binary LRAT.
#[cfg_attr(not(feature = "cadical"), allow(dead_code, reason = "only CaDiCaL traces its proofs"))]
pub(crate) fn push(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = i64>) {
    for number in numbers {
        leb128::write::unsigned(bytes, folded(number)).expect("writing to memory cannot fail");
    }
}

/// An outside solver's proof as evidence. Like the solvers themselves, this tells binary from text by the first byte.
pub(crate) fn read(file: &[u8], subject: SubproblemName) -> Result<Evidence, Flaw> {
    let mut writer = Writer::default();
    if matches!(file.first(), Some(b'a' | b'd')) {
        writer.encoded(file);
        return Ok(writer.finish(subject, RULE));
    }
    for (line, number) in crate::format::text::decode(file).lines().zip(1..) {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] | ["c", ..] => continue,
            [_, "d", ..] => {
                writer.number(DELETE);
                words.drain(..2);
            }
            _ => writer.number(ADD),
        }
        for word in words {
            let value: i32 =
                word.parse().map_err(|_| Flaw(format!("line {number} is not a step of an LRAT proof")))?;
            writer.signed(value.into());
        }
    }
    Ok(writer.finish(subject, RULE))
}

/// Writes a proof that has been checked as text: in LRAT, and its additions in DRAT.
pub(crate) fn write(evidence: &Evidence, lrat: &mut dyn Write, drat: &mut dyn Write) -> io::Result<()> {
    let mut proof = evidence.reader();
    let list = |proof: &mut Reader| -> io::Result<String> {
        let items = std::iter::from_fn(|| item(proof, u32::MAX).transpose());
        let words = items.map(|item| item.map(|number| format!("{number} "))).collect::<Result<String, _>>();
        Ok(words.map_err(io::Error::other)? + "0")
    };
    let mut id = 0;
    while !proof.is_at_end() {
        if proof.number(DELETE).map_err(io::Error::other)? == DELETE {
            writeln!(lrat, "{id} d {}", list(&mut proof)?)?;
            continue;
        }
        id = proof.signed(u32::MAX).map_err(io::Error::other)?;
        let clause = list(&mut proof)?;
        writeln!(lrat, "{id} {clause} {}", list(&mut proof)?)?;
        writeln!(drat, "{clause}")?;
        // Nothing after the empty clause has been checked.
        if clause == "0" {
            break;
        }
    }
    Ok(())
}
