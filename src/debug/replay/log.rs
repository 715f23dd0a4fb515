//! What a copy logged in one run.
//!
//! Each record is `@@SITE;VALUE;KEY` and a line end, on stderr. The value is a whole number or
//! nothing. The key is any text with one or two whole numbers in it.

use crate::judge::run::Run;

/// The bound is for each site, so that a loop which clears a large table hides nothing after it.
pub const MAX_RECORDS_OF_A_SITE: usize = 2000;
/// Room for a hundred full sites.
pub const MAX_LOG_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub site: usize,
    /// What was stored, or for a test 1 if it was true.
    pub value: Option<i64>,
    pub key: Option<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Flat(i32),
    Pair(i32, i32),
}

pub struct Log {
    pub run: Run,
    pub records: Vec<Record>,
    /// For each site, the position of its last record if it reached its bound.
    last_records: Vec<Option<usize>>,
}

impl Log {
    /// `None` if the program wrote so much to stderr that the start of the log may be lost.
    pub fn of(mut run: Run, sites: usize) -> Option<Self> {
        let text = std::mem::take(&mut run.exit.stderr);
        if text.len() >= MAX_LOG_BYTES / 2 {
            return None;
        }
        let lines = text.split_inclusive('\n');
        let records = Vec::from_iter(lines.filter_map(record).filter(|it| it.site < sites));
        let mut counts = vec![0; sites];
        let mut last_records = vec![None; sites];
        for (position, record) in records.iter().enumerate() {
            counts[record.site] += 1;
            if counts[record.site] == MAX_RECORDS_OF_A_SITE {
                last_records[record.site] = Some(position);
            }
        }
        Some(Self {
            run,
            records,
            last_records,
        })
    }

    /// The position from which some record of these sites may be missing.
    pub fn cut_of(&self, sites: &[usize]) -> Option<usize> {
        let last = sites.iter().filter_map(|&site| self.last_records[site]);
        last.min().map(|position| position + 1)
    }
}

/// The program's own text may stand before it on the line.
fn record(line: &str) -> Option<Record> {
    let (_, fields) = line.strip_suffix('\n')?.rsplit_once("@@")?;
    let (site, fields) = fields.split_once(';')?;
    let (value, key) = fields.split_once(';')?;
    Some(Record {
        site: site.parse().ok()?,
        value: value.parse().ok(),
        key: match numbers_in(key).as_deref() {
            Some(&[index]) => Some(Key::Flat(index)),
            Some(&[first, second]) => Some(Key::Pair(first, second)),
            _ => None,
        },
    })
}

/// A dash between two digits parts them, as in the key `3-4`. `None` if one is far off any board.
fn numbers_in(text: &str) -> Option<Vec<i32>> {
    const MAX_INDEX: i32 = 1 << 28;
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, digits) = rest.split_at(start);
        let end = digits.find(|c: char| !c.is_ascii_digit());
        let (digits, after) = digits.split_at(end.unwrap_or(digits.len()));
        let number: i32 = digits.parse().ok().filter(|&number| number < MAX_INDEX)?;
        let is_negative = before.ends_with('-') && (numbers.is_empty() || before != "-");
        numbers.push(if is_negative { -number } else { number });
        rest = after;
    }
    Some(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_in_any_languages_form() {
        for (text, key) in [
            ("7,", Some(Key::Flat(7))),
            ("-1,2\r", Some(Key::Pair(-1, 2))),
            ("(3, -4)", Some(Key::Pair(3, -4))),
            ("3-4", Some(Key::Pair(3, 4))),
            ("java.awt.Point[x=1,y=2],", Some(Key::Pair(1, 2))),
            ("1,2,3", None),
            ("99999999999,1", None),
            (",", None),
        ] {
            let read = record(&format!("its own text@@5;-1;{text}\n")).unwrap();
            assert_eq!((read.site, read.value, read.key), (5, Some(-1), key));
        }
        assert_eq!(record("@@5;1;2,3"), None, "a run was stopped within it");
    }
}
