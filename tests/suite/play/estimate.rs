use crate::desk::Desk;

const OUTPOST: &str = "6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - -";

#[test]
fn each_estimator_shows_its_own_terms_and_every_man() {
    let desk = Desk::with(&[]);
    for (name, own, other) in [
        ("tables", "centre", "attack"),
        ("reach", "attack", "centre"),
    ] {
        let line = format!("estimate --estimator {name}");
        let text = desk.run_on(&line, &[OUTPOST]).ends(0).out;
        assert!(text.contains(own) && !text.contains(other), "{text}");
        let (_, men) = text.split_once("Worth\n").expect("a list of men");
        assert_eq!(men.lines().count(), 16);
    }
}

#[test]
fn a_loaded_weight_moves_the_score_by_what_it_says() {
    let desk = Desk::with(&[
        ("0.lisp", "(Weights 1 (Tempo 0 0))"),
        ("1.lisp", "(Weights 1 (Tempo 100 100))"),
    ]);
    let [none, one] = [0, 1].map(|file| {
        let line = format!("estimate --format jsonl --load {file}.lisp");
        let records = desk.run_on(&line, &[OUTPOST]).ends(0).records();
        records[0]["score"].as_f64().expect("a score")
    });
    assert!((one - none - 1.0).abs() < 0.002, "{none} {one}");
}

#[test]
fn a_bad_weight_is_refused_with_its_place() {
    for text in [
        "(Weights 2 (Tempo 0 0))",
        "(Weights 1 (Tempi 0 0))",
        "(Weights 1 (Tempo 0 x))",
        "(Weights 1 (Tempo 0 99999))",
    ] {
        let desk = Desk::with(&[("mine.lisp", text)]);
        let ran = desk.run_on("estimate --load mine.lisp", &[OUTPOST]).ends(2);
        assert!(ran.err.contains("mine.lisp:1"), "{}", ran.err);
    }
}

#[test]
fn a_bad_line_of_piped_input_is_named_and_the_rest_are_judged() {
    let input = format!("\u{feff}{OUTPOST}\r\n\nnonsense\n{OUTPOST}");
    let ran = Desk::with(&[]).run_reading("estimate - --format jsonl", &input);
    assert!(ran.err.starts_with("error: line 3:"), "{}", ran.err);
    assert_eq!(ran.ends(1).records().len(), 2);
}

#[test]
fn the_intrinsics_count_moves_past_blockers_and_guards() {
    let desk = Desk::with(&[]);
    for (call, moves) in [
        ("MovesToReach man c2", "1"),
        ("MovesToReach man b3", "99"),
        ("MovesToAttack man c4", "2"),
        ("MovesToDefend man e1", "1"),
        ("MovesToAttack man e1", "99"),
    ] {
        let text = format!(
            "(WithPosition \"4k3/8/8/8/2p5/8/8/N3K3 w - -\" (FoldMen (lambda (n man) ({call})) 0 a1))"
        );
        assert_eq!(desk.run_on("eval", &[&text]).ends(0).out.trim(), moves);
    }
}
