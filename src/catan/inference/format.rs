//! The numbers of a tree. docs/certificates.md has the format.

use super::districts::{District, Districts, MAX_DISTRICTS};
use super::rule::{Precision, Rule};
use super::shift::Shift;
use super::table::TableLayout;
use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::catan::rules::instance::GOAL;
use crate::certificate::{Flaw, Reader, require};

/// The name of this kind of evidence.
pub(crate) const EVIDENCE_RULE: &str = "branch-and-bound";

const LEAF: u64 = 0;
const EXTEND: u64 = 1;
const PAY: u64 = 2;
const SPLIT_OFFSETS: u64 = 3;
const FIRST_HALVING: u64 = 4;
const FIRST_DETOUR: u64 = FIRST_HALVING + GOAL as u64;
const CHOOSE: u64 = FIRST_DETOUR + (1 << GOAL);
const DEADLINE: u64 = CHOOSE + 1;
const PRECISION: u64 = CHOOSE + 2;
const RING_BOUND: u64 = CHOOSE + 3;
const NETWORKS: u64 = CHOOSE + 4;
const SHIFT: u64 = CHOOSE + 5;
const ITINERARIES: u64 = CHOOSE + 6;
const UNROUTABLE: u64 = CHOOSE + 7;

/// These limits on a precision bound the time and the memory of one node.
const MAX_PAYMENTS: u32 = 4000;
const MAX_TRIES: u32 = 40_000;
const MAX_SLOTS: u32 = 256;
const MAX_PATHS: u32 = 200_000;

/// What a tree says of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// Its own bounds have ruled it out.
    Leaf,
    /// A branch for each upgrade, and then for groups of the settlements.
    Extend,
    /// A branch for groups of the next builds, in any order.
    Choose,
    Apply(Rule),
}

impl Entry {
    pub(crate) fn write(self, mut number: impl FnMut(u64)) {
        let mut write = |code: u64, arguments: &[u32]| {
            number(code);
            arguments.iter().for_each(|&argument| number(argument.into()));
        };
        let rule = match self {
            Self::Leaf => return write(LEAF, &[]),
            Self::Extend => return write(EXTEND, &[]),
            Self::Choose => return write(CHOOSE, &[]),
            Self::Apply(rule) => rule,
        };
        match rule {
            Rule::Pay => write(PAY, &[]),
            Rule::SplitOffsets => write(SPLIT_OFFSETS, &[]),
            Rule::Halve(point) => write(FIRST_HALVING + point as u64, &[]),
            Rule::Detour(points) => write(FIRST_DETOUR + u64::from(points), &[]),
            Rule::Deadline(deadline) => write(DEADLINE, &[deadline]),
            Rule::Precision(Precision { table, payments, tries, filters_payments, groups, slots, paths }) => {
                let mut numbers = vec![payments, tries, filters_payments.into(), groups, slots, paths];
                numbers.extend([table.grain, table.districts.count() as u32]);
                for District { centre, radius } in table.districts.iter() {
                    numbers.extend([centre.row as u32, centre.column as u32, radius]);
                }
                write(PRECISION, &numbers)
            }
            Rule::Itineraries => write(ITINERARIES, &[]),
            Rule::RingBound { stride } => write(RING_BOUND, &[stride]),
            Rule::Networks => write(NETWORKS, &[]),
            Rule::Shift(Shift { to, mirrors }) => write(SHIFT, &[to.row as u32, to.column as u32, mirrors]),
            Rule::Unroutable => write(UNROUTABLE, &[]),
        }
    }

    pub(crate) fn read(reader: &mut Reader, map: Region, horizon: u32) -> Result<Self, Flaw> {
        let code = reader.number(UNROUTABLE)?;
        Ok(Self::Apply(match code {
            LEAF => return Ok(Self::Leaf),
            EXTEND => return Ok(Self::Extend),
            CHOOSE => return Ok(Self::Choose),
            PAY => Rule::Pay,
            SPLIT_OFFSETS => Rule::SplitOffsets,
            FIRST_HALVING..FIRST_DETOUR => Rule::Halve((code - FIRST_HALVING) as usize),
            FIRST_DETOUR..CHOOSE => Rule::Detour((code - FIRST_DETOUR) as u16),
            DEADLINE => Rule::Deadline(read_up_to(reader, horizon)?),
            PRECISION => Rule::Precision(read_precision(reader, map, horizon)?),
            RING_BOUND => Rule::RingBound { stride: read_up_to(reader, horizon)? },
            NETWORKS => Rule::Networks,
            SHIFT => Rule::Shift(Shift {
                to: read_vertex(reader, map)?,
                mirrors: read_up_to(reader, Shift::BOTH_MIRRORS)?,
            }),
            ITINERARIES => Rule::Itineraries,
            _ => Rule::Unroutable,
        }))
    }
}

fn read_up_to(reader: &mut Reader, most: u32) -> Result<u32, Flaw> {
    Ok(reader.number(most.into())? as u32)
}

fn read_vertex(reader: &mut Reader, map: Region) -> Result<Vertex, Flaw> {
    let row = read_up_to(reader, map.high.row as u32)? as i32;
    Ok(Vertex { row, column: read_up_to(reader, map.high.column as u32)? as i32 })
}

fn read_precision(reader: &mut Reader, map: Region, horizon: u32) -> Result<Precision, Flaw> {
    let (payments, tries) = (read_up_to(reader, MAX_PAYMENTS)?, read_up_to(reader, MAX_TRIES)?);
    let filters_payments = read_up_to(reader, 1)? == 1;
    let (groups, slots) = (read_up_to(reader, MAX_SLOTS)?, read_up_to(reader, MAX_SLOTS)?);
    require!(groups > 0 && slots > 0, "a window needs at least one slot");
    let (paths, grain) = (read_up_to(reader, MAX_PATHS)?, read_up_to(reader, horizon)?);
    let mut districts = Vec::new();
    for _ in 0..reader.number(MAX_DISTRICTS as u64)? {
        let centre = read_vertex(reader, map)?;
        districts.push(District { centre, radius: read_up_to(reader, map.low.distance(map.high))? });
    }
    let table = TableLayout { grain, districts: Districts::new(&districts) };
    Ok(Precision { table, payments, tries, filters_payments, groups, slots, paths })
}

/// Writes a group of choices: its size, and each member as the gap from the one before. The members must rise.
pub(crate) fn write_group(members: &[u32], mut number: impl FnMut(u64)) {
    number(members.len() as u64);
    let mut next = 0;
    for &member in members {
        number((member - next).into());
        next = member + 1;
    }
}

/// Reads a group of the open choices, and closes them.
pub(crate) fn read_group(reader: &mut Reader, is_open: &mut [bool]) -> Result<Vec<u32>, Flaw> {
    let (most, mut members) = (is_open.len() as u64, Vec::<u32>::new());
    for _ in 0..reader.number(most)? {
        let member = members.last().map_or(0, |last| last + 1) + reader.number(most)? as u32;
        require!(
            is_open.get_mut(member as usize).is_some_and(std::mem::take),
            "a branch has a choice that is not open"
        );
        members.push(member);
    }
    Ok(members)
}
