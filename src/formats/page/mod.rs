//! One self-contained web page of analyses. It is whole without its script, which adds the
//! stepping through trees and the filter.

use std::fmt::Write as _;

use super::svg::{SHAPES, board, escaped};
use super::text::headline;
use crate::board::{Move, Position, side_name};
use crate::reason::{Analysis, Defence, Tree, Verdict};

const BASE_STYLE: &str = include_str!("base.css");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

pub(crate) const FOOTER: &str = "</main>\n</body>\n</html>\n";

/// The start of any page that needs no other file, up to its body. Scripts are forbidden on a page
/// that has none of its own.
pub(crate) fn head(title: &str, style: &str, script: Option<&str>) -> String {
    let scripts = script.map_or("", |_| "; script-src 'unsafe-inline'");
    let script = script.map(|script| format!("<script type=\"module\">\n{script}</script>\n"));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{scripts}">
<title>{}</title>
<style>
{BASE_STYLE}
{style}</style>
{}</head>
"#,
        escaped(title),
        script.unwrap_or_default(),
    )
}

/// The script comes first, so that the page of an interrupted run works too.
pub(crate) fn header() -> String {
    let head = head("Zwischen", STYLE, Some(SCRIPT));
    format!(
        r#"{head}<body>
<svg class="shapes" aria-hidden="true">{SHAPES}</svg>
<header>
<h1>Zwischen</h1>
<label hidden>Theme <select id="theme"><option value="">all</option></select></label>
<output id="shown"></output>
<p>Choose a move to see it on the board. The arrow keys walk through a tree.</p>
</header>
<main>
"#
    )
}

/// One position. The heading and the notes are plain text.
pub(crate) fn article(heading: &str, notes: &[String], analysis: &Analysis) -> String {
    let position = &analysis.position;
    let (fen, side) = (position.fen(), side_name(position.turn()));
    let mut text = format!(
        "<article data-fen=\"{fen}\" data-themes=\"{}\">\n<h2>{}</h2>\n\
         <figure><svg viewBox=\"0 0 320 320\" role=\"img\" aria-label=\"{fen}\">{}</svg>\n\
         <figcaption>{side} to move <code>{fen}</code></figcaption></figure>\n<div>\n\
         <h3>{}</h3>\n<p>{}</p>\n",
        escaped(&analysis.themes.join(" ")),
        escaped(heading),
        board(analysis),
        escaped(&headline(analysis)),
        escaped(&analysis.explanation),
    );
    if let Some(tree) = analysis.shown_tree() {
        text += "<div class=\"tree\"><button data-start>Start</button>";
        Branches {
            text: &mut text,
            buttons: 1,
        }
        .attack(position, tree, 0);
        text += "</div>\n";
    }
    for note in notes {
        let _ = writeln!(text, "<p class=\"note\">{}</p>", escaped(note));
    }
    text + "</div>\n</article>\n"
}

/// A record that has no position to show.
pub(crate) fn notice(heading: &str, words: &str) -> String {
    let (heading, words) = (escaped(heading), escaped(words));
    format!(
        "<article data-themes=\"\">\n<h2>{heading}</h2>\n<p class=\"note\">{words}</p>\n</article>\n"
    )
}

/// Writes a tree as buttons. Each holds its position and the number of the button before it.
struct Branches<'a> {
    text: &'a mut String,
    buttons: usize,
}

impl Branches<'_> {
    fn attack(&mut self, position: &Position, tree: &Tree, parent: usize) {
        let (own, next) = (
            self.button(position, tree.play, parent),
            position.after(tree.play),
        );
        let outcome = match tree.outcome {
            Verdict::Mate(moves) if moves > 1 => Some(format!("mate in {moves}")),
            Verdict::Gain(gain) if tree.defences.is_empty() => Some(format!("gain {gain:+.2}")),
            _ => None,
        };
        let remarks: Vec<_> = outcome
            .into_iter()
            .chain(tree.themes.iter().cloned())
            .collect();
        self.aside(&remarks.join(", "));
        if !tree.defences.is_empty() {
            *self.text += "\n<ul>";
            tree.defences
                .iter()
                .for_each(|defence| self.defence(&next, defence, own));
            *self.text += "</ul>";
        }
    }

    fn defence(&mut self, position: &Position, defence: &Defence, parent: usize) {
        *self.text += "<li>";
        let (first, others) = (defence.replies[0], &defence.replies[1..]);
        let own = self.button(position, first, parent);
        if defence.is_rest {
            self.aside("or any other move");
        } else if !others.is_empty() {
            let others: Vec<_> = others.iter().map(|&m| position.san(m)).collect();
            self.aside(&format!("or {}", others.join(", ")));
        }
        match &defence.answer {
            Some(answer) => self.attack(&position.after(first), answer, own),
            None => self.aside(defence.closing),
        }
        *self.text += "</li>\n";
    }

    fn button(&mut self, position: &Position, m: Move, parent: usize) -> usize {
        let (fen, from, to) = (position.after(m).fen(), m.from(), m.to());
        let _ = write!(
            self.text,
            " <button data-parent=\"{parent}\" data-fen=\"{fen}\" data-move=\"{from} {to}\">{}</button>",
            position.numbered(m)
        );
        self.buttons += 1;
        self.buttons - 1
    }

    fn aside(&mut self, words: &str) {
        if !words.is_empty() {
            let _ = write!(self.text, " <small>{}</small>", escaped(words));
        }
    }
}
