//! Chooses the rule at each node of a tree, and writes the choices down.

use std::cmp::Reverse;

use crate::budget::Budget;
use crate::catan::rules::arithmetic::{minus, total};
use crate::catan::rules::instance::GOAL;
use crate::catan::verify::course::LAST;
use crate::catan::verify::game::Game;
use crate::catan::verify::node::Node;
use crate::catan::verify::scratch::Scratch;
use crate::catan::verify::settlements::Settlements;
use crate::catan::verify::tree::{Obligation, Rule, branches};

const EFFORT_PER_WORK: u64 = 50;
/// A window is not halved once what comes in during it pays for no more than this many exchanges.
const NARROW_BUNDLES: i64 = 16;
/// Fewer sites that earn alike are not worth trying as one.
const MIN_TIE: usize = 3;
/// Ties that fail may take this much work, and one part in this many of all.
const FIRST_TIE_CREDIT: u64 = 2000;
const TIE_RARITY: u64 = 4;
/// This keeps a tree well within the depth that the verifier allows.
const MAX_DETOURS: u32 = 40;

/// An obligation, and how far the choices for it have got.
#[derive(Debug)]
pub(super) struct Task {
    obligation: Obligation,
    /// For settlements: the sites of each branch that is still to come. The next is last.
    groups: Vec<Vec<usize>>,
}

impl Task {
    pub(super) fn of(obligation: Obligation) -> Self {
        let Obligation::Settlements(settlements) = &obligation else {
            return Self { obligation, groups: Vec::new() };
        };
        let sites = &settlements.sites;
        let mut members = Vec::from_iter(0..sites.len());
        members.sort_by_key(|&member| sites[member].own);
        let mut groups = Vec::new();
        for tie in members.chunk_by(|&one, &other| sites[one].own == sites[other].own) {
            if tie.len() >= MIN_TIE || settlements.node.course.points == LAST {
                groups.push(tie.into());
            } else {
                groups.extend(tie.iter().map(|&member| vec![member]));
            }
        }
        Self { obligation, groups }
    }
}

/// The work that has gone into ties that had to be split after all, and into everything.
#[derive(Debug, Default)]
pub(super) struct Ties {
    wasted: u64,
    spent: u64,
}

/// Why a subtree could not be finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Halt {
    /// A course may be paid for in time, or the rules are too weak to tell.
    Survivor,
    OutOfWork,
}

pub(super) struct Grower<'a> {
    game: &'a Game,
    scratch: &'a mut Scratch,
    ties: &'a mut Ties,
    budget: &'a Budget<'a>,
    /// The work at which the innermost tie that is being tried must be given up.
    limit: u64,
    /// How many detours lead to the node at hand.
    detours: u32,
    pub(super) numbers: Vec<u8>,
}

pub(super) fn push_number(numbers: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(numbers, number).expect("writing to memory cannot fail");
}

impl<'a> Grower<'a> {
    pub(super) fn new(
        game: &'a Game,
        scratch: &'a mut Scratch,
        ties: &'a mut Ties,
        budget: &'a Budget<'a>,
    ) -> Self {
        Self { game, scratch, ties, budget, limit: u64::MAX, detours: 0, numbers: Vec::new() }
    }

    /// Takes tasks off the stack for about this much work. Returns false if the tree cannot be finished.
    pub(super) fn work_on(&mut self, tasks: &mut Vec<Task>, slice: u64) -> bool {
        while self.spent() < slice
            && let Some(task) = tasks.pop()
        {
            if self.advance(task, tasks).is_err() {
                return false;
            }
        }
        self.ties.spent += self.spent();
        true
    }

    fn spent(&mut self) -> u64 {
        if self.scratch.effort >= 100 * EFFORT_PER_WORK {
            self.budget.spend(std::mem::take(&mut self.scratch.effort) / EFFORT_PER_WORK);
        }
        self.budget.spent() + self.scratch.effort / EFFORT_PER_WORK
    }

    fn write(&mut self, number: u64) {
        push_number(&mut self.numbers, number);
    }

    /// Takes one step on a task, and puts what is left of it on the stack.
    fn advance(&mut self, Task { obligation, mut groups }: Task, tasks: &mut Vec<Task>) -> Result<(), Halt> {
        match obligation {
            Obligation::Node(None) => self.write(Rule::Leaf.number()),
            Obligation::Node(Some(node)) if node.course.points == GOAL => self.refute_order(&node)?,
            Obligation::Node(Some(node)) => {
                let obligations = self.apply(&node, Rule::Extend).ok_or(Halt::Survivor)?;
                tasks.extend(obligations.into_iter().rev().map(Task::of));
            }
            Obligation::Settlements(mut settlements) => {
                let Some(members) = groups.pop() else {
                    self.write(0);
                    return Ok(());
                };
                let mut child = None;
                if members.len() == 1 {
                    child = Some(Task::of(self.branch(&mut settlements, &members)?));
                } else if !self.refute_together(&mut settlements, &members)? {
                    groups.extend(split(&settlements, members));
                }
                tasks.push(Task { obligation: Obligation::Settlements(settlements), groups });
                tasks.extend(child);
            }
        }
        Ok(())
    }

