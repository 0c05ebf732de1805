//! The model of one frame, with the packing turned to its cheapest corner. See models/tetris-frame.md.

use super::placements::{Placements, by_region, count_name};
use crate::model::{Encoding, IntVar, Kind, Lit, Model, Subproblem, SubproblemName, Sum, Var, name};
use crate::tetris::rules::frame::Frame;
use crate::tetris::{Cell, Pieces};

pub(crate) const FAMILY: &str = "frame";
pub(crate) const TILING: &str = "tiling";

pub(crate) fn name_of(frame: Frame) -> SubproblemName {
    SubproblemName::new(FAMILY, [frame.width as u64, frame.height as u64, frame.perimeter()])
}

pub(crate) fn tiling_name(frame: Frame) -> SubproblemName {
    SubproblemName::new(TILING, [frame.width as u64, frame.height as u64])
}

pub(crate) fn subproblem(pieces: &Pieces, frame: Frame) -> Subproblem<Pieces, Placements> {
    let build = move |pieces: &Pieces| build(pieces, frame, true);
    Subproblem::part(name_of(frame), Kind::Exact, frame.perimeter(), size(pieces, frame), build)
}

/// A frame with no extra run, in which the packing may be turned any way.
pub(crate) fn tiling(pieces: &Pieces, frame: Frame) -> Subproblem<Pieces, Placements> {
    let build = move |pieces: &Pieces| build(pieces, frame, false);
    Subproblem::part(tiling_name(frame), Kind::Exact, frame.perimeter(), size(pieces, frame), build)
}

fn size(pieces: &Pieces, frame: Frame) -> u64 {
    let orientations = pieces.orientations().count() as u64;
    (frame.width * frame.height) as u64 * (5 * orientations + 60) + 20
}

/// The regions of the cheapest-corner lemma, and what they may cost.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CornerLimits {
    /// The first quadrant is the cells left of this column and above this row. The top half is those above it.
    pub(crate) middle: Cell,
    /// What an extra run costs. An empty cell costs 1.
    pub(crate) run_cost: i32,
    /// The most that the whole frame costs.
    pub(crate) total: i32,
}

impl CornerLimits {
    pub(crate) fn of(pieces: &Pieces, frame: Frame) -> Self {
        let run_cost = (frame.width + frame.height) / 2;
        let middle = ((frame.width + 1) / 2, frame.height / 2);
        Self { middle, run_cost, total: frame.slack(pieces) + run_cost * frame.extra_runs }
    }

    /// 0 in the first quadrant, 1 in the rest of the top half, and 2 below.
    pub(crate) fn region(self, (x, y): Cell) -> usize {
        if y >= self.middle.1 { 2 } else { usize::from(x >= self.middle.0) }
    }
}

fn build(pieces: &Pieces, frame: Frame, is_turned: bool) -> Encoding<Placements> {
    let mut builder = Builder::new(pieces, frame);
    let placements = builder.cover_cells();
    let extra_runs = builder.find_extra_runs();
    if is_turned {
        builder.limit_costs(extra_runs);
    } else {
        let empties = Sum::of(by_region(builder.empties().collect()));
        builder.model.equal(name!("area"), empties, i64::from(frame.slack(pieces)));
    }
    builder.count_pieces(&placements);
    builder.share_lattices();
    Encoding { model: builder.model, decoder: placements }
}

struct Builder<'a> {
    model: Model,
    pieces: &'a Pieces,
    frame: Frame,
    /// In reading order. A cell that cannot be empty has none.
    empty: Vec<Option<Var>>,
}

impl<'a> Builder<'a> {
    fn new(pieces: &'a Pieces, frame: Frame) -> Self {
        let mut model = Model::satisfying();
        let may_be_empty = |cell| frame.extra_runs > 0 || frame.corner_area(cell) <= frame.slack(pieces);
        let empty =
            frame.cells().map(|(x, y)| may_be_empty((x, y)).then(|| model.boolean(name!("empty", y, x))));
        let empty = empty.collect();
        Self { model, pieces, frame, empty }
    }

    fn is_empty(&self, cell: Cell) -> Lit {
        self.empty[self.frame.index(cell)].into()
    }

    fn empties(&self) -> impl Iterator<Item = (Cell, Var)> {
        self.frame.cells().zip(&self.empty).filter_map(|(cell, &empty)| Some((cell, empty?)))
    }

    fn cover_cells(&mut self) -> Placements {
        let mut choices: Vec<Vec<Var>> = self.empty.iter().map(|&empty| Vec::from_iter(empty)).collect();
        let mut placements = Placements::new(self.pieces).with_empties(self.empties().collect());
        for piece in self.frame.placements(self.pieces) {
            let var = placements.add(&mut self.model, piece);
            for cell in piece.cells() {
                choices[self.frame.index(cell)].push(var);
            }
        }
        for ((x, y), choices) in self.frame.cells().zip(choices) {
            self.model.exactly_one(name!("cover", y, x), choices);
        }
        placements
    }

