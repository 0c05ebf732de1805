//! Heuristics. Nothing that they say is believed until the checker has seen it.

pub(crate) mod annealing;
mod beam;
mod encoding;
pub(crate) mod first;
pub(crate) mod incumbent;
mod neighbourhood;
pub(crate) mod planner;
mod position;
mod road_layout;
pub(crate) mod roads;
pub(crate) mod timetable;
