//! A number that is written as Booleans, and the functions of it that need no search of their own.

use super::{IntVar, Lit, Model, Name, Sum, Var, name};

/// One of some rising values. Each but the least has a Boolean, its *rung*, that is true once it is reached.
#[derive(Debug, Clone)]
pub(crate) struct Ladder {
    values: Vec<u32>,
    rungs: Vec<Var>,
}

impl Ladder {
    pub(crate) fn values(&self) -> &[u32] {
        &self.values
    }

    pub(crate) fn least(&self) -> u32 {
        self.values[0]
    }

    pub(crate) fn most(&self) -> u32 {
        self.values[self.rungs.len()]
    }

    pub(crate) fn is_at_least(&self, value: u32) -> Lit {
        let below = self.values.partition_point(|&own| own < value);
        below.checked_sub(1).map_or(Lit::TRUE, |rung| self.rungs.get(rung).copied().into())
    }

    /// Its value in a solution.
    pub(crate) fn value(&self, values: &[i64]) -> u32 {
        self.values[self.rungs.partition_point(|rung| rung.is_true(values))]
    }
}

impl Model {
    /// The rungs have this name with their value as one more index.
    pub(crate) fn ladder(&mut self, name: Name, values: impl IntoIterator<Item = u32>) -> Ladder {
        let values = Vec::from_iter(values);
        assert!(!values.is_empty() && values.is_sorted_by(|one, next| one < next), "{name} must rise");
        let rungs = Vec::from_iter(values[1..].iter().map(|&value| self.boolean(name.with_index(value))));
        for &[lower, higher] in rungs.array_windows() {
            self.implies(name!("rung_below", higher.index()), higher, lower);
        }
        Ladder { values, rungs }
    }

    /// A *view*: a variable that is a function of a ladder, which never falls and is not negative.
    ///
    /// A linear program has a column and a row for it. In a CNF it is just the ladder's rungs.
    pub(crate) fn view(&mut self, name: Name, ladder: &Ladder, function: impl Fn(u32) -> i64) -> IntVar {
        let var = self.integer(name, function(ladder.most()));
        self.define_view(var, ladder, function);
        var
    }

    /// Makes the objective a ladder's value.
    pub(crate) fn minimise_ladder(&mut self, ladder: &Ladder) {
        assert!(i64::from(ladder.most()) <= self.program.upper_bound(Self::OBJECTIVE));
        self.define_view(Self::OBJECTIVE, ladder, i64::from);
    }

    fn define_view(&mut self, var: IntVar, ladder: &Ladder, function: impl Fn(u32) -> i64) {
        let levels = Vec::from_iter(ladder.values.iter().map(|&value| function(value)));
        assert!(levels[0] >= 0 && levels.is_sorted(), "{} must not fall", self.name_of(var));
        let rises = levels.array_windows().map(|[below, above]| above - below);
        let value = Sum::weighted(ladder.rungs.iter().copied().zip(rises)) + levels[0];
        self.program.add_view(var, ladder.rungs.first().map(|&rung| rung.into()), value);
        self.constraint_names.push(name!("view", var.index()));
    }
}

#[cfg(all(test, feature = "solve"))]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::budget::Budget;
    use crate::engine::{self, Call, SatSolver, SessionOptions};

    #[test]
    fn rows_over_views_allow_in_a_cnf_just_what_they_do_in_arithmetic() {
        let mut rng = crate::generate::seeded(0);
        let sat = engine::sat(SatSolver::default(), None).unwrap();
        let mut allowed = 0;
        for _ in 0..60 {
            let mut model = Model::satisfying();
            let ladders = [0, 1].map(|index| model.ladder(name!("reaches", index), [2, 3, 5, 8]));
            // The ladder of each term, its factor, and the divisor that makes its function.
            let terms =
                [(); 5].map(|()| (rng.random_range(0..2), rng.random_range(-3..=3), rng.random_range(1..9)));
            let views = terms.iter().zip(0..).map(|(&(ladder, factor, divisor), index)| {
                (model.view(name!("part", index), &ladders[ladder], |value| (value / divisor).into()), factor)
            });
            let (sum, limit) = (Sum::weighted(views), rng.random_range(-6..=6));
            model.at_most(name!("limit"), sum, limit);
            let mut session = sat.session(SessionOptions::default());
            for chosen in [2, 3, 5, 8].into_iter().flat_map(|one| [2, 3, 5, 8].map(|other| [one, other])) {
                let is_at = |(ladder, value): (&Ladder, u32)| {
                    [ladder.is_at_least(value), !ladder.is_at_least(value + 1)]
                };
                let assumptions = Vec::from_iter(ladders.iter().zip(chosen).flat_map(is_at));
                let budget = Budget::unlimited();
                let call = Call::within(&budget).assuming(&assumptions);
                let mut found = None;
                session.search(model.program(), call, &mut |values| found = Some(values)).unwrap();
                let total: i64 = terms
                    .iter()
                    .map(|&(ladder, factor, divisor)| factor * i64::from(chosen[ladder] / divisor))
                    .sum();
                assert_eq!(found.is_some(), total <= limit, "{terms:?} {chosen:?}");
                assert!(found.is_none_or(|values| model.first_broken(&values).is_none()));
                allowed += usize::from(total <= limit);
            }
        }
        assert!((200..760).contains(&allowed), "{allowed}");
    }
}
