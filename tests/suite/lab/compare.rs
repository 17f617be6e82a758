use super::{assert_holds, lab};
use crate::desk::Desk;

const MATES: &str =
    "(Production PnMate (Declare (InstVar $Move IkMove (IsMate))) (Actions (Plan (Play $Move))))";
const GRABS: &str = "(Production PnGrab (Declare (InstVar $Move IkMove (IsCapture))) (Actions (Plan (Play $Move))))";

/// A mate, a free queen, and one whose stated solution is not what is proven.
const PUZZLES: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; id \"mate\";
6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w - - bm Nxd5; id \"queen\";
6k1/5ppp/8/1q6/8/2N5/5PPP/6K1 w - - bm h3;
";

#[test]
fn it_names_what_a_pack_wins_and_loses() {
    let pack = format!("{GRABS} (Production PnMate)");
    let desk = Desk::with(&[
        ("base.lisp", MATES),
        ("pack.lisp", &pack),
        ("puzzles.epd", PUZZLES),
    ]);
    let ran = lab(
        &desk,
        "compare puzzles.epd --no-library --no-judge --base base.lisp --load pack.lisp",
    )
    .ends(0);
    assert_holds(
        &ran.out,
        "lost: mate 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1 want a1a8 got a1a8, now nothing\nwon: queen ",
    );
    assert_holds(&ran.out, "now wrong: line 3 ");
    assert_holds(&ran.out, "with       33.3%  33.3%");
    assert_holds(
        &ran.out,
        "Of 3 puzzles, 1 won and 1 lost: +0.0 points (95% interval -78.4 to +78.4)",
    );
    assert_holds(
        &lab(&desk, "compare puzzles.epd").ends(2).err,
        "name the pack to compare with --load",
    );
}
