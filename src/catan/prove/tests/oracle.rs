//! A plain exhaustive search over single actions. It shares no reasoning with the solver.

use rustc_hash::FxHashMap;

use crate::catan::{Scenario, Stock, Vertex};

/// Bit sets of vertices: the buildings, the cities, and those on a road or under a building.
type Board = [u16; 3];
/// Each board's stocks. One with no more of any resource than another is dropped.
type Reached = FxHashMap<Board, Vec<Stock>>;

fn is_new(reached: &mut Reached, board: Board, stock: Stock) -> bool {
    let covers = |one: &Stock, other: &Stock| one.iter().zip(other).all(|(one, other)| one >= other);
    let stocks = reached.entry(board).or_default();
    if stocks.iter().any(|known| covers(known, &stock)) {
        return false;
    }
    stocks.retain(|known| !covers(&stock, known));
    stocks.push(stock);
    true
}

/// Every single action on a board, as the board after it and its cost.
fn actions(
    scenario: &Scenario,
    neighbours: &[u16],
    [buildings, cities, roads]: Board,
) -> Vec<(Board, Stock)> {
    let mut actions = Vec::new();
    for (index, &around) in neighbours.iter().enumerate() {
        let own = 1 << index;
        if roads & own == 0 && roads & around != 0 {
            actions.push(([buildings, cities, roads | own], scenario.road_cost));
        }
        if roads & own != 0 && buildings & (own | around) == 0 {
            actions.push(([buildings | own, cities, roads], scenario.settlement_cost));
        }
        if buildings & !cities & own != 0 {
            actions.push(([buildings, cities | own, roads], scenario.upgrade_cost));
        }
    }
    for (give, take) in
        (0..4).flat_map(|give| (0..4).map(move |take| (give, take))).filter(|(give, take)| give != take)
    {
        let mut cost = [0; 4];
        (cost[give], cost[take]) = (scenario.rate, -1);
        // To keep the search small: a resource that nothing costs is never bought.
        if [scenario.road_cost, scenario.settlement_cost, scenario.upgrade_cost]
            .iter()
            .any(|cost| cost[take] > 0)
        {
            actions.push(([buildings, cities, roads], cost));
        }
    }
    actions
}

/// The search gives up on a game with more states than this.
const MAX_STATES: usize = 20_000;

#[derive(Debug)]
pub(super) struct TooLarge;

pub(super) fn fewest_steps(scenario: &Scenario) -> Result<Option<u64>, TooLarge> {
    fewest_steps_with(scenario, u16::MAX, u16::MAX)
}

/// The same, where only these sets of vertices may be the opening, and may hold a building.
pub(super) fn fewest_steps_with(
    scenario: &Scenario,
    openings: u16,
    sites: u16,
) -> Result<Option<u64>, TooLarge> {
    let mut states_left = MAX_STATES;
    let vertices: Vec<Vertex> = scenario.map().vertices().collect();
    let beside = |vertex: &Vertex| {
        vertices
            .iter()
            .enumerate()
            .map(|(index, other)| u16::from(other.distance(*vertex) == 1) << index)
            .sum()
    };
    let neighbours: Vec<u16> = vertices.iter().map(beside).collect();
    let mut reached: Reached = (0..vertices.len())
        .filter(|index| (openings & sites) >> index & 1 == 1)
        .map(|index| ([1 << index, 0, 1 << index], vec![[0; 4]]))
        .collect();
    for (step, &roll) in (1..).zip(&scenario.rolls) {
        let mut pending = Vec::new();
        for (&board, stocks) in &mut reached {
            for (index, &vertex) in vertices.iter().enumerate() {
                let level = i64::from(board[0] >> index & 1) + i64::from(board[1] >> index & 1);
                for tile in scenario.tiles_at(vertex).filter(|tile| tile.value == roll) {
                    stocks.iter_mut().for_each(|stock| stock[tile.resource] += level);
                }
            }
            pending.extend(stocks.iter().map(|&stock| (board, stock)));
        }
        while let Some((board, stock)) = pending.pop() {
            if board[0].count_ones() + board[1].count_ones() >= 10 {
                return Ok(Some(step));
            }
            if !reached[&board].contains(&stock) {
                continue;
            }
            states_left = states_left.checked_sub(1).ok_or(TooLarge)?;
            for (next, cost) in actions(scenario, &neighbours, board) {
                let left: Stock = std::array::from_fn(|resource| stock[resource] - cost[resource]);
                if next[0] & !sites == 0
                    && left.iter().all(|&amount| amount >= 0)
                    && is_new(&mut reached, next, left)
                {
                    pending.push((next, left));
                }
            }
        }
    }
    Ok(None)
}