    fn apply(&mut self, node: &Node, rule: Rule) -> Option<Vec<Obligation>> {
        let obligations = branches(self.game, self.scratch, node, rule).ok()?;
        self.write(rule.number());
        Some(obligations)
    }

    fn branch(&mut self, settlements: &mut Settlements, members: &[usize]) -> Result<Obligation, Halt> {
        self.write(members.len() as u64);
        let mut next = 0;
        for &member in members {
            self.write((member - next) as u64);
            next = member + 1;
        }
        settlements.child(self.game, self.scratch, members).map(Obligation::of).map_err(|_| Halt::Survivor)
    }

    fn poll(&mut self) -> Result<(), Halt> {
        if self.spent() > self.limit || self.budget.is_signalled() { Err(Halt::OutOfWork) } else { Ok(()) }
    }

    /// Tries sites that earn alike as one branch. Returns whether that rules them out.
    fn refute_together(&mut self, settlements: &mut Settlements, members: &[usize]) -> Result<bool, Halt> {
        let (length, start, outer_limit) = (self.numbers.len(), self.spent(), self.limit);
        let is_last = settlements.node.course.points == LAST;
        if !is_last {
            let credit =
                (FIRST_TIE_CREDIT + (self.ties.spent + start) / TIE_RARITY).saturating_sub(self.ties.wasted);
            if credit == 0 {
                return Ok(false);
            }
            self.limit = outer_limit.min(start + credit);
        }
        let outcome = self.branch(settlements, members).and_then(|obligation| self.refute(obligation));
        self.limit = outer_limit;
        if outcome.is_ok() {
            return Ok(true);
        }
        self.numbers.truncate(length);
        if !is_last && outer_limit == u64::MAX {
            self.ties.wasted += self.spent() - start;
        }
        // A survivor below an outer tie is more likely that one's fault.
        if outcome == Err(Halt::Survivor) && outer_limit < u64::MAX {
            return Err(Halt::Survivor);
        }
        self.poll().map(|()| false)
    }

    fn refute(&mut self, obligation: Obligation) -> Result<(), Halt> {
        let mut tasks = vec![Task::of(obligation)];
        while let Some(task) = tasks.pop() {
            self.poll()?;
            self.advance(task, &mut tasks)?;
        }
        Ok(())
    }

    /// Rules out a node of ten points by its timetable, or else by the roads that it really needs.
    fn refute_order(&mut self, node: &Node) -> Result<(), Halt> {
        let length = self.numbers.len();
        let may_detour = node.course.is_placed() && !self.game.has_free_roads() && self.detours < MAX_DETOURS;
        match self.refute_timetables(node.clone()) {
            Err(Halt::Survivor) if may_detour => self.numbers.truncate(length),
            outcome => return outcome,
        }
        let mut choices = Vec::from_iter((2..1u16 << GOAL).step_by(2));
        choices.sort_by_cached_key(|points| points.count_ones());
        let obligations = choices.into_iter().find_map(|points| self.apply(node, Rule::Detour(points)));
        let children = obligations.ok_or(Halt::Survivor)?;
        self.detours += 1;
        let outcome = children.into_iter().try_for_each(|child| self.refute(child));
        self.detours -= 1;
        outcome
    }

    fn refute_timetables(&mut self, node: Node) -> Result<(), Halt> {
        let mut obligations = vec![Obligation::of(Some(node))];
        while let Some(obligation) = obligations.pop() {
            self.poll()?;
            let Obligation::Node(Some(node)) = obligation else {
                self.write(Rule::Leaf.number());
                continue;
            };
            let halving = |bundles| self.widest_window(&node, bundles).map(Rule::Halve);
            let rules = [halving(NARROW_BUNDLES), Some(Rule::Pay), halving(0), Some(Rule::SplitOffsets)];
            let mut rules = rules.into_iter().flatten().filter(|_| node.paid < GOAL);
            obligations.extend(
                rules.find_map(|rule| self.apply(&node, rule)).ok_or(Halt::Survivor)?.into_iter().rev(),
            );
        }
        Ok(())
    }

    /// Of the builds whose window brings in more than pays for this many exchanges, the one that is best halved.
    fn widest_window(&self, node: &Node, bundles: i64) -> Option<usize> {
        let is_wide = |&point: &usize| {
            let (first, last) = node.windows[point];
            let earned = |step| self.game.earned(&node.course.yields[..point], step);
            total(minus(earned(last), earned(first))) > bundles * self.game.rate
        };
        // Early builds count for more, since their income has longer to compound.
        let weight = |&point: &usize| (node.windows[point].1 - node.windows[point].0) * (GOAL - point) as u32;
        (node.paid..GOAL).filter(is_wide).max_by_key(weight)
    }
}

/// A tie that has failed: its nearest sites one by one, and the farther ones still together.
fn split(settlements: &Settlements, mut members: Vec<usize>) -> Vec<Vec<usize>> {
    let roads = |member: usize| settlements.sites[member].roads;
    let fewest = members.iter().map(|&member| roads(member)).min();
    let nearest = Vec::from_iter(members.extract_if(.., |member| Some(roads(*member)) == fewest));
    let mut groups = Vec::from_iter(nearest.into_iter().map(|member| vec![member]));
    groups.extend((!members.is_empty()).then_some(members));
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}
