//! The `piece` of a problem file.

use super::keys::{Checked, Keys, two_integers};
use crate::board::{Piece, Step};
use crate::problem::description::PieceRule;
use crate::problem::format::template::{Slot, Template};

/// A model of a faulty program is a plain search, which is run thousands of times on the smallest
/// boards that the piece can move on. These keep that quick.
pub const MAX_REACH: i32 = 10;
const MAX_JUMPS: usize = 64;

/// The piece, and its jumps in their order if the file lists them.
pub fn piece(keys: &Keys<'_>, input: &Template) -> Checked<(PieceRule, Vec<Step>)> {
    let mut jumps = Vec::new();
    let piece = if keys.get("piece").is_some_and(|value| value.is_str()) {
        let names = Vec::from_iter(Piece::names());
        keys.choice("piece", &names)?
            .and_then(|name| name.parse().ok())
    } else {
        jumps = listed_jumps(keys)?;
        let each = jumps.iter().flat_map(|&jump| Piece::jump(jump, &[]));
        each.reduce(|all, one| all.combined_with(&one))
    };
    let rule = match piece {
        Some(_) if input.has(Slot::LeapA) => {
            return keys.refuse("piece", "`input` gives the leap, so leave `piece` out");
        }
        Some(piece) if !piece.is_knight() => PieceRule::Other(piece),
        None if input.has(Slot::LeapA) => PieceRule::LeapInInput,
        _ => PieceRule::Knight,
    };
    Ok((rule, jumps))
}

fn listed_jumps(keys: &Keys<'_>) -> Checked<Vec<Step>> {
    let form = "a name in quotes, or a list of jumps such as [[2, 1], [-2, 1]]";
    let typed = keys.value("piece", form, |value| {
        let jumps = value
            .as_array()?
            .iter()
            .map(|jump| two_integers(jump.get_ref()));
        Option::<Vec<_>>::from_iter(jumps).filter(|jumps| !jumps.is_empty())
    })?;
    let typed = typed.unwrap_or_default();
    let cause = format!("`piece` is over the limit of {MAX_JUMPS} jumps");
    keys.ensure(typed.len() <= MAX_JUMPS, "piece", cause)?;
    let mut jumps = Vec::new();
    for (down, right) in typed {
        let refuse =
            |flaw: &str| keys.refuse("piece", format!("the jump [{down}, {right}] {flaw}"));
        let jump = (right as i32, down as i32);
        if down.unsigned_abs().max(right.unsigned_abs()) > MAX_REACH as u64 {
            return refuse(&format!("is over the limit of {MAX_REACH} squares"));
        } else if jumps.contains(&jump) {
            return refuse("is there twice; check its signs");
        } else if jump == (0, 0) {
            return refuse("goes nowhere");
        }
        jumps.push(jump);
    }
    Ok(jumps)
}
