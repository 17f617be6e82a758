//! Other programs read what we write. `.ci/batch` installs them and runs these tests.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{BLUNDERS, Desk, HANGING_QUEEN, MATE, NO_KING, QUIET, Ran};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn python(desk: &Desk, script: &str) -> Command {
    let mut command = Command::new("python3");
    command
        .current_dir(desk.0.path())
        .arg(Path::new(ROOT).join(script));
    command
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder
        .read_dir()
        .unwrap_or_else(|fault| panic!("{folder:?}: {fault}"));
    let mut paths: Vec<_> = entries
        .map(|entry| entry.expect("an entry").path())
        .collect();
    paths.sort();
    let files = |path: PathBuf| {
        if path.is_dir() {
            files_under(&path)
        } else {
            vec![path]
        }
    };
    paths.into_iter().flat_map(files).collect()
}

/// The moves of the games that pgn-extract accepts.
fn extracted(desk: &Desk, name: &str) -> String {
    let mut command = Command::new("pgn-extract");
    command.args(["-s", "--notags", "-C", "-N", "-V", "--allownullmoves", name]);
    Ran::of(command.current_dir(desk.0.path())).ends(0).out
}

/// Returns the number of games, and the number that could not be read.
fn read_back(original: &[u8], options: &str) -> (usize, usize) {
    let desk = Desk::with(&[("plain.lisp", include_str!("plain.lisp"))]);
    desk.write("in.pgn", original);
    let ran = desk.run(&format!("annotate in.pgn -o out.pgn {options}"));
    let failed = ran.err.matches("error: ").count();
    ran.ends(failed.min(1) as i32);
    let mut check = python(&desk, "tests/suite/batch/read_back.py");
    let games = Ran::of(check.args(["in.pgn", "out.pgn"])).ends(0).out;
    assert_eq!(extracted(&desk, "out.pgn"), extracted(&desk, "in.pgn"));
    (games.trim().parse().expect("a count"), failed)
}

#[test]
#[ignore = "needs python-chess and pgn-extract"]
fn other_readers_get_our_games_back() {
    let noted = BLUNDERS.replace(
        "4. a3",
        "4. a3 $5 {why?\n[%clk 0:01:00]} (4. d3 {solid} (4. c3))",
    );
    assert_eq!(
        read_back(format!("{noted}\n{BLUNDERS}").as_bytes(), "--budget 5000"),
        (2, 0)
    );
}

#[test]
#[ignore = "needs python-chess, pgn-extract and the collections in ../shared"]
fn other_readers_get_real_collections_back() {
    let (mut games, mut failed) = (0, 0);
    for path in files_under(&Path::new(ROOT).join("../shared/data/pgn")) {
        println!("{}", path.display());
        let bytes = std::fs::read(path).expect("a collection");
        // The whole library would take an unoptimised build many minutes on the largest files.
        let options = match bytes.len() {
            ..20_000 => "--budget 1000 --judge-nodes 2000",
            20_000..300_000 => "--budget 60 --judge-nodes 60",
            _ => "--budget 200 --no-judge --no-library --load plain.lisp",
        };
        let counts = read_back(&bytes, options);
        (games, failed) = (games + counts.0, failed + counts.1);
    }
    println!("{games} games");
    // Four chapters of the studies hold illegal moves.
    assert_eq!(failed, 4);
}

#[test]
#[ignore = "needs pyspark and Java"]
fn spark_writes_the_records_of_one_process() {
    let fens = [MATE, HANGING_QUEEN, NO_KING, QUIET];
    let rows = fens.map(|fen| format!("é,{fen}\n")).concat() + "\n# a note\nbroken\n";
    let desk = Desk::with(&[("in.csv", &format!("Title\n\nnote,fen\n{}", rows.repeat(9)))]);
    let mut spark = python(&desk, "examples/spark/annotate.py");
    spark.args([
        "in.csv",
        "out",
        "--partitions",
        "5",
        "--judge-nodes",
        "900",
        "--budget",
        "900",
        "--zwischen",
    ]);
    let ran = Ran::of(spark.arg(env!("CARGO_BIN_EXE_zwischen"))).ends(1);
    assert!(ran.err.contains("18 records failed"), "{}", ran.err);

    let mut parts = files_under(&desk.0.path().join("out"));
    parts.retain(|path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with("part-"))
    });
    assert!(parts.len() >= 5);
    let joined: String = parts
        .iter()
        .map(|path| std::fs::read_to_string(path).expect("a part"))
        .collect();
    let input = std::fs::File::open(desk.0.path().join("in.csv")).expect("the input");
    let alone = Ran::of(
        desk.command("annotate --format jsonl --budget 900 --judge-nodes 900")
            .stdin(input),
    );
    assert_eq!(joined, alone.out);
}
