//! Checks against published material that is not in the repository. `ZWISCHEN_SHARED` names its
//! folder, which is otherwise `../shared`.

use std::path::{Path, PathBuf};

use crate::desk::Desk;

const OVERWORKED: &str = "4k3/8/8/3n4/8/2p1n3/8/1N2K1B1 w - - 0 1";

fn shared(name: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let folder = std::env::var_os("ZWISCHEN_SHARED").map_or_else(beside, PathBuf::from);
    let path = folder.join(name);
    path.canonicalize()
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn with_published_production() -> Desk {
    let text = std::fs::read_to_string(shared("reference/overworked-defender.lisp"));
    Desk::with(&[("published.lisp", &text.expect("the production"))])
}

#[test]
#[ignore = "needs ../shared"]
fn perft_agrees_with_every_possible_position_to_depth_4() {
    let desk = Desk::with(&[]);
    for (file, impossible) in [
        ("data/perft.epd", &[52][..]),
        ("data/perft960.epd", &[3, 4]),
    ] {
        let text = std::fs::read_to_string(shared(file)).expect(file);
        assert!(text.lines().count() > impossible[0]);
        for (line, number) in text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty())
        {
            let fields: Vec<_> = line.split(';').map(str::trim).collect();
            if impossible.contains(&number) {
                continue;
            }
            for depth in 1..=4 {
                let expected = fields[depth]
                    .strip_prefix(&format!("D{depth} "))
                    .expect("a count");
                let out = desk
                    .run_on(&format!("perft {depth}"), &fields[..1])
                    .ends(0)
                    .out;
                assert_eq!(
                    out.split_whitespace().last(),
                    Some(expected),
                    "{file}:{number}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_production_posts_the_published_instances() {
    let line = "match --no-library --load published.lisp --only PnOverworkedDefender";
    let out = with_published_production()
        .run_on(line, &[OVERWORKED])
        .ends(0)
        .out;
    let mut lines: Vec<_> = out.lines().collect();
    lines.sort_unstable();
    let expected = [
        "OverworkedDefender wBg1 wNb1 bNe3 bPc3 bNd5 Bxe3 Nxc3 +0.920",
        "OverworkedDefender wNb1 wBg1 bPc3 bNe3 bNd5 Nxc3 Bxe3 +1.000",
    ];
    assert_eq!(lines, expected);
}

#[test]
#[ignore = "needs ../shared"]
fn both_plans_are_explained_with_either_production() {
    let desk = with_published_production();
    for line in ["explain", "explain --load published.lisp"] {
        let out = desk.run_on(line, &[OVERWORKED]).ends(0).out;
        let out = out.split_whitespace().collect::<Vec<_>>().join(" ");
        for words in [
            "1. Bxe3 Nxe3 2. Nxc3",
            "1. Nxc3 Nxc3 2. Bxe3",
            "Verdict: gain",
            "overloaded defender",
            "cannot be won",
        ] {
            assert!(out.contains(words), "{line} does not say {words}:\n{out}");
        }
    }
}
