//! Imports follow the layers of docs/architecture.md.

use std::fs;

const LAYERS: [&str; 8] = [
    "board", "lisp", "rules", "reason", "formats", "play", "lab", "cli",
];

#[test]
fn a_layer_imports_only_from_those_above_it() {
    let mut files = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        let mut forbidden = LAYERS[index + 1..].to_vec();
        forbidden.extend((*layer == "lisp").then_some("board"));
        let folder = format!("{}/src/{layer}", env!("CARGO_MANIFEST_DIR"));
        for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
            let path = entry.path();
            if path.extension().is_some_and(|ending| ending == "rs") {
                let text = fs::read_to_string(path).expect("a source file");
                // A grouped import would hide its layers from this test.
                assert!(!text.contains("crate::{"), "{}", path.display());
                for other in &forbidden {
                    let import = format!("crate::{other}");
                    assert!(!text.contains(&import), "{}: {import}", path.display());
                }
                files += 1;
            }
        }
    }
    assert!(files > 100, "only {files} files were found");
}
