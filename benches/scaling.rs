//! How `annotate` scales: with a second thread, and with ten times the input.
//!
//! `cargo bench --bench scaling [-- FILE]` runs the binary on the first lines of FILE, or on
//! positions from seeded random games. It wants two idle cores, and fails if a target is missed.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use proptest::prelude::Rng as _;
use proptest::test_runner::{RngAlgorithm, TestRng};
use zwischen::Position;

const POSITIONS: usize = 1_000;
const ROUNDS: usize = 3;

const LEAST_SPEED_UP: f64 = 1.8;
const MOST_TIME_FOR_TENFOLD: f64 = 11.5;
const MOST_MEGABYTES: f64 = 200.0;

struct Measure {
    seconds: f64,
    /// The peak resident size, where the system tells it.
    megabytes: Option<f64>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let text = match env::args().skip(1).find(|arg| !arg.starts_with("--")) {
        Some(path) => fs::read_to_string(path)?,
        None => random_positions(),
    };
    // A table's header may repeat, so the large input is the same work ten times over.
    let lines: String = text
        .lines()
        .take(POSITIONS)
        .flat_map(|line| [line, "\n"])
        .collect();
    let folder = tempfile::tempdir()?;
    let (small, large) = (folder.path().join("small"), folder.path().join("large"));
    fs::write(&small, &lines)?;
    fs::write(&large, lines.repeat(10))?;

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push((annotate(&small, 1)?, annotate(&small, 2)?));
    }
    let (ones, twos): (Vec<_>, Vec<_>) = rounds.into_iter().unzip();
    let (one, two, tenfold) = (median(ones), median(twos), annotate(&large, 2)?);

    let (speed_up, growth) = (one.seconds / two.seconds, tenfold.seconds / two.seconds);
    let count = lines.lines().count();
    println!("{count} lines on one thread: {:.2} s", one.seconds);
    println!("two threads: {speed_up:.2} times as fast (target {LEAST_SPEED_UP})");
    println!("ten times the input: {growth:.2} times as long");
    if let (Some(small), Some(large)) = (two.megabytes, tenfold.megabytes) {
        println!("peak memory: {small:.0} MB, then {large:.0} MB (limit {MOST_MEGABYTES})");
    }
    let is_met = speed_up >= LEAST_SPEED_UP
        && growth <= MOST_TIME_FOR_TENFOLD
        && tenfold.megabytes.is_none_or(|peak| peak < MOST_MEGABYTES);
    Ok(ExitCode::from(u8::from(!is_met)))
}

fn annotate(input: &Path, threads: usize) -> Result<Measure, Box<dyn Error>> {
    let started = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_zwischen"))
        .args(["annotate", "--format", "jsonl", "-j", &threads.to_string()])
        .arg(input)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut megabytes = None;
    loop {
        megabytes = peak_megabytes(child.id()).or(megabytes);
        match child.try_wait()? {
            Some(status) if status.success() => break,
            Some(status) => return Err(format!("annotate ended with {status}").into()),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    Ok(Measure { seconds, megabytes })
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

fn median(mut measures: Vec<Measure>) -> Measure {
    measures.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    measures.swap_remove(measures.len() / 2)
}

fn random_positions() -> String {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[4; 32]);
    let mut one = || {
        let mut position = Position::default();
        for _ in 0..10 + rng.next_u32() % 60 {
            let moves = position.legal_moves();
            let picked = moves.get(rng.next_u32() as usize % moves.len().max(1));
            position = picked.and_then(|&m| position.play(m)).unwrap_or(position);
        }
        position.fen() + "\n"
    };
    (0..POSITIONS).map(|_| one()).collect()
}
