//! The lines of a Moving AI scenario: a bucket, a map's name and size, two squares and a length.

use super::named::Named;
use super::tokens::whole_number;
use crate::board::Coords;
use crate::map::{excerpt, text};

#[derive(Default)]
pub(super) struct Scenario {
    pub(super) map_name: Option<String>,
}

impl Scenario {
    /// The line's pair, if it has that form. `size` is the map's, and `None` on the endless board.
    pub(super) fn pair(
        &mut self,
        line: &str,
        size: Option<(u32, u32)>,
    ) -> Result<Option<[Named; 2]>, String> {
        // The name is a file's, so it is not folded, and it may hold an apostrophe or spaces.
        let is_gap = |c: char| {
            c != '\'' && text::fold(c).is_some_and(|c| c.is_whitespace() || matches!(c, ',' | ';'))
        };
        let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
        let [
            _bucket,
            ref name @ ..,
            columns,
            rows,
            x,
            y,
            to_x,
            to_y,
            _length,
        ] = words[..]
        else {
            return Ok(None);
        };
        let [columns, rows, x, y, to_x, to_y] = [columns, rows, x, y, to_x, to_y].map(text::folded);
        let stated = whole_number(&columns).zip(whole_number(&rows));
        let (Some(stated), Some(mut pair)) = (stated, Named::pair(&[&x, &y, &to_x, &to_y])) else {
            return Ok(None);
        };
        if name.is_empty() {
            return Ok(None);
        }
        let name = excerpt::escaped(&name.join(" "));
        let (width, height) = size.ok_or("a scenario is for a map, not for an endless board")?;
        let first = self.map_name.get_or_insert_with(|| name.clone());
        if *first != name {
            return Err(format!(
                "the scenario names a second map, {name}, after {first}; give each map its own"
            ));
        } else if stated != (width.into(), height.into()) {
            return Err(format!(
                "the scenario is for a {columns} x {rows} map, but this one is {width} x {height}"
            ));
        }
        for square in &mut pair {
            square.numbers.coords = Some(Coords::Screen);
        }
        Ok(Some(pair))
    }
}
