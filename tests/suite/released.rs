//! The two promises: what a release offered still works, and what it stored still opens.

use std::path::Path;

use crate::desk::Desk;

/// The release's example of the Rust API has only to compile.
#[expect(dead_code)]
#[rustfmt::skip]
#[path = "../released/5336df3/library.rs"]
mod first_example;

const NEWER: &str = "come from a newer library";

fn stored() -> Desk {
    let (desk, folder) = (
        Desk::with(&[]),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/5336df3"),
    );
    for file in walkdir::WalkDir::new(&folder)
        .into_iter()
        .flatten()
        .filter(|file| file.path().is_file())
    {
        let name = file.path().strip_prefix(&folder).expect("it is inside");
        desk.write(
            &name.to_string_lossy(),
            std::fs::read(file.path()).expect("a sample"),
        );
    }
    desk
}

#[test]
fn every_command_and_flag_is_still_there() {
    let desk = stored();
    for line in desk.read("interface.txt").lines() {
        let (command, flags) = line["command".len()..].split_once(':').expect(line);
        let help = desk
            .run(format!("{} --help", command.trim()).trim())
            .ends(0)
            .out;
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "{command} {flag}");
        }
    }
}

#[test]
fn every_name_of_the_catalogue_is_still_defined() {
    let desk = stored();
    let catalogue = desk.run("productions --catalogue").ends(0).out;
    let entries = catalogue
        .lines()
        .filter_map(|line| line.strip_prefix("- `"));
    let defined: Vec<_> = entries
        .filter_map(|entry| entry.trim_start_matches('(').split([' ', ')', '`']).next())
        .collect();
    for name in desk.read("names.txt").lines() {
        assert!(defined.contains(&name), "{name}");
    }
}

#[test]
fn results_verify_and_records_keep_their_fields() {
    let desk = stored();
    assert!(
        desk.run("verify results.jsonl")
            .ends(0)
            .out
            .ends_with("faults: 0\n")
    );
    let stored = desk.read("results.jsonl");
    let old: serde_json::Value =
        serde_json::from_str(stored.lines().next().expect("a record")).expect("JSON");
    let new = &desk
        .run("annotate positions.epd --format jsonl --proof")
        .records()[0];
    for part in ["", "/tree", "/stats", "/proof"] {
        let fields = old
            .pointer(part)
            .and_then(|part| part.as_object())
            .expect(part);
        for field in fields.keys() {
            assert!(
                new.pointer(&format!("{part}/{field}")).is_some(),
                "{part}/{field}"
            );
        }
    }
}

#[test]
fn weights_values_and_priorities_load() {
    let desk = stored();
    let weights = |file| {
        desk.run(&format!("estimate --weights --load {file}"))
            .ends(0)
            .out
    };
    assert!(weights("weights.lisp").contains("(OpenFile 60 20)"));
    let now = weights("values.lisp");
    for line in desk
        .read("values.lisp")
        .lines()
        .filter(|line| line.trim().starts_with('('))
    {
        assert!(now.contains(line.trim_end_matches(')')), "{line}");
    }
    // Without the library, the productions that it names are gone.
    for library in ["", " --no-library"] {
        desk.run(&format!(
            "annotate positions.epd --budget 500 --load priorities.lisp{library}"
        ))
        .ends(0);
    }
}

#[test]
fn a_batch_resumes_with_a_warning() {
    let desk = stored();
    let before = desk.read("stopped.jsonl");
    let ran = desk
        .run("annotate long.epd --format jsonl -o stopped.jsonl --resume")
        .ends(0);
    assert!(
        ran.err.starts_with("resuming after record 4") && ran.err.contains(NEWER),
        "{}",
        ran.err
    );
    let after = desk.read("stopped.jsonl");
    assert!(after.starts_with(&before));
    assert_eq!(after.lines().count(), desk.read("long.epd").lines().count());
}

#[test]
fn a_table_resumes_with_the_columns_that_it_began_with() {
    let desk = stored();
    let before = desk.read("stopped.csv");
    desk.run("annotate long.epd -o stopped.csv --resume")
        .ends(0);
    let after = desk.read("stopped.csv");
    // The reader refuses a row that is wider than the header.
    let rows: Result<Vec<_>, _> = csv::Reader::from_reader(after.as_bytes())
        .into_records()
        .collect();
    assert!(after.starts_with(&before) && after != before);
    assert_eq!(
        rows.expect("a table").len(),
        desk.read("long.epd").lines().count()
    );
}

#[test]
fn an_evolution_resumes_with_its_numbers() {
    let desk = stored();
    desk.write("one.epd", "r3k3/7p/8/3N4/8/8/7P/4K3 w - - bm Nc7+;");
    for (options, output, kept) in [
        (
            "--seed 1 --sample 1",
            "values",
            "(SetPieceValues 1.434 1.694 4.249 3.994 3.97)",
        ),
        (
            "--population 2 --tune weights",
            "tuned-weights",
            "(BishopPair 25 45)",
        ),
        (
            "--population 2 --tune priorities --puzzles one.epd",
            "tuned-priorities",
            "(Priorities 1",
        ),
    ] {
        let run = |generations| {
            desk.run(&format!(
                "lab evolve {options} --generations {generations} -o {output}.lisp --resume"
            ))
            .ends(0)
        };
        assert!(run(1).err.contains(NEWER));
        assert!(
            desk.read(&format!("{output}.lisp")).contains(kept),
            "{output}"
        );
        assert!(run(2).err.starts_with("generation 2: "));
    }
}

/// The first line ties the moves to one build of one engine, so it is swapped for that of a mock.
#[cfg(unix)]
#[test]
fn saved_moves_are_used_again() {
    let desk = stored();
    desk.write("mock.sh", include_str!("lab/mock.sh"));
    desk.write(
        "first.epd",
        desk.read("positions.epd").lines().next().expect("a line"),
    );
    let engines = ["--engine", "sh mock.sh plain 'bestmove h2h3'"].repeat(2);
    let run = |file| {
        desk.run_on(&format!("lab similarity {file} --moves saved"), &engines)
            .ends(0)
    };
    run("first.epd");
    let old = desk.read("zwischen-moves/stockfish-784bdf1a.jsonl");
    let (old_header, moves) = old.split_once('\n').expect("a header");
    for file in std::fs::read_dir(desk.0.path().join("saved"))
        .expect("saved moves")
        .flatten()
    {
        let fresh = std::fs::read_to_string(file.path()).expect("a file");
        let json = |text| serde_json::from_str::<serde_json::Value>(text).expect("JSON");
        let (mut header, fresh) = (
            json(old_header),
            json(fresh.lines().next().expect("a header")),
        );
        (header["engine"], header["files"]) = (fresh["engine"].clone(), fresh["files"].clone());
        std::fs::write(file.path(), format!("{header}\n{moves}")).expect("a scratch file");
    }
    desk.write("heard", "");
    run("positions.epd");
    assert!(!desk.read("heard").contains("go "));
}