    /// Each variable with the cell at which its run starts.
    fn find_extra_runs(&mut self) -> Vec<(Cell, Var)> {
        let frame = self.frame;
        let mut extra_runs = Vec::new();
        for (axis, line) in frame.all_lines() {
            let before_run = self.empty_from_end(2 * axis, line.iter().copied());
            if self.frame.extra_runs == 0 {
                let after_run = self.empty_from_end(2 * axis + 1, line.iter().rev().copied());
                for ((&cell @ (x, y), before), after) in
                    line.iter().zip(before_run).zip(after_run.into_iter().rev())
                {
                    self.model.clause(name!("one_run", axis, y, x), [!self.is_empty(cell), before, after]);
                }
                continue;
            }
            for (&[cell, next @ (x, y)], before) in line.array_windows().zip(before_run).skip(1) {
                let starts = self.model.boolean(name!("extra_run", axis, y, x));
                let signs = [self.is_empty(cell), !self.is_empty(next), !before];
                self.define_as_all(starts, signs, |part| name!("starts_extra_run", axis, y, x, part));
                extra_runs.push((next, starts));
            }
        }
        extra_runs
    }

    /// Per cell of a line, whether it and all before it are empty. No line is all empty.
    fn empty_from_end(&mut self, side: usize, line: impl Iterator<Item = Cell>) -> Vec<Lit> {
        let mut so_far = Lit::TRUE;
        let mut last = (0, 0);
        let mut literals = Vec::new();
        for cell @ (x, y) in line {
            let is_empty = self.is_empty(cell);
            so_far = match (so_far, is_empty) {
                (Lit::TRUE, _) => is_empty,
                (Lit::FALSE, _) | (_, Lit::FALSE) => Lit::FALSE,
                _ => {
                    let margin = self.model.boolean(name!("margin", side, y, x));
                    self.define_as_all(margin, [so_far, is_empty], |part| {
                        name!("in_margin", side, y, x, part)
                    });
                    margin.into()
                }
            };
            literals.push(so_far);
            last = cell;
        }
        self.model.clause(name!("line_is_used", side, last.1, last.0), [!so_far]);
        literals
    }

    fn define_as_all<const N: usize>(
        &mut self,
        var: Var,
        parts: [Lit; N],
        name: impl Fn(usize) -> crate::model::Name,
    ) {
        self.model.clause(name(0), parts.map(|part| !part).into_iter().chain([var.into()]));
        for (number, part) in (1..).zip(parts) {
            self.model.implies(name(number), var, part);
        }
    }

    /// The frame's budgets, and the cheapest-corner lemma.
    fn limit_costs(&mut self, extra_runs: Vec<(Cell, Var)>) {
        let limits = CornerLimits::of(self.pieces, self.frame);
        let slack = self.frame.slack(self.pieces);
        let empties: Vec<_> = self.empties().collect();
        let most_empties = [limits.total / 4, limits.total / 2, slack].map(|most| most.min(slack));
        let empty_counts = self.count_by_region(["empties", "count_empties"], &empties, most_empties);
        let run_counts =
            self.count_by_region(["extra_runs", "count_runs"], &extra_runs, [self.frame.extra_runs; 3]);
        for (region, share) in [(0, 4), (1, 2)] {
            let cost = empty_counts[region] + run_counts[region] * limits.run_cost.into();
            self.model.at_most(
                name!("symmetry_cheapest_corner", region),
                cost,
                i64::from(limits.total / share),
            );
        }
        self.model.at_least(name!("area"), Sum::of(by_region(empties)), i64::from(slack));
    }

    /// Counters that are at least the true items in the first quadrant, in the top half, and in all.
    fn count_by_region(
        &mut self,
        [family, row]: [&'static str; 2],
        items: &[(Cell, Var)],
        most: [i32; 3],
    ) -> [IntVar; 3] {
        let limits = CornerLimits::of(self.pieces, self.frame);
        let mut before: Option<IntVar> = None;
        [0, 1, 2].map(|region| {
            let own: Vec<_> =
                items.iter().copied().filter(|&(cell, _)| limits.region(cell) == region).collect();
            let own_count = self
                .model
                .counter(name!(family, region, region), i64::from(most[region]).min(own.len() as i64));
            self.model.at_most(name!(row, region, region), Sum::of(by_region(own)), own_count);
            let total = before.map_or(own_count, |before| {
                let total = self.model.counter(name!(family, 0, region), most[region].into());
                self.model.at_most(name!(row, 0, region), before + own_count, total);
                total
            });
            *before.insert(total)
        })
    }

    /// The area is covered, so no shape has too few if none has too many.
    fn count_pieces(&mut self, placements: &Placements) {
        for shape in self.pieces.shapes().filter(|&shape| self.pieces.count(shape) < self.pieces.total()) {
            let count = i64::from(self.pieces.count(shape));
            self.model.at_most(count_name(shape), Sum::of(placements.of_shape(shape)), count);
        }
    }

    /// Each O, S and Z covers one cell of each parity of row and column, which limits the empty ones.
    fn share_lattices(&mut self) {
        let on_lattice = self.pieces.on_lattice() as i32;
        for parities @ (x_parity, y_parity) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let size = (self.frame.width + 1 - x_parity) / 2 * ((self.frame.height + 1 - y_parity) / 2);
            let most = size - on_lattice;
            if most < self.frame.slack(self.pieces) {
                let class = self.empties().filter(|&((x, y), _)| (x % 2, y % 2) == parities).collect();
                self.model.at_most(
                    name!("lattice", y_parity, x_parity),
                    Sum::of(by_region(class)),
                    i64::from(most),
                );
            }
        }
    }
}
