use super::{fails, gives, run};
use crate::lisp::{Form, Interpreter, Symbol, Value, read, suggest};

#[test]
fn programs_give_their_listed_values() {
    for line in include_str!("values.txt").lines() {
        match (line.split_once(" => "), line.split_once(" !! ")) {
            _ if line.is_empty() || line.starts_with(';') => {}
            (Some((program, value)), None) => gives(program, value),
            (None, Some((program, message))) => fails(program, message),
            _ => panic!("not a case: {line}"),
        }
    }
}

#[test]
fn an_error_is_underlined_and_gets_a_suggestion() {
    let error = run("(defun size (xs)\n  (list \"♘\" (lenght xs)))\n(size nil)").unwrap_err();
    assert_eq!(error.to_string(), "test:2:14: unknown function `lenght`");
    insta::assert_snapshot!(error.report(), @r#"
      × unknown function `lenght`
       ╭─[test:2:14]
     2 │   (list "♘" (lenght xs)))
       ·              ──────
       ╰────
      help: did you mean `length`?
    "#);
}

#[test]
fn errors_point_into_the_arguments_of_a_macro() {
    let blamed = |call: &str| {
        let text = format!("(defmacro twice (x) `(+ ,x (car ,x))) {call}");
        run(&text).unwrap_err().span().unwrap().text().to_owned()
    };
    assert_eq!(blamed("(twice (/ 1 0))"), "(/ 1 0)");
    assert_eq!(blamed("(twice missing)"), "missing");
    assert_eq!(blamed("(twice 1)"), "(twice 1)");
}

#[test]
fn a_report_shows_only_part_of_a_very_long_line() {
    let report = run(&format!("{} oops", "1 ".repeat(50_000)))
        .unwrap_err()
        .report();
    assert!(
        report.contains("test:1:100002") && report.len() < 1000,
        "{report}"
    );
}

#[test]
fn only_close_names_are_suggested() {
    assert_eq!(suggest("attacks", ["Defends", "Attacks"]), Some("Attacks"));
    assert_eq!(suggest("x", ["y", "car"]), None);
}

#[test]
fn every_built_in_has_a_line_of_help_and_is_in_the_manual() {
    let lisp = Interpreter::new();
    let manual = include_str!("../../../docs/chesslisp.md");
    let words: Vec<_> = manual.split([' ', '\n', '`', '(', ')']).collect();
    for name in lisp.names() {
        let help = lisp.help(Symbol::new(name)).unwrap();
        assert!(
            help.starts_with(&format!("({name}")) && help.ends_with('.'),
            "{help}"
        );
        assert!(!help.contains('\n'), "{help}");
        assert!(words.contains(&name), "{name} is not in the manual");
    }
}

#[test]
fn the_examples_in_the_manual_are_true() {
    let mut lisp = Interpreter::new();
    let mut checked = 0;
    for block in include_str!("../../../docs/chesslisp.md")
        .split("```lisp")
        .skip(1)
    {
        let mut code = block.split("```").next().unwrap();
        while let Some((program, rest)) = code.split_once("; => ") {
            let expected;
            (expected, code) = rest.split_once('\n').unwrap();
            assert_eq!(
                lisp.run("manual", program, &mut ()).unwrap().to_string(),
                expected.trim()
            );
            checked += 1;
        }
    }
    assert!(checked > 5);
}

#[test]
fn no_built_in_panics_on_any_arguments() {
    let lisp = Interpreter::new();
    let samples = [
        "nil",
        "-9223372036854775808",
        "2",
        "0.5",
        "\"é~\"",
        "'a",
        "'(1 . 2)",
        "((a 1))",
        "car",
    ];
    let samples: Vec<_> = read("test", &samples.join(" ")).unwrap();
    for name in lisp
        .names()
        .into_iter()
        .filter(|name| !["while", "loop", "do"].contains(name))
    {
        let mut calls = vec![vec![Value::named(name)]];
        for _ in 0..=3 {
            for call in &calls {
                let form = Form {
                    value: Value::list(call.clone()),
                    ..samples[0].clone()
                };
                if let Err(error) = lisp.eval_sealed(&form, &[], &mut ()) {
                    assert!(error.span().is_some(), "{}: {error}", form.value);
                }
            }
            let longer = |call: &Vec<Value>| {
                samples
                    .iter()
                    .map(|s| [&call[..], std::slice::from_ref(&s.value)].concat())
                    .collect::<Vec<_>>()
            };
            calls = calls.iter().flat_map(longer).collect();
        }
    }
}
