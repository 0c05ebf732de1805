//! The model `ordered`: `links` with an order that forbids subtours. See models/line-ordered.md.

use super::links;
use super::tours::Links;
use crate::line::Dots;
use crate::model::{Encoding, name};

/// Each link of the core leads to a later place, as in the Miller-Tucker-Zemlin model.
pub(super) fn build(dots: &Dots, at_most: u64) -> Encoding<Links> {
    let Encoding { mut model, decoder } = links::build(dots, at_most);
    let mut places = vec![None; dots.count()];
    for &dot in decoder.core() {
        places[dot] = Some(model.integer(name!("place", dot + 1), decoder.core().len() as i64 - 1));
    }
    for &[across, upright] in decoder.core_links.as_chunks().0 {
        let [from, to] = [across.from / 4, across.to / 4];
        let is_linked = model.boolean(name!("link", from + 1, to + 1));
        model.exactly_one(
            name!("is_linked", from + 1, to + 1),
            [across.var.into(), upright.var.into(), !is_linked],
        );
        let after = crate::model::Sum::from(places[from]) + 1;
        model.at_least_if(name!("link_goes_on", from + 1, to + 1), is_linked, places[to], after);
    }
    Encoding { model, decoder }
}
