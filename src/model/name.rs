//! Names of variables and constraints. They cost no allocation until they are printed.

use std::fmt;

const MAX_INDICES: usize = 5;

/// A family and its indices, printed as `family_3_7`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Name {
    family: &'static str,
    indices: [u32; MAX_INDICES],
    index_count: u8,
}

impl Name {
    /// It takes up to five indices. [`name!`](crate::name) is shorter to write.
    pub fn new(family: &'static str, given: &[u32]) -> Self {
        let mut indices = [0; MAX_INDICES];
        indices[..given.len()].copy_from_slice(given);
        Self { family, indices, index_count: given.len() as u8 }
    }

    pub(super) fn with_index(self, index: u32) -> Self {
        Self::new(self.family, &[self.indices(), &[index]].concat())
    }

    /// The name without its indices.
    pub fn family(&self) -> &'static str {
        self.family
    }

    /// The numbers after the family.
    pub fn indices(&self) -> &[u32] {
        &self.indices[..self.index_count.into()]
    }

    /// Whether this constraint may cut off valid answers because an equally good one remains.
    pub fn breaks_symmetry(&self) -> bool {
        self.family.starts_with("symmetry")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.family)?;
        self.indices().iter().try_for_each(|index| write!(formatter, "_{index}"))
    }
}

/// `name!("filled", row, column)` is the [`Name`](crate::model::Name) `filled_ROW_COLUMN`.
#[macro_export]
macro_rules! name {
    ($family:expr $(, $index:expr)*) => {
        $crate::model::Name::new($family, &[$($index as u32),*])
    };
}
