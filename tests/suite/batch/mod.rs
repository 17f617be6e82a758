//! `annotate` and `search`, run as a user runs them.

mod formats;
mod games;
mod peers;
mod runs;
mod search;

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const MATE: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const HANGING_QUEEN: &str = "6k1/5ppp/8/3q4/8/8/5PPP/3R2K1 w - - 0 1";
const QUIET: &str = "6k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1";
const NO_KING: &str = "6k1/8/8/8/8/8/8/R7 w - - 0 1";

/// White misses a mate in one, and Black then misses a hanging queen.
const BLUNDERS: &str = "[White \"Pupil\"]\n[Black \"Rival\"]\n\n\
    1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. a3 Qe7 5. Qd1 *\n";

/// A folder to run in.
struct Desk(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().expect("a scratch folder"));
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).expect("a scratch file");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zwischen"));
        command
            .current_dir(self.0.path())
            .args(line.split(' '))
            .stdin(Stdio::null());
        command
    }

    fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }
}

impl Ran {
    fn of(command: &mut Command) -> Ran {
        let output = command
            .output()
            .unwrap_or_else(|fault| panic!("{command:?}: {fault}"));
        Ran {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).expect("UTF-8"),
            err: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    #[track_caller]
    fn ends(self, status: i32) -> Ran {
        assert_eq!(self.status, Some(status), "{}", self.err);
        self
    }

    fn records(&self) -> Vec<Value> {
        let records = self.out.lines().map(serde_json::from_str);
        records.collect::<Result<_, _>>().expect("JSON Lines")
    }

    /// One field of every record, with `-` for null.
    fn column(&self, field: &str) -> Vec<String> {
        let cell = |record: &Value| match &record[field] {
            Value::Null => "-".into(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        self.records().iter().map(cell).collect()
    }
}

fn annotate(input: impl AsRef<[u8]>, format: &str) -> Ran {
    let desk = Desk::with(&[]);
    desk.write("in", input);
    desk.run(&format!("annotate in --format {format}"))
}

/// Output for a snapshot, which the library and the wording of explanations do not change.
fn plainly(input: &str, format: &str) -> String {
    let desk = Desk::with(&[("in", input), ("plain.lisp", include_str!("plain.lisp"))]);
    let run = |format| {
        desk.run(&format!(
            "annotate in --format {format} --no-library --load plain.lisp"
        ))
    };
    let explanations = run("jsonl")
        .column("explanation")
        .into_iter()
        .filter(|text| text != "-");
    explanations.fold(run(format).out, |out, text| {
        out.replace(&text, "EXPLANATION")
    })
}
