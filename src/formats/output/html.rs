//! A web page: each position's board and tree, and of a game only its news.

use super::{Run, Writer, title};
use crate::formats::input::{Fault, Game, Record};
use crate::formats::page;
use crate::reason::Mark;
use crate::review::{Finding, Tactic, Topic};

pub(crate) struct Html {
    names_file: bool,
}

impl Html {
    pub fn new(run: &Run) -> Html {
        Html {
            names_file: run.sources.len() > 1,
        }
    }

    fn heading(&self, record: &Record, id: String) -> String {
        let file = self.names_file.then(|| record.source.name.clone());
        let game = record.game().map(title).filter(|title| !title.is_empty());
        [file, Some(id), game]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(": ")
    }
}

impl Writer for Html {
    fn header(&self) -> String {
        page::header()
    }

    fn position(&self, record: &Record, finding: &Finding) -> String {
        let (analysis, news) = match finding.tactic() {
            Some(Tactic::Found(found)) => (found, "Found: "),
            Some(Tactic::Missed) => (&finding.analysis, "Missed: "),
            None => (&finding.analysis, ""),
        };
        let played = finding.played().map(|played| {
            format!(
                "{news}{played}{} was played.",
                finding.mark().map_or("", Mark::symbol)
            )
        });
        // A tactic found or missed is the article itself.
        let others = finding.notes().into_iter();
        let others =
            others.filter(|(topic, _)| matches!(topic, Topic::Allowed(_) | Topic::Estimate));
        let notes: Vec<_> = played
            .into_iter()
            .chain(others.map(|(_, text)| text))
            .chain(finding.instances.iter().cloned())
            .collect();
        page::article(&self.heading(record, finding.id(record)), &notes, analysis)
    }

    fn game(&self, record: &Record, _: &Game, findings: &[Finding]) -> String {
        let news = findings
            .iter()
            .filter(|finding| finding.turn.is_none() || finding.note().is_some());
        let articles: String = news.map(|finding| self.position(record, finding)).collect();
        match articles.is_empty() {
            true => page::notice(
                &self.heading(record, record.id()),
                "There is nothing to note.",
            ),
            false => articles,
        }
    }

    fn fault(&self, record: &Record, fault: &Fault) -> String {
        page::notice(
            &self.heading(record, record.id()),
            &format!("Not read: {fault}"),
        )
    }

    fn footer(&self) -> String {
        page::FOOTER.into()
    }
}
