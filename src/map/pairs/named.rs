use std::fmt;
use std::str::FromStr;

use super::tokens::{self, is_chess_name, whole_number};
use crate::board::{Board, Coords, Square};

/// A square as someone typed it. Its place depends on the map's height.
#[derive(Clone)]
pub(crate) struct Named {
    pub(super) numbers: (i64, i64),
    /// The numbering that its notation has, if that is not the user's to choose.
    pub(super) coords: Option<Coords>,
    typed: String,
}

impl Named {
    /// Takes a chess name or two numbers from the front of `words`.
    pub(super) fn take(words: &mut &[&str]) -> Option<Self> {
        let first = *words.split_off_first()?;
        if is_chess_name(first) {
            let file = first.as_bytes()[0].to_ascii_lowercase() - b'a' + 1;
            let numbers = (file.into(), whole_number(&first[1..])?);
            return Some(Self { numbers, coords: Some(Coords::Statement), typed: first.into() });
        }
        let second = *words.split_off_first()?;
        let numbers = (whole_number(first)?, whole_number(second)?);
        Some(Self { numbers, coords: None, typed: [first, second].join(",") })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_numbers(&self) -> bool {
        self.coords.is_none()
    }

    /// The square, or a sentence that says it is off the map.
    pub(crate) fn on(&self, board: &Board, coords: Coords) -> Result<Square, String> {
        let coords = self.coords.unwrap_or(coords);
        let numbers = u32::try_from(self.numbers.0).ok().zip(u32::try_from(self.numbers.1).ok());
        let square = numbers.and_then(|numbers| coords.square(numbers, board.rows()));
        square.filter(|&square| board.contains(square)).ok_or_else(|| {
            let origin =
                if coords == Coords::Screen { "0 at the top left" } else { "1 at the bottom left" };
            let (columns, rows) = (board.columns(), board.rows());
            format!("{self} is off the {columns} x {rows} map, whose squares count from {origin}")
        })
    }

    /// The place on the endless board, or a sentence that says why there is none.
    #[cfg(feature = "cli")]
    pub(crate) fn on_endless_board(&self, coords: Coords) -> Result<(i64, i64), String> {
        const FARTHEST: u64 = 10u64.pow(18);
        if self.numbers.0.unsigned_abs().max(self.numbers.1.unsigned_abs()) > FARTHEST {
            Err(format!("{self} is beyond the limit of 10^18 either way"))
        } else if self.coords == Some(Coords::Statement) && coords == Coords::Screen {
            Err(format!(
                "{self} counts from the bottom, which an endless board in screen coordinates lacks"
            ))
        } else {
            Ok(self.numbers)
        }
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
