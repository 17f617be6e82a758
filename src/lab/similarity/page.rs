//! The matrix as a page that needs no other file: a heat map and a graph of families.

use std::fmt::Write as _;

use html_escape::encode_quoted_attribute as escaped;

use super::graph::places;
use super::{ALIKE, CLOSE, Matrix};
use crate::formats::page::head;

const STYLE: &str = include_str!("page.css");
const MARKS: [&str; 3] = ["plain", "alike", "close"];
/// Pairs below the marks get a faint line from this percentage on.
const FAINT: f64 = 45.0;

pub(crate) fn page(matrix: &Matrix) -> String {
    let paragraph = |note: &String| format!("<p class=\"note\">{}</p>\n", escaped(note));
    let notes: String = matrix.notes.iter().map(paragraph).collect();
    let head = head("Engine similarity", STYLE, None);
    format!(
        r#"{head}<body>
<h1>Engine similarity</h1>
<p>{}</p>
<div class="wide">
{}</div>
<p><span class="alike">{ALIKE}% or more</span> <span class="close">{CLOSE}% or more</span></p>
{notes}<h2>Families</h2>
{}<p>The more two engines agree, the harder they pull together. A grey line is {FAINT}% or more.</p>
{}</body>
</html>
"#,
        escaped(&matrix.caption),
        heat_map(matrix),
        families(matrix),
        graph(matrix),
    )
}

fn heat_map(matrix: &Matrix) -> String {
    let mut text = String::from("<table>\n<tr><td></td>");
    for (index, name) in matrix.names.iter().enumerate() {
        let _ = write!(
            text,
            r#"<th scope="col" title="{}">{}</th>"#,
            escaped(name),
            index + 1
        );
    }
    for (a, name) in matrix.names.iter().enumerate() {
        let _ = write!(
            text,
            "</tr>\n<tr><th scope=\"row\">{} <b>{}</b></th>",
            escaped(name),
            a + 1
        );
        for (b, other) in matrix.names.iter().enumerate() {
            let class = if a == b {
                "own"
            } else {
                MARKS[matrix.mark(a, b)]
            };
            let heat = matrix.shares[a][b].unwrap_or(0.0) / ALIKE;
            let _ = write!(
                text,
                r#"<td class="{class}" style="--heat: {:.2}" title="{} and {}">{}</td>"#,
                heat.powi(2),
                escaped(name),
                escaped(other),
                matrix.cell(a, b).unwrap_or("-".into()),
            );
        }
    }
    text + "</tr>\n</table>\n"
}

fn families(matrix: &Matrix) -> String {
    let item = |family: &Vec<usize>| {
        let names: Vec<_> = family.iter().map(|&a| escaped(&matrix.names[a])).collect();
        format!("<li>{}</li>\n", names.join(" &middot; "))
    };
    match matrix.families().iter().map(item).collect::<String>() {
        items if items.is_empty() => format!("<p>No two engines reach {ALIKE}%.</p>\n"),
        items => format!("<ul>\n{items}</ul>\n"),
    }
}

fn graph(matrix: &Matrix) -> String {
    let place = |[x, y]: [f64; 2]| [200.0 + 500.0 * x, 30.0 + 500.0 * y].map(f64::round);
    let points: Vec<_> = places(matrix).into_iter().map(place).collect();
    let top = points.iter().map(|point| point[1]).fold(f64::MAX, f64::min) - 30.0;
    let mut text = format!(
        "<svg viewBox=\"0 {top} 900 {}\" role=\"img\" aria-label=\"Graph of families\">\n",
        560.0 - 2.0 * top
    );
    for (a, [x1, y1]) in points.iter().enumerate() {
        for (b, [x2, y2]) in points[..a].iter().enumerate() {
            if let Some(share) = matrix.shares[a][b].filter(|&share| share >= FAINT) {
                let (class, width) = (MARKS[matrix.mark(a, b)], 1.0 + (share - FAINT) / 6.0);
                let _ = writeln!(
                    text,
                    r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke-width="{width:.1}"><title>{share:.1}%</title></line>"#
                );
            }
        }
    }
    for (index, (&[x, y], name)) in points.iter().zip(&matrix.names).enumerate() {
        // A name goes on the side away from the nearest neighbour on its level.
        let level = points
            .iter()
            .filter(|p| (p[1] - y).abs() < 24.0 && p[0] != x);
        let nearest = level
            .map(|p| p[0])
            .min_by_key(|other| (other - x).abs() as u32);
        let (anchor, shift) = match x < nearest.unwrap_or(450.0) {
            true => ("end", -16.0),
            false => ("start", 16.0),
        };
        let short: String = match name.chars().count() {
            ..=24 => name.clone(),
            _ => name.chars().take(22).chain(['…']).collect(),
        };
        let _ = writeln!(
            text,
            r#"<g><title>{}</title><circle cx="{x}" cy="{y}" r="11"/><text class="number" x="{x}" y="{y}">{}</text><text x="{}" y="{y}" text-anchor="{anchor}">{}</text></g>"#,
            escaped(name),
            index + 1,
            x + shift,
            escaped(&short),
        );
    }
    text + "</svg>\n"
}
