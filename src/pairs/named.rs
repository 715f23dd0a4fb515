use std::fmt;
use std::str::FromStr;

use super::tokens::{self, is_chess_name, whole_number};
use crate::board::Coords;

/// A square as someone typed it.
#[derive(Clone)]
pub(crate) struct Named {
    pub(super) numbers: Numbers,
    typed: String,
}

/// A square's two numbers. Its place depends on the map's height.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub(super) x: i64,
    pub(super) y: i64,
    /// The numbering that its notation has, if that is not the user's to choose.
    pub(super) coords: Option<Coords>,
}

impl Numbers {
    /// A chess name, from its letter in lower case.
    #[inline]
    pub(super) fn of_name(file: u8, rank: i64) -> Self {
        Self {
            x: (file - b'a' + 1).into(),
            y: rank,
            coords: Some(Coords::Statement),
        }
    }
}

impl Named {
    /// Takes a chess name or two numbers from the front of `words`.
    fn take(words: &mut &[&str]) -> Option<Self> {
        let first = *words.split_off_first()?;
        if is_chess_name(first) {
            let file = first.as_bytes()[0].to_ascii_lowercase();
            let numbers = Numbers::of_name(file, whole_number(&first[1..])?);
            return Some(Self {
                numbers,
                typed: first.into(),
            });
        }
        let second = *words.split_off_first()?;
        let numbers = Numbers {
            x: whole_number(first)?,
            y: whole_number(second)?,
            coords: None,
        };
        Some(Self {
            numbers,
            typed: [first, second].join(","),
        })
    }

    /// The two squares that are all of `words`.
    pub(super) fn pair(mut words: &[&str]) -> Option<[Self; 2]> {
        let pair = [Self::take(&mut words)?, Self::take(&mut words)?];
        words.is_empty().then_some(pair)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_numbers(&self) -> bool {
        self.numbers.coords.is_none()
    }
}

impl FromStr for Named {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = tokens::plain(text);
        let tokens = tokens::split(&text);
        let mut words = tokens.words.as_slice();
        let named = Self::take(&mut words).filter(|_| words.is_empty() && !tokens.has_empty_cell);
        named.ok_or("write X,Y such as 2,3, or a chess name such as e4")
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
