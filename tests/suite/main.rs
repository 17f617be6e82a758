//! The integration tests, as one binary with a module a topic.

mod advice;
mod batch;
mod coach;
mod desk;
mod fingerprint;
#[cfg(unix)]
mod lab;
mod language;
mod layers;
mod play;
mod released;
mod themes;
mod workbench;
