use proptest::prelude::{Just, Strategy, any, prop, prop_assert_eq, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};

use super::{fails, gives};
use crate::lisp::outline::{Grammar, Rule};
use crate::lisp::{Outline, Value, limits, read};
use pest::Parser as _;

#[test]
fn forms_know_their_places() {
    let forms = read("a.lisp", "\u{FEFF}(a ; note\r\n  #| é |# (b 1))").unwrap();
    let inner = &forms[0].items().unwrap()[1];
    assert_eq!(forms[0].span.to_string(), "a.lisp:1:1");
    assert_eq!(
        (inner.span.line(), inner.span.column(), inner.span.text()),
        (2, 11, "(b 1)")
    );
}

#[test]
fn faults_of_syntax_are_placed() {
    for (text, expected, incomplete) in [
        ("(a (b)", "1:1: this ( is never closed", true),
        ("(a \"b)", "1:4: this string is never closed", true),
        ("a #| b", "1:3: this comment is never closed", true),
        ("(a\n(b\n(c))", "1:1: this ( is never closed", true),
        ("'", "1:1: nothing follows this '", true),
        ("(a ')", "1:4: nothing follows this '", false),
        ("(a))", "1:4: this ) closes nothing", false),
        ("{a", "1:1: this { is never closed", true),
        ("(a}", "1:3: this } closes nothing", false),
        ("(. a)", "1:2: misplaced dot", false),
        ("(a . b c)", "1:4: misplaced dot", false),
        ("(a . b) .", "1:9: misplaced dot", false),
        ("(a .)", "1:4: misplaced dot", false),
        ("#t", "1:1: unexpected #", false),
        ("a\0", "1:2: unexpected character \\u{0}", false),
    ] {
        let error = read("f", text).unwrap_err();
        assert_eq!(
            (error.to_string(), error.is(crate::lisp::Signal::Incomplete)),
            (format!("f:{expected}"), incomplete)
        );
    }
}

#[test]
fn one_reading_finds_every_fault() {
    let text = "(e #t))\n(a\n  (b (c)\n  (d))\n(f \"g)\n  (h \"i\"))\n(j . k l)\n(whole) ; note\n(1e999 ')";
    let outline = Outline::of("f", text);
    assert_eq!(
        Vec::from_iter(outline.faults.iter().map(ToString::to_string)),
        [
            "f:1:4: unexpected #",
            "f:1:7: this ) closes nothing",
            "f:2:1: this ( is never closed",
            "f:5:4: this string is never closed",
            "f:7:4: misplaced dot",
            "f:9:2: this real is too large for 64 bits",
            "f:9:8: nothing follows this '",
        ]
    );
    assert_eq!(
        outline.faults[2].help(),
        Some("by the indentation, a bracket is missing before line 4")
    );
    assert!(
        outline
            .nodes
            .iter()
            .map(|node| outline.text(node))
            .eq(["(whole)", "; note"])
    );
    assert_eq!(
        read("f", text).unwrap_err().report().matches('×').count(),
        7
    );
    assert_eq!(
        Outline::of("f", &")".repeat(1000)).faults.len(),
        limits::FAULTS
    );
}

#[test]
fn nesting_is_limited_on_any_stack() {
    let nest = |depth| format!("{}1{}", "(+ ".repeat(depth), ")".repeat(depth));
    let small = std::thread::Builder::new().stack_size(64 << 10);
    let check = move || {
        gives(&nest(limits::NESTING), "1");
        fails(&nest(limits::NESTING + 1), "nested more than");
        fails(&"'".repeat(100_000), "nested more than");
    };
    small.spawn(check).unwrap().join().unwrap();
}

fn values() -> impl Strategy<Value = Value> {
    let atom = prop_oneof![
        Just(Value::Nil),
        any::<i64>().prop_map(Value::Int),
        any::<i32>().prop_map(|n| Value::Real(f64::from(n) / 1000.0)),
        any::<String>().prop_map(|text| Value::Str(text.into())),
        "quote|unquote|function|[a-zA-Z$?!*<>=/_:@é][a-z0-9+.#-]{0,4}"
            .prop_map(|name| Value::named(&name)),
    ];
    atom.prop_recursive(4, 40, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::list),
            (inner.clone(), inner).prop_map(|(car, cdr)| Value::cons(car, cdr)),
        ]
    })
}

fn identical(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Cons(a), Value::Cons(b)) => identical(&a.car, &b.car) && identical(&a.cdr, &b.cdr),
        _ => a.type_name() == b.type_name() && a.same(b),
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(1000) })]

    #[test]
    fn printed_values_read_back(value in values()) {
        let forms = read("test", &value.to_string()).unwrap();
        prop_assert_eq!(forms.len(), 1);
        assert!(identical(&forms[0].value, &value), "{} is not {value}", forms[0].value);
    }

    #[test]
    fn the_reader_takes_what_the_grammar_does(text in "([()(){}'`,@#|\";. \n1a-]|\\(a |\\.5| \\. ){0,10}") {
        prop_assert_eq!(read("test", &text).is_ok(), Grammar::parse(Rule::program, &text).is_ok());
    }

    #[test]
    fn any_text_is_read_or_reported(text in "([()'`,@#|\"\\\\;. \t\r\n0-9ea-]|\\PC|\u{0}|\u{FEFF}){0,24}") {
        if let Err(error) = read("test", &text) {
            let place = error.span().unwrap().to_string();
            assert!(error.report().contains(&place), "{place}\n{}", error.report());
        }
    }
}
