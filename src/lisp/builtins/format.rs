//! The control strings of `format`.

use std::str::Chars;

use super::numbers::number;
use crate::lisp::memory::check_string_length;
use crate::lisp::{Context, Error, Value};

/// The largest width, count or number of decimals.
const MAX_PARAMETER: usize = 1000;
const KNOWN: &str = "the directives are ~a ~s ~d ~f ~p ~% ~& ~~ ~{ ~} and ~^";

type Arguments<'a> = std::slice::Iter<'a, Value>;

pub fn format(cx: &mut Context, control: &str, args: &[Value]) -> Result<String, Error> {
    let mut out = String::new();
    fill(cx, control, &mut args.iter(), &mut out)?;
    Ok(out)
}

fn fill(
    cx: &mut Context,
    mut control: &str,
    args: &mut Arguments,
    out: &mut String,
) -> Result<(), Error> {
    cx.charge_text(control.len())?;
    let mut previous = None;
    while let Some((plain, rest)) = control.split_once('~') {
        out.push_str(plain);
        let mut chars = rest.chars();
        let directive = Directive::parse(&mut chars)?;
        control = chars.as_str();
        match directive.letter {
            '%' => out.push_str(&"\n".repeat(directive.width.unwrap_or(1))),
            '~' => out.push_str(&"~".repeat(directive.width.unwrap_or(1))),
            '&' if out.is_empty() || out.ends_with('\n') => {}
            '&' => out.push('\n'),
            '\n' | '\r' => control = control.trim_start(),
            '^' if args.len() == 0 => return Ok(()),
            '^' => {}
            'a' | 's' | 'd' | 'f' | 'p' | '{' => {
                previous = if directive.letter == 'p' && directive.colon {
                    previous
                } else {
                    args.next()
                };
                let missing =
                    || Error::new(format!("no argument is left for ~{}", directive.letter));
                let value = previous.ok_or_else(missing)?;
                if directive.letter == '{' {
                    control = iterate(cx, control, value, out)?;
                } else {
                    let printed = directive.print(value)?;
                    cx.charge_text(printed.len())?;
                    out.push_str(&printed);
                }
            }
            other => return Err(Error::new(format!("unknown directive ~{other}")).with_help(KNOWN)),
        }
        check_string_length(out.len())?;
    }
    out.push_str(control);
    check_string_length(out.len())
}

/// Repeats the text before the matching `~}` until the list is used up, and gives the text after.
fn iterate<'a>(
    cx: &mut Context,
    control: &'a str,
    list: &Value,
    out: &mut String,
) -> Result<&'a str, Error> {
    let (body, after) = split_at_closing(control)?;
    let items = cx.items(list)?;
    let mut args = items.iter();
    while args.len() > 0 {
        let before = args.len();
        cx.nested(|cx| fill(cx, body, &mut args, out))?;
        if args.len() == before {
            return Err(Error::new("the text between ~{ and ~} uses no argument"));
        }
    }
    Ok(after)
}

fn split_at_closing(control: &str) -> Result<(&str, &str), Error> {
    let mut depth = 0;
    let mut chars = control.chars();
    while chars.any(|c| c == '~') {
        let tilde = control.len() - chars.as_str().len() - 1;
        match Directive::parse(&mut chars)?.letter {
            '{' => depth += 1,
            '}' if depth == 0 => return Ok((&control[..tilde], chars.as_str())),
            '}' => depth -= 1,
            _ => {}
        }
    }
    Err(Error::new("this ~{ has no ~}"))
}

/// `~width,decimals:@letter`, where all but the letter may be left out.
#[derive(Default)]
struct Directive {
    width: Option<usize>,
    decimals: Option<usize>,
    colon: bool,
    at: bool,
    letter: char,
}

impl Directive {
    fn parse(chars: &mut Chars) -> Result<Directive, Error> {
        let mut directive = Directive::default();
        let mut after_comma = false;
        for c in chars {
            match c {
                _ if let Some(digit) = c.to_digit(10) => {
                    let parameter = if after_comma {
                        &mut directive.decimals
                    } else {
                        &mut directive.width
                    };
                    if *parameter.insert(parameter.unwrap_or(0) * 10 + digit as usize)
                        > MAX_PARAMETER
                    {
                        return Err(Error::new(format!(
                            "a directive's numbers are at most {MAX_PARAMETER}"
                        )));
                    }
                }
                ',' if !after_comma => after_comma = true,
                ':' => directive.colon = true,
                '@' => directive.at = true,
                _ => {
                    directive.letter = c.to_ascii_lowercase();
                    return directive.checked();
                }
            }
        }
        Err(Error::new("the control string ends inside a directive")
            .with_help("write ~~ for a tilde"))
    }

    /// Refuses the modifiers to which Common Lisp gives a meaning that we lack.
    fn checked(self) -> Result<Directive, Error> {
        match self.letter {
            letter if self.colon && letter != 'p' => {
                Err(Error::new(format!("unknown directive ~:{letter}")))
            }
            letter if self.at && !"asdf".contains(letter) => {
                Err(Error::new(format!("unknown directive ~@{letter}")))
            }
            _ => Ok(self),
        }
    }

    fn print(&self, value: &Value) -> Result<String, Error> {
        let text = match (self.letter, self.decimals) {
            ('p', _) => if value.same(&Value::Int(1)) { "" } else { "s" }.to_owned(),
            ('s', _) => value.to_string(),
            ('f', Some(decimals)) => format!("{:.decimals$}", number(value)? + 0.0),
            ('f', None) => Value::Real(number(value)?).to_string(),
            _ => value.plain(),
        };
        let is_number = matches!(self.letter, 'd' | 'f');
        let signed = is_number && self.at && value.as_number().is_some_and(|x| x >= 0.0);
        let text = if signed { format!("+{text}") } else { text };
        let width = self.width.unwrap_or(0);
        Ok(if is_number || self.at {
            format!("{text:>width$}")
        } else {
            format!("{text:<width$}")
        })
    }
}
