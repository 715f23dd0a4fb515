//! The quick way through a line that is just a pair, as a program writes it.

use super::named::Numbers;
use super::surface::{Pair, Place, Surface};

/// So many digits cannot overflow.
const MAX_DIGITS: usize = 18;

/// The pair at the front of `bytes` and what follows its line, if that is whole and has two squares
/// of the surface, with one space, tab or comma between any two words and nothing else.
#[inline(always)]
pub(super) fn pair(bytes: &[u8], surface: Surface, is_y_first: bool) -> Option<(Pair, &[u8])> {
    let (from, rest) = square(bytes, surface, is_y_first)?;
    let (to, rest) = square(gap(rest)?, surface, is_y_first)?;
    let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else {
        return None;
    };
    Some(((from, to), rest))
}

#[inline(always)]
fn square(bytes: &[u8], surface: Surface, is_y_first: bool) -> Option<(Place, &[u8])> {
    if let Some((first, rest)) = number(bytes) {
        let (second, rest) = number(gap(rest)?)?;
        let (x, y) = if is_y_first {
            (second, first)
        } else {
            (first, second)
        };
        return Some((surface.find(Numbers { x, y, coords: None })?, rest));
    } else if is_y_first {
        return None;
    }
    let [file @ b'a'..=b'z', rest @ ..] = bytes else {
        return None;
    };
    let (rank, rest) = number(rest)?;
    Some((surface.find(Numbers::of_name(*file, rank))?, rest))
}

#[inline(always)]
fn number(bytes: &[u8]) -> Option<(i64, &[u8])> {
    let [first @ b'0'..=b'9', rest @ ..] = bytes else {
        return None;
    };
    let (mut number, mut rest) = (i64::from(first - b'0'), rest);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
        rest = after;
    }
    (bytes.len() - rest.len() <= MAX_DIGITS).then_some((number, rest))
}

#[inline(always)]
fn gap(bytes: &[u8]) -> Option<&[u8]> {
    let [b' ' | b'\t' | b',', rest @ ..] = bytes else {
        return None;
    };
    Some(rest)
}
