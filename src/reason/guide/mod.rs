//! The estimates that steer a search. No proof depends on them.

pub(super) mod margins;
pub(super) mod ordering;
pub(super) mod rivals;
pub(super) mod stopping;
pub(super) mod withhold;
