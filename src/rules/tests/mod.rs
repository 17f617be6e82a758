//! Tests that need the inside of the matchers. What users see is tested in tests/suite.

mod agreement;
mod generator;
mod library;
