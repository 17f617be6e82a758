//! Any legal line makes a draft that loads, passes its example and earns no warning.

use super::generator::Generator;
use crate::board::random::positions;
use crate::rules::{Example, LOOK_AHEAD, Library, World, draft};

#[test]
fn a_draft_of_any_line_passes_its_own_test() {
    let (basic, mut random) = (
        Library::basic().expect("the prelude compiles"),
        Generator::new(5),
    );
    let (mut lessons, sample) = (Vec::new(), positions(7, 5));
    for position in positions(6, 120)
        .into_iter()
        .filter(|position| position.has_move())
    {
        let length = 1 + random.below(7);
        let line = random.line(position, length);
        let about = format!("{}\n{}", position.fen(), position.line(&line));
        // Every other draft is of two lines, which have nothing to do with each other.
        lessons = lessons
            .pop()
            .filter(|_| lessons.is_empty())
            .into_iter()
            .collect();
        lessons.push((position, line));
        let drafted = draft("PnAny", &lessons, &sample);
        let text = drafted
            .unwrap_or_else(|error| panic!("{about}\n{error}"))
            .text;
        let mut library = basic.clone();
        library.load_text("draft", &text).expect(&text);
        let (program, index) = (
            &*library.program,
            library.program.find("PnAny").expect(&text),
        );
        let source = &program.productions[index].source;
        assert_eq!(source.warnings(), [""; 0], "{text}");
        for example in source
            .examples
            .iter()
            .flat_map(|form| Example::both_ways(form).expect(&text))
        {
            let mut world = World::new(position, program.values, LOOK_AHEAD);
            let lines = example.run(program, index, &mut world).expect(&text);
            assert!(example.passes(&lines), "{text}");
        }
    }
}
