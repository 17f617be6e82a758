//! Tests that need the inside of the matchers. What users see is tested in tests/suite.

mod agreement;
mod drafts;
mod generator;
mod layout;
mod library;
