//! What the built-in library promises about itself.

use crate::rules::Library;
use crate::rules::machine::Op;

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
