use crate::desk::Desk;

const FRENCH: &str = "r1b3k1/pp3ppp/4p3/3pP3/3P4/5N2/PP3PPP/2R3K1 w - - 0 1";

#[test]
fn explain_describes_a_quiet_position() {
    let desk = Desk::with(&[]);
    for line in ["explain", "explain --format html"] {
        let text = desk.run_on(line, &[FRENCH]).ends(0).out;
        assert!(text.contains("Black has a bad bishop on c8"), "{text}");
        assert!(text.contains("rook on c1 stands on an open file"), "{text}");
    }
    let start = zwischen::Position::default().fen();
    assert!(!desk.run_on("explain", &[&start]).out.contains("Position\n"));
}

#[test]
fn the_search_never_runs_a_positional_production() {
    let mut faulty = String::from("(defun Fail () (car (Size (Men))))");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/productions/positional");
    for file in std::fs::read_dir(folder).expect("the folder") {
        let text = std::fs::read_to_string(file.expect("a file").path()).expect("text");
        faulty += &text.replace("(Declare", "(Declare (Satisfy (Fail))");
    }
    let desk = Desk::with(&[("faulty.lisp", &faulty)]);
    let input = format!("{FRENCH}\nr3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\n");
    let [plain, loaded] = ["", " --load faulty.lisp"].map(|load| {
        let line = format!("annotate --format jsonl{load}");
        desk.run_reading(&line, &input).ends(0).out
    });
    assert_eq!(plain, loaded);
    desk.run_on("explain --load faulty.lisp", &[FRENCH]).ends(2);
}
