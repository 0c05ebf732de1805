//! Verifies a bound on the steps: it reads a tree, and applies each rule that the tree names.

use std::sync::Arc;

use super::Scenario;
use super::inference::choices::{Choices, Target};
use super::inference::format::{EVIDENCE_RULE, Entry, read_group};
use super::inference::game::Game;
use super::inference::node::{Child, Node};
use super::inference::rule::Rule;
use super::inference::scratch::Scratch;
use super::inference::{Refuted as RuledOut, Stopped};
use super::models::{OPENING, opening_name, roads};
use super::rules::ceiling::ceilings;
use super::rules::economy::Economy;
use super::rules::instance::GOAL;
use crate::bound::{Bound, Claim};
use crate::certificate::{Evidence, Flaw, Reader, Refuted, Verifiable, check_lrat, require};
use crate::model::{Modelled, Partition, SubproblemName};

/// These limits on the obligations that are open at once, and on the tables of a tree, bound the memory.
const MAX_OBLIGATIONS: usize = 1000;
const MAX_TABLES: usize = 16;
/// One table can take 150 MB, and a tree may name its tables in any order.
const MAX_TABLE_BYTES: u64 = 384 << 20;

impl Verifiable for Scenario {
    fn plain_bound(&self) -> Bound {
        if 2 * self.most_sites() < GOAL {
            return Bound::new(
                Claim::Infeasible,
                "room",
                "the map has no room for the five buildings that ten points need",
            );
        }
        let too_few = ceilings(self).take_while(|ceiling| ceiling.points < GOAL).count();
        let reason = format!(
            "{too_few} steps cannot pay for ten points, even with every point on the best vertex for every roll"
        );
        Bound::at_least(too_few as u64 + 1, "income", reason)
    }

    fn check_evidence(&self, evidence: &Evidence, reader: &mut Reader) -> Result<Vec<SubproblemName>, Flaw> {
        let Evidence { subject, rule, .. } = evidence;
        match subject.numbers[..] {
            [at_most] if rule == EVIDENCE_RULE && subject.family == Self::FORMULATIONS[0].name => {
                check_tree(self, at_most, reader).map(|()| vec![subject.clone()])
            }
            _ => Err(evidence.unknown_rule()),
        }
    }

    fn rule_out(&self, at_most: u64, refuted: &Refuted) -> Result<Vec<String>, Flaw> {
        let plain = self.plain_bound();
        if plain.claim > Claim::AtLeast(at_most) {
            return Ok(vec![plain.reason]);
        }
        let parts = self.map().vertices().map(|opening| opening_name(OPENING, opening, at_most)).collect();
        Partition { noun: "openings", parts }.refutations(self, |name| refuted.get(name)).map_err(
            |part| Flaw(format!("nothing rules out {at_most} steps from the opening of `{part}`")),
        )?;
        Ok(vec![format!("the model of each of the {} openings is refuted by LRAT", self.map().size())])
    }
}

/// What is still to be ruled out.
enum Obligation {
    Node(Box<Child>),
    /// With a flag for each choice that no branch has covered yet.
    Choices(Box<Choices>, Vec<bool>),
}

struct Checker<'a> {
    scenario: &'a Scenario,
    economy: Arc<Economy>,
    /// One for each table that has come up.
    games: Vec<Arc<Game>>,
    scratch: Scratch,
    /// No node may have an earlier deadline.
    claimed: u32,
    /// The next is last.
    obligations: Vec<Obligation>,
}

/// Checks that no plan has `at_most` steps or fewer.
fn check_tree(scenario: &Scenario, at_most: u64, reader: &mut Reader) -> Result<(), Flaw> {
    let longest = scenario.rolls.len() as u64;
    let claimed = at_most.min(longest) as u32;
    let (horizon, grain) = match reader.number(longest.max(1))? as u32 {
        0 => reader.number(longest).map(|horizon| (horizon as u32, horizon as u32))?,
        grain => (claimed, grain),
    };
    require!(horizon >= claimed, "the tree is only for {horizon} steps");
    let mut checker = Checker {
        scenario,
        economy: Arc::new(Economy::new(scenario, horizon).pooled()),
        games: Vec::new(),
        scratch: Scratch::default(),
        claimed,
        obligations: vec![Obligation::Node(Box::new(Node::root(horizon, grain)))],
    };
    while let Some(obligation) = checker.obligations.pop() {
        require!(checker.obligations.len() < MAX_OBLIGATIONS, "the tree is too deep");
        match obligation {
            Obligation::Node(child) => checker.check_node(*child, reader)?,
            Obligation::Choices(choices, is_open) => checker.check_group(choices, is_open, reader)?,
        }
    }
    require!(reader.is_at_end(), "there is more after the tree");
    Ok(())
}

