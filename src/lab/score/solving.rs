//! First moves against the solutions of puzzles.

use std::collections::BTreeMap;

use super::{Answer, Score, percent};
use crate::lab::puzzles::Puzzle;

/// The width of a band of ratings.
const BAND: u32 = 400;

pub(crate) fn solving(pairs: &[(&Puzzle, &Answer)]) -> Result<Score, String> {
    let (mut score, mut solved, mut wrong, mut hinted) = (Score::default(), Vec::new(), 0, 0);
    let (mut bands, mut defences) = (BTreeMap::<u32, Vec<bool>>::new(), Vec::new());
    for &(puzzle, answer) in pairs {
        let position = &puzzle.question.position;
        let key = answer.read(position, answer.key.as_ref())?;
        let candidate = answer.read(position, answer.candidate.as_ref())?;
        let is_right = key.is_some_and(|m| puzzle.accepts(m));
        if is_right {
            solved.push(&answer.stats);
        } else {
            wrong += usize::from(key.is_some());
            hinted += usize::from(key.is_none() && candidate.is_some_and(|m| puzzle.accepts(m)));
            let got = answer.key.as_deref().unwrap_or("nothing");
            let themes = puzzle.themes.join(" ");
            score
                .misses
                .push(format!("{} {puzzle} got {got} {themes}", answer.id));
        }
        if let Some(rating) = puzzle.rating {
            bands
                .entry(rating / BAND * BAND)
                .or_default()
                .push(is_right);
        }
        if let [first, reply, ..] = puzzle.line[..]
            && key == Some(first)
        {
            let shown = answer.pv.as_ref().and_then(|line| line.get(1));
            defences.push(shown == Some(&position.uci(reply)));
        }
    }
    for (band, rights) in bands {
        let (last, share, count) = (band + BAND - 1, share(&rights), rights.len());
        score
            .details
            .push(format!("rated {band}-{last}: {share:.1}% of {count}"));
    }
    let unrated = pairs
        .iter()
        .filter(|(puzzle, _)| puzzle.rating.is_none())
        .count();
    if unrated > 0 && !score.details.is_empty() {
        score.details.push(format!(
            "in no band, as their rating is not a whole number: {unrated}"
        ));
    }
    score.figures = vec![
        ("count", pairs.len() as f64),
        ("solved", percent(solved.len(), pairs.len())),
        ("wrong", percent(wrong, pairs.len())),
        ("found", percent(solved.len() + hinted, pairs.len())),
        ("defence", share(&defences)),
        (
            "nodes",
            median(solved.iter().map(|stats| stats.nodes).collect()),
        ),
        (
            "visited",
            median(solved.iter().map(|stats| stats.visited).collect()),
        ),
    ];
    Ok(score)
}

fn share(truths: &[bool]) -> f64 {
    percent(truths.iter().filter(|&&is| is).count(), truths.len())
}

fn median(mut counts: Vec<u64>) -> f64 {
    counts.sort_unstable();
    match counts.len() {
        0 => f64::INFINITY,
        n => (counts[(n - 1) / 2] as f64 + counts[n / 2] as f64) / 2.0,
    }
}
