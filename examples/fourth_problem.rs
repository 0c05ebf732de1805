//! A problem of one's own: the fewest vertices that touch every edge of a graph.
//!
//! A checker, a model and a trivial bound are enough. SAT then finds the answer and proves it.

use gapless::model::{Decoder, Encoding, Formulation, Kind, Model, Sum, Var, name};
use gapless::problem::{Place, Violation, fingerprint};
use gapless::{Bound, Modelled, Problem, Settings, Solvable, Status};

#[derive(Debug)]
struct Graph {
    vertex_count: usize,
    edges: Vec<[usize; 2]>,
}

impl Problem for Graph {
    type Answer = Vec<usize>;

    const NAME: &'static str = "cover";
    const OBJECTIVE: &'static str = "vertices";

    fn check(&self, cover: &Vec<usize>) -> Result<u64, Violation> {
        match self.edges.iter().position(|ends| !ends.iter().any(|end| cover.contains(end))) {
            Some(edge) => Err(Violation::at(Place::Item(edge), format!("edge {edge} is not covered"))),
            None => Ok(cover.len() as u64),
        }
    }

    fn fingerprint(&self) -> u128 {
        fingerprint(Self::NAME, self.edges.as_flattened().iter().map(|&end| end as u64))
    }
}

/// Per vertex, whether it is in the cover.
struct Chosen(Vec<Var>);

impl Decoder<Vec<usize>> for Chosen {
    fn decode(&self, values: &[i64]) -> Option<Vec<usize>> {
        Some((0..self.0.len()).filter(|&vertex| self.0[vertex].is_true(values)).collect())
    }
}

fn build(graph: &Graph, at_most: u64) -> Encoding<Chosen> {
    let mut model = Model::minimising(name!("vertices"), at_most);
    let chosen: Vec<Var> =
        (0..graph.vertex_count).map(|vertex| model.boolean(name!("chosen", vertex))).collect();
    for &[one, other] in &graph.edges {
        model.clause(name!("covered", one, other), [chosen[one], chosen[other]]);
    }
    model.equal(name!("count"), Sum::of(chosen.iter().copied()), Model::OBJECTIVE);
    Encoding { model, decoder: Chosen(chosen) }
}

impl Modelled for Graph {
    const FORMULATIONS: &'static [Formulation<Self>] = &[Formulation {
        name: "edges",
        summary: "a clause per edge",
        kind: Kind::Exact,
        size: |graph, _| (2 * graph.edges.len() + graph.vertex_count + 1) as u64,
        build: |graph, at_most| build(graph, at_most).boxed(),
    }];
}

impl Solvable for Graph {
    fn trivial_bound(&self) -> Bound {
        Bound::at_least(0, "nothing", "no cover has fewer than no vertices")
    }
}

fn main() {
    // The Petersen graph: a ring, a star, and the spokes between them.
    let edges =
        (0..5).flat_map(|at| [[at, (at + 1) % 5], [5 + at, 5 + (at + 2) % 5], [at, 5 + at]]).collect();
    let best = gapless::solve(Graph { vertex_count: 10, edges }, Settings::default());

    println!("{:?} is {}: {}", best.answer().map(|cover| cover.answer()), best.status(), best.bound().reason);
    assert_eq!((best.status(), best.objective()), (Status::Optimal, Some(6)));
}
