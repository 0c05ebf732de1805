//! Roads without a tree: rows that a connected network keeps, and cuts against islands. See models/catan-spans.md.

use super::stage::Stage;
use crate::catan::Vertex;
use crate::catan::rules::grid::Region;
use crate::model::{IntVar, Lit, Model, Sum, name};

/// The roads to a vertex cross every row and column on the way, and take a road for each.
pub(super) fn cross_lines(model: &mut Model, map: Region, stage: &Stage, opening: Vertex, roads: IntVar) {
    let reached = |vertex| stage.reached[map.index(vertex)];
    let mut crossings = Vec::new();
    for (axis, family) in ["spans_row", "spans_column"].into_iter().enumerate() {
        let line_of = |vertex: Vertex| [vertex.row, vertex.column][axis];
        let (start, lines) = (line_of(opening), line_of(map.low)..=line_of(map.high));
        let spans: Vec<Lit> = lines
            .clone()
            .map(|line| {
                if line == start { Lit::TRUE } else { model.boolean(name!(family, stage.step, line)).into() }
            })
            .collect();
        for line in lines.filter(|&line| line != start) {
            let name = |family| name!(family, stage.step, axis, line);
            let (own, nearer) = (spans[line as usize], spans[(line - (line - start).signum()) as usize]);
            let on_line = map.vertices().filter(|&vertex| line_of(vertex) == line);
            model.implies(name("spans_nearer_line"), own, nearer);
            model.at_least(name("crosses_line"), Sum::of(on_line.map(reached)), own);
            crossings.push(own);
        }
        for vertex in map.vertices() {
            let name = name!("reached_is_spanned", stage.step, axis, vertex.row, vertex.column);
            model.implies(name, reached(vertex), spans[line_of(vertex) as usize]);
        }
    }
    model.at_least(name!("lines_need_roads", stage.step), roads, Sum::of(crossings));
}

/// No vertex is an island by itself.
pub(super) fn lead_out(model: &mut Model, map: Region, stage: &Stage, opening: Vertex) {
    for vertex in map.vertices().filter(|vertex| vertex.distance(opening) > 1) {
        let shore = shore(map, &[vertex]).into_iter().map(|other| stage.reached[map.index(other)].into());
        let name = name!("leads_out", stage.step, vertex.row, vertex.column);
        model.clause(name, shore.chain([!stage.reached[map.index(vertex)]]));
    }
}

/// If one of these vertices is reached, so is one beside them. The opening must not be among them.
pub(super) fn cut_off(model: &mut Model, map: Region, stage: &Stage, island: &[Vertex]) {
    let reached = |vertex: &Vertex| Lit::from(stage.reached[map.index(*vertex)]);
    let shore = shore(map, island);
    for vertex in island {
        let name = name!("no_island", model.program().constraints().len());
        model.clause(name, shore.iter().map(reached).chain([!reached(vertex)]));
    }
}

/// The vertices beside an island.
fn shore(map: Region, island: &[Vertex]) -> Vec<Vertex> {
    let is_beside = |vertex: &Vertex| island.iter().map(|own| own.distance(*vertex)).min() == Some(1);
    Region::around(island.iter().copied()).widened(1, map).vertices().filter(is_beside).collect()
}
