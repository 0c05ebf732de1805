//! The branch-and-bound tree: the step at each node, and the check of a whole tree in preorder.

use super::course::LAST;
use super::game::Game;
use super::node::Node;
use super::offer::Offer;
use super::scratch::Scratch;
use super::settlements::Settlements;
use crate::catan::Scenario;
use crate::catan::rules::instance::GOAL;
use crate::certificate::{Flaw, Reader, require};

pub(crate) const RULE: &str = "branch-and-bound";
/// No sound tree is nearly so deep. It bounds the memory.
const MAX_OBLIGATIONS: usize = 1000;

/// What a tree does with a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Its forecast or its windows have ruled it out.
    Leaf,
    /// Each upgrade, and then the settlements.
    Extend,
    /// The rest are for a node of ten points.
    Pay,
    SplitOffsets,
    Halve(usize),
    /// Bit p is set for point p.
    Detour(u16),
}

impl Rule {
    const FIRST_HALVING: u64 = 4;
    const FIRST_DETOUR: u64 = Self::FIRST_HALVING + GOAL as u64;

    pub(crate) fn number(self) -> u64 {
        match self {
            Self::Leaf => 0,
            Self::Extend => 1,
            Self::Pay => 2,
            Self::SplitOffsets => 3,
            Self::Halve(point) => Self::FIRST_HALVING + point as u64,
            Self::Detour(points) => Self::FIRST_DETOUR + u64::from(points),
        }
    }

    fn read(reader: &mut Reader) -> Result<Self, Flaw> {
        Ok(match reader.number(Self::FIRST_DETOUR + (1 << GOAL) - 1)? {
            0 => Self::Leaf,
            1 => Self::Extend,
            2 => Self::Pay,
            3 => Self::SplitOffsets,
            number @ ..Self::FIRST_DETOUR => Self::Halve((number - Self::FIRST_HALVING) as usize),
            number => Self::Detour((number - Self::FIRST_DETOUR) as u16),
        })
    }
}

/// What is still to be ruled out.
#[derive(Debug)]
pub(crate) enum Obligation {
    /// There is none if its own bounds have ruled it out.
    Node(Option<Box<Node>>),
    Settlements(Box<Settlements>),
}

impl Obligation {
    pub(crate) fn root(game: &Game) -> Self {
        Self::of(Some(Node::root(game)).filter(|_| game.deadline > 0))
    }

    pub(crate) fn of(node: Option<Node>) -> Self {
        Self::Node(node.map(Box::new))
    }
}

/// The obligations that between them hold every plan of the node, in the tree's order.
pub(crate) fn branches(
    game: &Game,
    scratch: &mut Scratch,
    node: &Node,
    rule: Rule,
) -> Result<Vec<Obligation>, Flaw> {
    let is_whole = node.course.points == GOAL;
    let children = match rule {
        Rule::Leaf => {
            return Err(Flaw(format!("a leaf of {} points may meet the deadline", node.course.points)));
        }
        Rule::Extend if !is_whole => return Ok(extensions(game, scratch, node)),
        Rule::Detour(points) if is_whole => node.detours(game, scratch, points)?,
        Rule::Pay if is_whole && node.paid <= LAST => vec![node.with_next_payment(game, scratch)?],
        Rule::SplitOffsets if is_whole => node.split_offsets(game, scratch)?.into(),
        Rule::Halve(point) if is_whole => node.halves(game, scratch, point)?.into(),
        _ => return Err(Flaw(format!("{rule:?} is no rule for a node of {} points", node.course.points))),
    };
    Ok(children.into_iter().map(Obligation::of).collect())
}

fn extensions(game: &Game, scratch: &mut Scratch, node: &Node) -> Vec<Obligation> {
    let mut obligations = Vec::new();
    if node.course.upgradable().next().is_some()
        && let Some(rough) = Offer::rough(game, scratch, node, node.course.extended(None))
        && let Some(offer) = rough.refined(game, scratch, node)
    {
        for site in node.course.upgradable() {
            obligations.push(Obligation::of(offer.child(game, scratch, node, offer.course.upgrading(site))));
        }
    }
    obligations.push(Obligation::Settlements(Box::new(Settlements::of(game, scratch, node.clone()))));
    obligations
}

/// Checks that no plan has `at_most` steps or fewer.
pub(super) fn check(scenario: &Scenario, at_most: u64, reader: &mut Reader) -> Result<(), Flaw> {
    let deadline = at_most.min(scenario.rolls.len() as u64) as u32;
    let grain = reader.number(u64::from(deadline).max(1))? as u32;
    let game = &Game::new(scenario, deadline, grain, || reader.is_stopped())?;
    let scratch = &mut Scratch::default();
    let mut obligations = vec![Obligation::root(game)];
    while let Some(obligation) = obligations.pop() {
        require!(obligations.len() < MAX_OBLIGATIONS, "the tree is too deep");
        match obligation {
            Obligation::Node(None) => {
                require!(Rule::read(reader)? == Rule::Leaf, "a node that is ruled out has branches")
            }
            Obligation::Node(Some(node)) => {
                obligations.extend(branches(game, scratch, &node, Rule::read(reader)?)?.into_iter().rev())
            }
            Obligation::Settlements(mut settlements) => {
                let members = read_members(&mut settlements, reader)?;
                if !members.is_empty() {
                    let child = Obligation::of(settlements.child(game, scratch, &members)?);
                    obligations.extend([Obligation::Settlements(settlements), child]);
                }
            }
        }
    }
    require!(reader.is_at_end(), "there is more after the tree");
    Ok(())
}

/// The sites of the next branch, each as the gap from the one before. The last branch has none.
fn read_members(settlements: &mut Settlements, reader: &mut Reader) -> Result<Vec<usize>, Flaw> {
    let sites = &mut settlements.sites;
    let mut members: Vec<usize> = Vec::new();
    for _ in 0..reader.number(sites.len() as u64)? {
        let member = members.last().map_or(0, |last| last + 1) + reader.number(sites.len() as u64)? as usize;
        let was_open = sites.get_mut(member).is_some_and(|site| std::mem::take(&mut site.is_open));
        require!(was_open, "a branch has a site that is not open");
        members.push(member);
    }
    if members.is_empty()
        && let Some(site) = sites.iter().find(|site| site.is_open)
    {
        let point = settlements.node.course.points + 1;
        return Err(Flaw(format!("nothing rules out {} as point {point}", site.vertex)));
    }
    Ok(members)
}
