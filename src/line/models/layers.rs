//! The outer corner dots, as a path through the corner automaton's states. See models/line-links.md.
//!
//! That is a network flow, so a linear program sees through any number of them.

use crate::line::Dots;
use crate::line::rules::automaton::{AUTOMATON, State, total_waste};
use crate::line::rules::fragments::Join;
use crate::line::rules::peeling::{Corner, Role};
use crate::model::{Lit, Model, Var, name};

/// Upper limits on a layer's nonzeros, without a wasted segment and with one.
const NONZEROS: [u64; 2] = [70, 900];

pub(super) fn size(dots: &Dots, may_waste: bool) -> u64 {
    NONZEROS[usize::from(may_waste)] * (dots.count() - dots.peeling().core_size() + 1) as u64
}

/// Per state of the automaton, its variable if the layer may have it.
type Layer = Vec<Option<Var>>;

#[derive(Debug)]
pub(super) struct Layers {
    /// The states in which the core may leave the line.
    pub(super) starts: Vec<(State, Var)>,
    /// Every way to add each outer dot, from the inside out.
    joins: Vec<(Join, Var)>,
}

impl Layers {
    /// `numbers` has the dots' numbers in the input, from the inside out.
    pub(super) fn add_to(
        model: &mut Model,
        dots: &Dots,
        numbers: &[usize],
        wasted: Var,
        may_waste: bool,
    ) -> Self {
        let core_size = dots.peeling().core_size();
        let layer_after = |model: &mut Model, count: usize| -> Layer {
            let is_possible = |state @ (fragments, waste): &State| {
                let most_waste = u8::from(may_waste);
                // Two pieces are only joined with waste.
                let is_in_budget = fragments.count() + usize::from(*waste) <= 1 + usize::from(most_waste);
                let is_finished = total_waste(state).is_some_and(|total| total <= most_waste);
                (fragments.count() == 0) == (count == 0)
                    && is_in_budget
                    && (count < dots.count() || is_finished)
            };
            let states = AUTOMATON.states.iter().enumerate();
            states
                .map(|(index, state)| is_possible(state).then(|| model.boolean(name!("state", count, index))))
                .collect()
        };
        let mut layer = layer_after(model, core_size);
        let mut own = Self { starts: with_states(&layer).collect(), joins: Vec::new() };
        model.exactly_one(name!("one_state"), own.starts.iter().map(|&(_, var)| var));
        for (depth, &role) in dots.peeling().roles.iter().enumerate().skip(core_size) {
            let Role::Corner(corner) = role else { unreachable!("every ring is in the core") };
            let next = layer_after(model, depth + 1);
            own.add_dot(model, numbers[depth], corner, [&layer, &next]);
            layer = next;
        }
        let wasteful = with_states(&layer).filter(|(state, _)| total_waste(state) == Some(1));
        model.exactly_one(name!("waste"), wasteful.map(|(_, var)| Lit::from(var)).chain([!wasted]));
        own
    }

    fn add_dot(&mut self, model: &mut Model, number: usize, corner: Corner, [before, after]: [&Layer; 2]) {
        let mut ways_out = vec![Vec::new(); before.len()];
        for (target, state) in after.iter().enumerate() {
            let Some(state) = *state else { continue };
            let mut sources = AUTOMATON.sources[usize::from(corner.0)][target].clone();
            sources.dedup_by_key(|&mut (source, _)| source);
            let mut ways_in = vec![!state];
            for (source, join) in sources.into_iter().filter(|&(source, _)| before[source].is_some()) {
                let var = model.boolean(name!("join", number, source, target));
                self.joins.push((join, var));
                ways_in.push(var.into());
                ways_out[source].push(Lit::from(var));
            }
            model.exactly_one(name!("enter_state", number, target), ways_in);
        }
        for (source, (state, ways_out)) in before.iter().zip(ways_out).enumerate() {
            model.exactly_one(
                name!("leave_state", number, source),
                ways_out.into_iter().chain([!Lit::from(*state)]),
            );
        }
    }

    /// The state that a solution's core leaves, and the join of each outer dot.
    pub(super) fn path(&self, values: &[i64]) -> Option<(State, Vec<Join>)> {
        let &(start, _) = self.starts.iter().find(|(_, var)| var.is_true(values))?;
        Some((
            start,
            self.joins.iter().filter(|(_, var)| var.is_true(values)).map(|&(join, _)| join).collect(),
        ))
    }
}

fn with_states(layer: &Layer) -> impl Iterator<Item = (State, Var)> {
    AUTOMATON.states.iter().zip(layer).filter_map(|(&state, &var)| Some((state, var?)))
}
