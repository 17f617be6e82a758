//! The lab. Its engines are Zwischen itself and a shell script; `peers` has the real ones.

mod compare;
mod duel;
mod engines;
mod evolve;
mod learn;
mod merit;
mod mix;
mod peers;
mod score;
mod similarity;

use std::fs;
use std::process::Command;
use std::time::Duration;

use crate::desk::{Desk, Ran};

/// Ra8 mates.
const MATE: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";

fn desk() -> Desk {
    Desk::with(&[("mock.sh", include_str!("mock.sh")), ("mate.epd", MATE)])
}

/// The command for a line that is quoted as in a shell.
fn command(desk: &Desk, line: &str) -> Command {
    let mut command = desk.command("lab");
    command.args(shlex::split(line).expect(line));
    command
}

fn lab(desk: &Desk, line: &str) -> Ran {
    Ran::of(&mut command(desk, line))
}

/// The option for an engine that always plays this move.
fn playing(name: &str, uci: &str) -> String {
    format!("--engine 'sh mock.sh plain \"bestmove {uci}\" name={name}'")
}

/// Whether the process was there to get the signal.
fn signal(which: &str, pid: &str) -> bool {
    Ran::of(Command::new("sh").args(["-c", &format!("kill {which} {pid}")])).status == Some(0)
}

#[track_caller]
fn wait_until(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("never: {what}");
}

#[track_caller]
fn assert_no_engine_is_left(desk: &Desk) {
    let pids = desk.read("pids");
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        // An orphan stays a zombie where nothing reaps it, as in a container.
        let is_zombie = || {
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|state| state.contains(") Z"))
        };
        wait_until("the engine ends", || !signal("-0", pid) || is_zombie());
    }
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