impl Checker<'_> {
    /// The game with a node's table.
    fn game(&mut self, node: &Node, reader: &Reader) -> Result<Arc<Game>, Flaw> {
        let layout = node.precision.table;
        if let Some(game) = self.games.iter().find(|game| game.table.layout == layout) {
            return Ok(Arc::clone(game));
        }
        let memory: u64 = self.games.iter().map(|game| game.table.memory()).sum();
        require!(self.games.len() < MAX_TABLES && memory < MAX_TABLE_BYTES, "the tree has too many tables");
        let yield_count = self.economy.income.distinct_yields().len();
        require!(layout.is_allowed(self.economy.horizon, yield_count), "the table of incomes is too large");
        let game = Game::new(Arc::clone(&self.economy), layout, || reader.is_stopped());
        let game = Arc::new(game.map_err(|Stopped| Flaw("the check was stopped".into()))?);
        self.games.push(Arc::clone(&game));
        Ok(game)
    }

    fn owe(&mut self, children: Vec<Child>) {
        self.obligations.extend(children.into_iter().rev().map(|child| Obligation::Node(Box::new(child))));
    }

    fn check_node(&mut self, child: Child, reader: &mut Reader) -> Result<(), Flaw> {
        match (child, Entry::read(reader, self.economy.map, self.economy.horizon)?) {
            (Err(RuledOut), Entry::Leaf) => Ok(()),
            (Err(RuledOut), _) => Err(Flaw("a node that is ruled out has branches".into())),
            (Ok(node), Entry::Leaf) => {
                Err(Flaw(format!("a leaf of {} points may meet the deadline", node.prefix.points)))
            }
            (Ok(node), Entry::Apply(rule)) => self.apply(&node, rule, reader),
            (Ok(node), entry) => self.list_choices(node, entry == Entry::Extend, reader),
        }
    }

    fn apply(&mut self, node: &Node, rule: Rule, reader: &mut Reader) -> Result<(), Flaw> {
        if let Rule::Deadline(deadline) = rule {
            require!(deadline >= self.claimed, "a node is only for {deadline} steps");
        }
        let game = self.game(node, reader)?;
        let children = node.children(&game, &mut self.scratch, rule)?;
        if rule == Rule::Unroutable {
            let model =
                roads::subproblem(self.scenario, node.prefix.placed().collect(), node.prefix.road_counts());
            check_lrat(self.scenario, &model.boxed(), reader)?;
        }
        self.owe(children);
        Ok(())
    }

    fn list_choices(&mut self, node: Node, are_upgrades_first: bool, reader: &Reader) -> Result<(), Flaw> {
        require!(!node.is_whole(), "a node of ten points has no next build");
        let game = self.game(&node, reader)?;
        let mut choices = Choices::of(&game, &mut self.scratch, node);
        let is_first = |target| are_upgrades_first && matches!(target, Target::Upgrade(_));
        let is_open = Vec::from_iter(choices.list.iter().map(|choice| !is_first(choice.target)));
        let first = (0..is_open.len() as u32).filter(|&member| !is_open[member as usize]);
        let first = first.map(|member| choices.child(&game, &mut self.scratch, &[member]));
        let first = first.collect::<Result<_, _>>()?;
        self.obligations.push(Obligation::Choices(Box::new(choices), is_open));
        self.owe(first);
        Ok(())
    }

    /// An empty group is the last. If it leaves choices open, a node for those follows.
    fn check_group(
        &mut self,
        mut choices: Box<Choices>,
        mut is_open: Vec<bool>,
        reader: &mut Reader,
    ) -> Result<(), Flaw> {
        let members = read_group(reader, &mut is_open)?;
        if members.is_empty() {
            let open = Vec::from_iter((0..is_open.len() as u32).filter(|&member| is_open[member as usize]));
            if !open.is_empty() {
                self.owe(vec![Ok(choices.rest(&open))]);
            }
            return Ok(());
        }
        let game = self.game(&choices.node, reader)?;
        let child = choices.child(&game, &mut self.scratch, &members)?;
        self.obligations.push(Obligation::Choices(choices, is_open));
        self.owe(vec![child]);
        Ok(())
    }
}
