//! The checker, which replays a plan.

use rustc_hash::{FxHashMap, FxHashSet};

use super::instance::GOAL;
use crate::catan::{Action, Plan, Scenario, Stock, Vertex};
use crate::problem::{Place, Violation};

/// The player's position.
#[derive(Debug)]
pub(crate) struct Game<'a> {
    scenario: &'a Scenario,
    pub(crate) step: u32,
    pub(crate) stock: Stock,
    /// Per building, whether it is a city.
    buildings: FxHashMap<Vertex, bool>,
    road_ends: FxHashSet<Vertex>,
    /// What each roll brings.
    income: FxHashMap<i64, Stock>,
    pub(crate) points: usize,
}

/// Replays a plan. `watch` sees the game after each roll that brings something, and after each action.
pub(crate) fn replay(
    scenario: &Scenario,
    plan: &Plan,
    mut watch: impl FnMut(&Game),
) -> Result<u64, Violation> {
    let whole = |rule: String| Violation::at(Place::Whole, rule);
    if plan.steps as usize > scenario.rolls.len() {
        return Err(whole(format!(
            "the plan takes {} steps, and the game has only {}",
            plan.steps,
            scenario.rolls.len()
        )));
    }
    if !matches!(plan.actions[..], [(0, Action::Settle(_))] | [(0, Action::Settle(_)), (1.., _), ..]) {
        return Err(whole("step 0: the opening must be one settlement, B x y, and nothing else".into()));
    }
    let (buildings, road_ends, income) = Default::default();
    let mut game =
        Game { scenario, step: 0, stock: scenario.settlement_cost, buildings, road_ends, income, points: 0 };
    for (index, &(step, action)) in plan.actions.iter().enumerate() {
        let at_action = |rule| {
            Violation::at(Place::Move(index), format!("step {step}, action {}: {rule}", action.line().0))
        };
        if !(game.step..=plan.steps).contains(&step) {
            return Err(at_action("its step is out of order".into()));
        }
        game.roll_until(step, &mut watch);
        game.act(action).map_err(at_action)?;
        watch(&game);
    }
    game.roll_until(plan.steps, &mut watch);
    match game.points {
        GOAL.. => Ok(plan.steps.into()),
        points => Err(whole(format!(
            "step {}: the plan ends with {points} of the {GOAL} points that it needs",
            plan.steps
        ))),
    }
}

impl Game<'_> {
    fn roll_until(&mut self, step: u32, watch: &mut impl FnMut(&Game)) {
        while self.step < step {
            self.step += 1;
            if let Some(income) = self.income.get(&self.scenario.rolls[self.step as usize - 1]) {
                self.stock = std::array::from_fn(|resource| self.stock[resource] + income[resource]);
                watch(self);
            }
        }
    }

    fn act(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Settle(site) => self.settle(site),
            Action::City(site) => self.settle(site).and_then(|()| self.upgrade(site)),
            Action::Upgrade(site) => self.upgrade(site),
            Action::Road(from, to) => self.build_road(from, to),
            Action::Exchange { give, take, times } => self.exchange(give, take, times),
        }
    }

    fn on_map(&self, vertex: Vertex) -> Result<(), String> {
        let map = self.scenario.map();
        map.contains(vertex)
            .then_some(())
            .ok_or_else(|| format!("{vertex} is off the map, which ends at {}", map.high))
    }

    fn settle(&mut self, site: Vertex) -> Result<(), String> {
        self.on_map(site)?;
        let near = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
            .map(|(down, right)| Vertex { row: site.row + down, column: site.column + right });
        if let Some(other) = near.iter().find(|other| self.buildings.contains_key(other)) {
            return Err(format!("it is within distance 1 of the building at {other}"));
        }
        if self.points > 0 && !self.road_ends.contains(&site) {
            return Err(format!("no road reaches {site}"));
        }
        self.pay(self.scenario.settlement_cost)?;
        self.add_point(site, false);
        Ok(())
    }

    fn upgrade(&mut self, site: Vertex) -> Result<(), String> {
        if self.buildings.get(&site) != Some(&false) {
            return Err(format!("there is no settlement to upgrade at {site}"));
        }
        self.pay(self.scenario.upgrade_cost)?;
        self.add_point(site, true);
        Ok(())
    }

    fn build_road(&mut self, from: Vertex, to: Vertex) -> Result<(), String> {
        self.on_map(from).and(self.on_map(to))?;
        if from.distance(to) != 1 {
            return Err("a road must have length 1".into());
        }
        if ![from, to].iter().any(|end| self.road_ends.contains(end) || self.buildings.contains_key(end)) {
            return Err("the road touches no road or building".into());
        }
        self.pay(self.scenario.road_cost)?;
        self.road_ends.extend([from, to]);
        Ok(())
    }

    fn exchange(&mut self, give: i32, take: i32, times: u32) -> Result<(), String> {
        if give == take || ![give, take].iter().all(|resource| (1..=4).contains(resource)) {
            return Err("an exchange needs two different resources from 1 to 4".into());
        }
        let mut cost = [0; 4];
        cost[give as usize - 1] = self.scenario.rate.saturating_mul(times.into());
        self.pay(cost)?;
        self.stock[take as usize - 1] += i64::from(times);
        Ok(())
    }

    fn pay(&mut self, cost: Stock) -> Result<(), String> {
        let lacks = (0..4).filter(|&resource| self.stock[resource] < cost[resource]);
        let lacking: Vec<String> = lacks
            .map(|resource| format!("{} of resource {}", cost[resource] - self.stock[resource], resource + 1))
            .collect();
        if !lacking.is_empty() {
            return Err(format!(
                "it lacks {}: the stock is {:?} and the cost is {cost:?}",
                lacking.join(" and "),
                self.stock
            ));
        }
        self.stock = std::array::from_fn(|resource| self.stock[resource] - cost[resource]);
        Ok(())
    }

    fn add_point(&mut self, site: Vertex, is_city: bool) {
        self.buildings.insert(site, is_city);
        self.points += 1;
        self.scenario
            .tiles_at(site)
            .for_each(|tile| self.income.entry(tile.value).or_default()[tile.resource] += 1);
    }
}
