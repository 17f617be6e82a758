//! What a pack says of itself: its name, its version and the release that it needs.

use std::fmt;

use crate::lisp::{Error, Form, Span};
use crate::rules::syntax::{call, leading, text};

const RELEASE: &str = env!("CARGO_PKG_VERSION");
const SECTIONS: &[&str] = &["Version", "Needs", "Comment"];

#[derive(Clone)]
pub(crate) struct Pack {
    pub name: String,
    pub version: Option<String>,
    pub comment: Option<String>,
    pub span: Span,
}

impl Pack {
    pub(super) fn read(form: &Form) -> Result<Pack, Error> {
        let (_, args) = call(form, "a declaration", &["Pack"])?;
        let ([name], sections) = leading(form, &args, "(Pack \"name\" section...)")?;
        let mut pack = Pack {
            name: text(name)?,
            version: None,
            comment: None,
            span: form.span.clone(),
        };
        let mut seen = Vec::new();
        for section in sections {
            let (head, args) = call(section, "a section of a pack", SECTIONS)?;
            let [value] = &args[..] else {
                return Err(Error::at(
                    &section.span,
                    format!("expected ({head} \"text\")"),
                ));
            };
            if seen.contains(&head) {
                return Err(Error::at(&section.span, format!("a second {head} section")));
            }
            seen.push(head);
            match head {
                "Version" => pack.version = Some(text(value)?),
                "Comment" => pack.comment = Some(text(value)?),
                _ => {
                    let fault = || Error::at(&value.span, "a release is written like \"0.1.0\"");
                    release(&text(value)?).ok_or_else(fault)?;
                }
            }
        }
        Ok(pack)
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.version
            .iter()
            .try_for_each(|version| write!(f, " {version}"))
    }
}

/// Fails for a `Pack` form that needs a later release, whatever else that release lets it hold.
pub(super) fn check_release(form: &Form) -> Result<(), Error> {
    let headed = |form: &Form, head| {
        let items = form.items()?;
        (items.first()?.symbol()?.name() == head && items.len() > 1).then_some(items)
    };
    let items = headed(form, "Pack").unwrap_or_default();
    for needs in items.iter().filter_map(|section| headed(section, "Needs")) {
        let (name, needed) = (items[1].value.plain(), needs[1].value.plain());
        if release(&needed) > release(RELEASE) {
            let message = format!("the pack {name} needs Zwischen {needed}, and this is {RELEASE}");
            return Err(Error::at(&needs[1].span, message));
        }
    }
    Ok(())
}

/// Up to three numbers, of which those left out are 0.
fn release(text: &str) -> Option<[u64; 3]> {
    let mut numbers = [0; 3];
    for (index, part) in text.split('.').enumerate() {
        *numbers.get_mut(index)? = part.parse().ok()?;
    }
    Some(numbers)
}
