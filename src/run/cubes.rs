//! One model asked under many sets of assumptions, in one session that keeps what it learns.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Context, Question, Refutation, Reply, Solvable};
use crate::certificate::{Evidence, Writer};
use crate::model::{Decoder, Lit, SubproblemName};

/// The rule of a proof that leaves a clause against each cube.
const RULE: &str = "lrat-cubes";
const BOOKMARK: &str = "cubes";

/// The cubes that are not yet refuted. They take turns, since any of them may hold an answer.
pub(crate) struct Cubes<P: Solvable, D> {
    question: Question<P, D>,
    /// Each with its place among all the cubes.
    open: VecDeque<(usize, Vec<Lit>)>,
    /// Those that the session has refuted. Its proof has them, so another session must refute them again.
    in_proof: Vec<(usize, Vec<Lit>)>,
    /// Whether an earlier run has refuted some.
    is_resumed: bool,
    covered: Vec<SubproblemName>,
    /// Set if the model is refuted with no assumption, which covers every cube.
    outright: Option<Arc<Evidence>>,
}

impl<P: Solvable, D: Decoder<P::Answer> + 'static> Cubes<P, D> {
    /// If one of the subproblems in `covered` holds an answer, one of the cubes must have a solution.
    pub(crate) fn new(
        context: &Context<P>,
        mut question: Question<P, D>,
        cubes_of: impl FnOnce(&D) -> Vec<Vec<Lit>>,
        covered: Vec<SubproblemName>,
    ) -> Option<Self> {
        let open = cubes_of(&question.prepare(context).ok()?.decoder).into_iter().enumerate().collect();
        let mut cubes =
            Self { question, open, in_proof: Vec::new(), is_resumed: false, covered, outright: None };
        let earlier = context.bookmark::<(String, Vec<usize>)>(BOOKMARK).filter(|_| !context.keeps_proofs());
        if let Some((_, open)) = earlier.filter(|(subject, _)| *subject == cubes.subject(context)) {
            cubes.is_resumed = cubes.open.len() > open.len();
            cubes.open.retain(|(place, _)| open.contains(place));
        }
        Some(cubes)
    }

    pub(crate) fn suspend(&self, context: &Context<P>) {
        let open = Vec::from_iter(self.open.iter().map(|&(place, _)| place));
        // A run with proofs has started again from the first cube.
        if !context.keeps_proofs() {
            context.leave_bookmark(BOOKMARK, &(self.subject(context), open));
        }
    }

    pub(crate) fn question(&mut self) -> &mut Question<P, D> {
        &mut self.question
    }

    pub(crate) fn memory(&self) -> u64 {
        self.question.memory()
    }

    /// What is asked, and on whose word the answers rest.
    fn subject(&self, context: &Context<P>) -> String {
        let trust = context.run.map(|run| run.settings.sat.trust().name());
        format!("{} by {}", self.question.subproblem().name(), trust.unwrap_or_default())
    }

    /// Gives the next cube a turn. Returns whether more turns are needed.
    pub(crate) fn ask_next(&mut self, context: &Context<P>) -> bool {
        if !self.question.has_session() {
            self.open.extend(self.in_proof.drain(..));
        }
        let Some((place, cube)) = self.open.pop_front() else {
            self.record_refutations(context);
            return false;
        };
        match context.ask_assuming(&mut self.question, &cube) {
            Reply::NoSolution => self.in_proof.extend(context.keeps_proofs().then_some((place, cube))),
            Reply::Refuted(refutation) => {
                let relabelled =
                    |proof: &Arc<Evidence>| Evidence { rule: RULE.into(), ..Evidence::clone(proof) };
                self.outright = refutation.evidence().map(relabelled).map(Arc::new);
                self.open.clear();
                self.in_proof.clear();
            }
            Reply::Undecided => self.open.push_back((place, cube)),
            Reply::Solved(_) | Reply::Rounded(_) | Reply::GivenUp => return false,
        }
        true
    }

    fn record_refutations(&mut self, context: &Context<P>) {
        let Some(run) = context.run else { return };
        let (at_most, trust) = (self.question.subproblem().at_most(), run.settings.sat.trust());
        // With no cube at all there is no proof, and none is needed.
        let unasked = || Arc::new(Writer::default().finish(self.question.subproblem().name().clone(), RULE));
        let unasked = (self.question.spent() == 0 && context.keeps_proofs()).then(unasked);
        let evidence = self.question.take_proof(RULE).or(self.outright.take()).or(unasked);
        for name in &self.covered {
            let refutation = Refutation::resting_on(name.clone(), at_most, trust);
            context.record(if self.is_resumed {
                refutation.resumed()
            } else {
                refutation.with_evidence(evidence.clone())
            });
        }
    }
}
