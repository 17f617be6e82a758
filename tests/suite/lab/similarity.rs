use super::{Desk, MATE, assert_holds, desk, lab, playing};

/// Four positions. Ra8 is legal in all of them, and Kh1 in all but the last.
fn four() -> Desk {
    let desk = desk();
    let fens = ["R5K1", "R4NK1", "R4BK1", "R6K"].map(|rank| MATE.replace("R5K1", rank));
    desk.write("four.epd", fens.join("\n"));
    desk
}

fn searches(desk: &Desk) -> usize {
    desk.read("heard").matches("go ").count()
}

#[test]
fn the_matrix_is_written_as_text_and_csv() {
    let desk = four();
    let deep = r#"--engine 'sh mock.sh plain "info depth 2 score cp 0" "bestmove a1a8" name=Deep'"#;
    let engines = [
        playing("=Rook,", "a1a8"),
        deep.into(),
        playing("King", "g1h1"),
    ]
    .join(" ");
    let run = |format| {
        lab(
            &desk,
            &format!("similarity four.epd {engines} --format {format}"),
        )
        .ends(1)
    };
    let text = run("text");
    insta::assert_snapshot!(text.err + &text.out + "\n" + &run("csv").out);
}

#[test]
fn names_stay_text_on_the_page() {
    let desk = four();
    let engines = [playing("<b>&", "a1a8"), playing("Twin", "a1a8")].join(" ");
    lab(&desk, &format!("similarity four.epd {engines} -o map.html")).ends(0);
    let page = desk.read("map.html");
    assert!(!page.contains("<b>&"));
    assert_holds(&page, "<li>&lt;b&gt;&amp; &middot; Twin</li>");
    assert_eq!(page.matches("<td class=\"close\"").count(), 2);
    assert_eq!(page.matches("<line class=\"close\"").count(), 1);
}

#[test]
fn only_what_is_new_or_changed_is_run_again() {
    let (desk, a, b) = (four(), playing("a", "a1a8"), playing("b", "a1a7"));
    let after = |rest: String| {
        desk.write("heard", "");
        lab(&desk, &format!("similarity four.epd {rest}")).ends(0);
        searches(&desk)
    };
    assert_eq!(after(format!("{a} --first 3")), 3);
    assert_eq!(after(a.clone()), 1);
    assert_eq!(after(format!("{b} {a}")), 4);
    assert_eq!(after(format!("{a} {b}")), 0);
    assert_eq!(
        after(format!("{a} {a}")),
        4,
        "an engine is not compared with its own record"
    );
    assert_eq!(after(format!("{a} --movetime 5")), 4);
    assert_eq!(after(format!("{a} --fresh")), 4);
    desk.write("mock.sh", desk.read("mock.sh") + "\n");
    assert_eq!(after(a.clone()), 4);
    for file in desk
        .0
        .path()
        .join("zwischen-moves")
        .read_dir()
        .expect("saved moves")
    {
        let path = file.expect("a file").path();
        let bytes = std::fs::read(&path).expect("a file");
        std::fs::write(path, &bytes[..bytes.len() - 9]).expect("a file");
    }
    assert_eq!(after(a.clone()), 1, "a torn line is done again");
    assert_eq!(after(a), 0);
}

#[test]
fn an_engine_that_would_never_finish_is_stopped_and_flagged() {
    let line = "similarity mate.epd --timeout 600 --engine 'sh mock.sh endless \"bestmove a1a8\"'";
    let out = lab(&desk(), line).ends(0).out;
    assert_holds(
        &out,
        "mock ignores the depth: it went past 1, as far as 30, in 1 of 1 positions.",
    );
    assert_holds(&out, "mock ignores the limit: it had to be stopped");
}

#[test]
fn differences_come_with_explanations() {
    let desk = desk();
    let engines = [
        playing("a", "a1a8"),
        playing("b", "a1a7"),
        playing("c", "a1a8"),
    ]
    .join(" ");
    let run = |pair| {
        lab(
            &desk,
            &format!("similarity mate.epd {engines} --differences {pair}"),
        )
    };
    let out = run("a 2").ends(0).out;
    for part in [MATE, "a plays Ra8#. ", "b plays Ra7. ", "mate"] {
        assert_holds(&out, part);
    }
    assert_eq!(run("a c").ends(0).out, "");
    assert_holds(&run("a 4").ends(2).err, "give 1 to 3, or one of a, b, c");
}
