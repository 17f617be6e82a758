//! `test` on a user's own files, and packs that clash.

use insta::assert_snapshot;

use crate::desk::Desk;
use crate::language::FORK;

#[test]
fn examples_are_also_run_with_the_colours_swapped() {
    let text = "(Production PnFarKnight
  (Declare (InstVar $Knight IkMan (ActMover IsKnight)) (Satisfy (= (RankNumber $Knight) 5)))
  (Actions (Post IkFarKnight ((Knight $Knight))))
  (Examples (Match \"4k3/8/8/3N4/8/8/8/4K3 w - - 0 1\" \"wNd5\")))";
    let test = |text: &str| Desk::with(&[("far.lisp", text)]).run("test far.lisp");
    assert_snapshot!(test(text).ends(1).out);
    test(&text.replace("RankNumber", "Advance")).ends(0);
    test(&text.replace("\"wNd5\"", "(OneColour)")).ends(0);
}

#[test]
fn test_warns_of_unused_variables_and_missing_examples() {
    let text = "(Production PnIdle
  (Declare (InstVar $Man IkMan) (InstVar $Spare IkMove) (InstVar $ IkSquare))
  (Actions (Remark (Say \"{$Man} waits.\"))))";
    let ran = Desk::with(&[("idle.lisp", text)])
        .run("test idle.lisp")
        .ends(0);
    assert_eq!(
        ran.err,
        "warning: idle.lisp:2:42: $Spare is never used; write $ if that is meant\n\
         warning: idle.lisp:1:13: PnIdle has no examples\n"
    );
}

#[test]
fn a_broken_example_fails_without_hiding_the_others() {
    let text = format!(
        "(Production PnA (Actions (Post IkA)) (Examples (Match \"8/8 w\") (Match \"{FORK}\")))"
    );
    let out = Desk::with(&[("a.lisp", &text)])
        .run("test a.lisp")
        .ends(1)
        .out;
    assert!(
        out.contains("not a FEN") && out.ends_with("1 passed, 1 failed\n"),
        "{out}"
    );
}

#[test]
fn no_clash_between_packs_is_silent() {
    let pack = |own: &str| {
        format!(
            "(defun Prey () (PasMen))\n(Goal GoHunt \"Hunt.\")\n(Production PnHunt)\n\
             (Production Pn{own} (Actions (Post IkSpoor)))\n(SetPieceValues 1 3 3 5 {})\n",
            own.len()
        )
    };
    let desk = Desk::with(&[
        ("ann/all.lisp", &pack("Ann")),
        ("bert/all.lisp", &pack("Bert")),
        (
            "mine.lisp",
            "(defun IsLoose (man) t)\n(defun IsPawn (man) t)\n(Production PnX)\n(Production PnX)",
        ),
    ]);
    let warnings = |loads: &str| {
        desk.run(&format!("productions --no-library {loads}"))
            .ends(0)
            .err
    };
    assert_eq!(warnings("--load ann --load ann/all.lisp"), "");
    assert_snapshot!(warnings("--load ann --load bert") + &warnings("--load mine.lisp"));
}

#[test]
fn an_edited_copy_of_the_library_loads_in_silence() {
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/productions");
    assert_eq!(
        Desk::with(&[])
            .run_on("productions --load", &[library])
            .ends(0)
            .err,
        ""
    );
}

#[test]
fn the_example_pack_is_short_passes_its_tests_and_names_its_themes() {
    let (desk, pack) = (
        Desk::with(&[]),
        concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pack"),
    );
    let tested = desk.run_on("test", &[pack]).ends(0);
    assert_eq!((&*tested.out, &*tested.err), ("6 passed, 0 failed\n", ""));
    for name in ["windmill", "cross-pin", "outpost"] {
        let text = std::fs::read_to_string(format!("{pack}/{name}.lisp")).expect(name);
        assert!(text.lines().count() < 30, "{name}");
    }
    let windmill = "5rk1/q4pp1/5B1p/8/8/6R1/5PPP/6K1 w - - 0 1";
    let record = desk
        .run_on("explain --format jsonl --load", &[pack, windmill])
        .records()
        .remove(0);
    assert_eq!(record["san"], "Rxg7+");
    assert!(
        record["themes"].to_string().contains("windmill"),
        "{record}"
    );
}

#[test]
fn a_pack_states_its_name_its_version_and_the_release_it_needs() {
    let pack = |needs| {
        format!("(Pack \"Traps\" (Version \"1.2\") (Needs \"{needs}\") (Comment \"Mine.\"))")
    };
    let desk = Desk::with(&[
        ("p/pack.lisp", &pack("0.1")),
        ("old.lisp", "(Pack \"Traps\")"),
    ]);
    let list = |more| desk.run(&format!("productions --no-library --load p{more}"));
    assert!(list("").ends(0).out.starts_with("Pack Traps 1.2: Mine.\n"));
    assert!(
        list(" --load old.lisp")
            .err
            .contains("Traps is loaded beside Traps 1.2")
    );
    desk.write("p/pack.lisp", pack("soon"));
    assert!(list("").ends(2).err.contains("a release is written like"));
    // The release explains whatever else cannot be loaded, in any file.
    desk.write("p/pack.lisp", pack("99.10").replace("Comment", "Licence"));
    for text in ["", "(NewThing)", "(Production PnA (NewSection))"] {
        desk.write("p/a.lisp", text);
        let err = list("").ends(2).err;
        assert!(
            err.contains("the pack Traps needs Zwischen 99.10, and this is"),
            "{err}"
        );
        assert_eq!(err.matches('×').count(), 1, "{err}");
    }
}

#[test]
fn one_load_reports_every_fault_and_none_that_follows_from_another() {
    let text = "(Production PnA (Declare (InstVar $M IkMove (GivesChek))) (Actions (Post IkA ((Move $M)))))
(Production PnB (Needs PnA) (Declare (InstVar $ IkA ((Move $M)))) (Actions (Plan (Play $M))))
(Production PnC (Declare (Satisfie t)))
(Production PnD (Declare (InstVar $M IkMove (IsPawn))))";
    let desk = Desk::with(&[
        ("a.lisp", text),
        ("p/a.lisp", "(f))\n(g #t)"),
        ("p/b.lisp", "(h"),
    ]);
    let places = |path| {
        let err = desk.run(&format!("test --no-library {path}")).ends(2).err;
        let places = err
            .lines()
            .filter_map(|line| line.split_once("╭─[")?.1.strip_suffix(']'));
        Vec::from_iter(places).join(" ").replace('\\', "/")
    };
    assert_eq!(places("a.lisp"), "a.lisp:1:46 a.lisp:3:27 a.lisp:4:35");
    assert_eq!(places("p"), "p/a.lisp:1:4 p/a.lisp:2:4 p/b.lisp:1:1");
}
