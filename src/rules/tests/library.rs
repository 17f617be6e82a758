//! What the built-in library promises about itself.

use crate::rules::compile::machine::Op;
use crate::rules::{Example, Library};

#[test]
fn no_built_in_production_needs_the_interpreter() {
    let library = Library::builtin().expect("the library compiles");
    assert_eq!(interpreted(&library), [""; 0]);
}

#[test]
fn a_call_of_the_interpreter_is_noticed() {
    let mut library = Library::basic().expect("the prelude compiles");
    let text = "(Production PnSlow (Declare (NoneOf (Satisfy (ManAt e4)))))";
    library.load_text("slow", text).expect("it compiles");
    assert_eq!(interpreted(&library), ["PnSlow"]);
}

#[test]
fn no_name_is_defined_twice_in_the_built_in_files() {
    let library = Library::builtin().expect("the library compiles");
    assert_eq!(library.conflicts(), [""; 0]);
}

#[test]
fn every_name_has_help() {
    let program = Library::builtin().expect("the library compiles").program;
    let mut names = program.names();
    assert!(names.contains("NoneOf") && names.contains("Attacks") && names.contains("mapcar"));
    names.retain(|name| program.help(name).is_empty());
    assert_eq!(Vec::from_iter(names), [""; 0]);
}

#[test]
fn every_built_in_production_has_a_match_and_a_near_miss() {
    let library = Library::builtin().expect("the library compiles");
    assert_eq!(short_of_examples(&library), [""; 0]);
}

#[test]
fn a_missing_kind_of_example_is_noticed() {
    let mut library = Library::basic().expect("the prelude compiles");
    let fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    for kind in ["Match", "Miss"] {
        let text = format!("(Production Pn{kind} (Actions (Remark)) (Examples ({kind} {fen:?})))");
        library.load_text(kind, &text).expect("it compiles");
    }
    assert_eq!(short_of_examples(&library), ["PnMatch", "PnMiss"]);
}

/// A production with no actions can never match, so it needs no examples.
fn short_of_examples(library: &Library) -> Vec<&'static str> {
    let must_match = |form| Example::both_ways(form).expect("an example")[0].must_match;
    let short = library.program.productions.iter().filter(|production| {
        let kinds: Vec<bool> = production.source.examples.iter().map(must_match).collect();
        let has_both = kinds.contains(&true) && kinds.contains(&false);
        !has_both && !production.actions.is_empty()
    });
    short.map(|production| production.name()).collect()
}

fn interpreted(library: &Library) -> Vec<&'static str> {
    let interprets = |start: usize| {
        let ops = library.program.machine.code[start..].iter().map(|i| i.op);
        ops.take_while(|&op| op != Op::Stop)
            .any(|op| op == Op::Interpret)
    };
    let productions = library.program.productions.iter();
    let slow = productions.filter(|production| interprets(production.entry.start));
    slow.map(|production| production.name()).collect()
}
