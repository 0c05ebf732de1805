//! The model `ordered`: `links` with an order that forbids subtours. See models/line-ordered.md.

use super::links;
use super::tours::Links;
use crate::line::Dots;
use crate::model::{Encoding, name};

/// Each link of the core leads to a later place, as in the Miller-Tucker-Zemlin model.
pub(super) fn build(dots: &Dots, at_most: u64) -> Encoding<Links> {
    let Encoding { mut model, decoder } = links::build(dots, at_most);
    let last_place = decoder.core().count() as i64 - 1;
    let places: Vec<_> =
        decoder.core().map(|dot| model.integer(name!("place", dot.number), last_place)).collect();
    for &[across, upright] in decoder.core_links.as_chunks().0 {
        let [from, to] = [across.from, across.to].map(|node| &decoder.nodes[node]);
        let name = |family| name!(family, from.number, to.number);
        let is_linked = model.boolean(name("link"));
        model.exactly_one(name("is_linked"), [across.var.into(), upright.var.into(), !is_linked]);
        model.at_least_if(name("link_goes_on"), is_linked, places[to.depth], places[from.depth] + 1);
    }
    Encoding { model, decoder }
}
