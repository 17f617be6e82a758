//! The formatter changes nothing but white space, and has nothing to change in its own work.

use proptest::prelude::{Strategy, prop, prop_assert_eq, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};

use crate::lisp::read;
use crate::rules::formatted;

#[test]
fn each_rule_of_the_style() {
    let long = "x".repeat(60);
    for (text, expected) in [
        (
            "\n\n( f  a\n\tb\n ) (g)  \n\n\n\n(h\nc)",
            "(f a\n   b)\n(g)\n\n(h\n  c)\n",
        ),
        (
            "(let ((a 1)\n(b 2))\n a ; why\n)",
            "(let ((a 1)\n      (b 2))\n  a ; why\n)\n",
        ),
        (
            "(f ' a , @b { e4  d5 } #| c |#)",
            "(f 'a , @b {e4 d5} #| c |#)\n",
        ),
        (
            "\u{FEFF}(f\r\n\"a\r\n b\") ; c \r\n",
            "\u{FEFF}(f\r\n  \"a\r\n b\") ; c\r\n",
        ),
        (
            "(Production PnA (Doubt 1) (Declare (Satisfy a) (After $M\n(Satisfy b))) (Actions (Plan))) (f)",
            "(Production PnA\n  (Doubt 1)\n  (Declare\n    (Satisfy a)\n    (After $M\n      (Satisfy b)))\n  (Actions (Plan)))\n\n(f)\n",
        ),
        (
            "(InstVar $M IkMan (A B\nC))",
            "(InstVar $M IkMan (A B\n                   C))\n",
        ),
        (
            &format!("(or {long} {long})"),
            &format!("(or {long}\n    {long})\n"),
        ),
        (" \n", ""),
    ] {
        assert_eq!(formatted("f", text).expect(text), expected);
    }
}

fn programs() -> impl Strategy<Value = String> {
    let word = "a|Production|Declare|defun|Count|InstVar|Satisfy|@b|1\\.5|x{70}|\"s\"|\"s\n t \"";
    let gap = || " | |  |\n|\n\n\n|\r\n| ;c \n|\n;; c\n| #\\|c\n\\|# ";
    let form = word
        .prop_map(String::from)
        .prop_recursive(5, 60, 6, move |inner| {
            let items = prop::collection::vec((inner.clone(), gap()), 0..6);
            let items = items.prop_map(|items| {
                String::from_iter(items.into_iter().map(|(item, gap)| item + &gap))
            });
            prop_oneof![
                6 => (" ?", items.clone()).prop_map(|(gap, items)| format!("({gap}{items})")),
                1 => (gap(), items).prop_map(|(gap, items)| format!("{{{gap}{items}}}")),
                1 => ("'|,|,@", gap(), inner).prop_map(|(mark, gap, form)| mark + &gap + &form),
            ]
        });
    prop::collection::vec((gap(), form), 0..3)
        .prop_map(|forms| forms.into_iter().map(|(gap, form)| gap + &form).collect())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(600) })]

    #[test]
    fn only_white_space_changes_and_only_once(text in programs()) {
        let once = formatted("f", &text).unwrap();
        prop_assert_eq!(&formatted("f", &once).unwrap(), &once);
        let values = |text| Vec::from_iter(read("f", text).unwrap().iter().map(|form| form.value.to_string()));
        prop_assert_eq!(values(&once), values(&text));
        prop_assert_eq!(once.replace(char::is_whitespace, ""), text.replace(char::is_whitespace, ""));
    }
}
