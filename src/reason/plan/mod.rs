//! Which productions to ask, and the plans that their postings make.

mod agenda;
mod doubt;
mod planner;

pub(super) use agenda::{Agenda, DEFAULT_BUDGET};
pub(super) use doubt::{Doubt, HOPELESS};
pub(super) use planner::{First, Plan, Planner};
