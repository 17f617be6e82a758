//! Material signatures, such as `KRP-KR`.

use shakmaty::{ByRole, Color, Role};

use super::{Options, call, men};
use crate::lisp::{Context, Error, Value};

/// How many men of a kind a side has at the least, and at the most.
type Army = ByRole<(i64, i64)>;

const ANY_NUMBER: i64 = 64;

pub(super) fn test(_: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let signature = args[0].plain();
    let armies = armies(&signature).map_err(|cause| {
        Error::new(format!("{signature} is not a material signature: {cause}"))
            .with_help("write it like KRP-KR, or KRP*-KRP* for any number of pawns")
    })?;
    let counts = armies.iter().flat_map(|army| army.iter());
    let total = counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    let sides = Options::read(&args[1], &[])?.for_owner(":either", |first: Color| {
        let of_role = |role| {
            let owned = armies.iter().zip([first, !first]);
            owned.flat_map(move |(army, side)| counted(men(side, Some(role)), army[role]))
        };
        call("and", Role::ALL.into_iter().rev().skip(1).flat_map(of_role))
    });
    // Most positions are told apart by their number of men alone.
    Ok(call("and", counted(call("Men", []), total).chain([sides])))
}

fn counted(set: Value, (least, most): (i64, i64)) -> impl Iterator<Item = Value> {
    let test = |relation, count| call(relation, [call("Size", [set.clone()]), Value::Int(count)]);
    let lower = (least > 0).then(|| test(">=", least));
    let upper = (most < ANY_NUMBER).then(|| test("<=", most));
    upper.into_iter().chain(lower)
}

fn armies(signature: &str) -> Result<[Army; 2], String> {
    let is_between = |c| matches!(c, '-' | 'v' | '\u{2010}'..='\u{2015}');
    let (first, second) =
        (signature.split_once(is_between)).ok_or("it has no - between the sides")?;
    Ok([army(first.trim())?, army(second.trim())?])
}

fn army(letters: &str) -> Result<Army, String> {
    let (mut army, mut letters) = (Army::default(), letters.chars().peekable());
    while let Some(letter) = letters.next() {
        let role =
            Role::from_char(letter).ok_or_else(|| format!("{letter:?} is none of KQRBNP"))?;
        let (least, most) = match letters.next_if(|c| "*+?".contains(*c)) {
            Some('*') => (0, ANY_NUMBER),
            Some('+') => (1, ANY_NUMBER),
            Some(_) => (0, 1),
            None => (1, 1),
        };
        army[role] = (army[role].0 + least, army[role].1 + most);
    }
    match std::mem::replace(&mut army.king, (1, 1)) {
        (0, 0) | (1, 1) => Ok(army),
        _ => Err("a side has one king".into()),
    }
}
