//! The values of a problem file by their keys, and mistakes with their lines.

use std::fmt::Display;

use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::problem::error::InputError;

const KEYS: &[&str] = &[
    "version",
    "title",
    "statement",
    "input",
    "output",
    "no-route",
    "cases",
    "most-cases",
    "end-marker",
    "side",
    "rows",
    "columns",
    "far-edges",
    "first",
    "piece",
    "start",
    "goal",
    "same-square",
    "cells",
    "spaced-cells",
    "border",
    "table-width",
    "table-obstacle",
    "time",
    "memory",
    "online-judge",
    "files",
    "obstacles",
    "goals",
    "route",
];
const VERSION: i64 = 1;

pub type Checked<T> = Result<T, InputError>;

pub struct Keys<'a> {
    text: &'a str,
    table: DeTable<'a>,
    /// Where the table starts in the text.
    start: usize,
}

impl<'a> Keys<'a> {
    /// Checks the syntax, the version and the names of the keys.
    pub fn new(text: &'a str) -> Checked<Self> {
        let table = DeTable::parse(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start).min(text.len());
            let mut mistake = InputError::after(&text.as_bytes()[..at], error.message().to_owned());
            if text
                .lines()
                .nth(mistake.line - 1)
                .is_some_and(|line| line.contains(['“', '”', '‘', '’']))
            {
                mistake.cause += "; use straight quotes";
            }
            mistake
        })?;
        let keys = Self {
            text,
            table: table.into_inner(),
            start: 0,
        };
        // A later version may have other keys, so this comes first.
        let version = keys.value("version", "a whole number, without quotes", integer)?;
        if version.is_some_and(|version| version != VERSION) {
            let cause = format!(
                "this knightpath reads only `version = {VERSION}`; a later version needs a later \
                 release"
            );
            return keys.refuse("version", cause);
        }
        if let Some(key) = keys.first_unknown(KEYS) {
            return keys.refuse(
                key,
                format!("there is no key `{key}`; {}", suggestion(key, KEYS)),
            );
        }
        keys.ensure(
            keys.has("version"),
            "version",
            format!("the file must say `version = {VERSION}`"),
        )?;
        Ok(keys)
    }

    /// The keys below `[name]`, which must be among the `known`.
    pub fn table(&self, name: &str, known: &[&str]) -> Checked<Option<Self>> {
        let form = format!("a table, below the line [{name}]");
        let Some(table) = self.value(name, &form, |value| value.as_table().cloned())? else {
            return Ok(None);
        };
        let start = self.table.get(name).map_or(0, |value| value.span().start);
        let keys = Self {
            text: self.text,
            table,
            start,
        };
        match keys.first_unknown(known) {
            Some(key) if KEYS.contains(&key) => keys.refuse(
                key,
                format!("`{key}` is no key of [{name}]; move it above every table"),
            ),
            Some(key) => keys.refuse(
                key,
                format!("[{name}] has no key `{key}`; {}", suggestion(key, known)),
            ),
            None => Ok(Some(keys)),
        }
    }

    fn first_unknown(&self, known: &[&str]) -> Option<&str> {
        let unknown = self
            .table
            .keys()
            .filter(|key| !known.contains(&key.get_ref().as_ref()));
        unknown
            .min_by_key(|key| key.span().start)
            .map(|key| key.get_ref().as_ref())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn get(&self, key: &str) -> Option<&DeValue<'a>> {
        self.table.get(key).map(Spanned::get_ref)
    }

    /// A key's value, if it is there. `form` says what `convert` takes.
    pub fn value<T>(
        &self,
        key: &str,
        form: &str,
        convert: impl FnOnce(&DeValue<'a>) -> Option<T>,
    ) -> Checked<Option<T>> {
        match self.get(key).map(convert) {
            Some(None) => self.refuse(key, format!("`{key}` must be {form}")),
            value => Ok(value.flatten()),
        }
    }

    pub fn text(&self, key: &str) -> Checked<Option<String>> {
        let text = self.value(key, "text in quotes", |value| {
            Some(value.as_str()?.replace("\r\n", "\n"))
        })?;
        let is_odd = |character: char| character.is_control() && !"\n\t".contains(character);
        let is_plain = !text.iter().any(|text| text.contains(is_odd));
        self.ensure(is_plain, key, format!("`{key}` holds a control character"))?;
        Ok(text)
    }

    /// Text that may be written without quotes if it is a number.
    pub fn text_or_number(&self, key: &str) -> Checked<Option<String>> {
        if !self.get(key).is_some_and(DeValue::is_integer) {
            return self.text(key);
        }
        let form = "in quotes, since it has too many digits for a number";
        Ok(self
            .value(key, form, exact_integer)?
            .map(|number| number.to_string()))
    }

    pub fn flag(&self, key: &str) -> Checked<Option<bool>> {
        self.value(key, "true or false, without quotes", DeValue::as_bool)
    }

    pub fn number(&self, key: &str, least: i32, most: i32) -> Checked<Option<i32>> {
        self.value(
            key,
            &format!("a whole number from {least} to {most}"),
            |value| {
                i32::try_from(integer(value)?)
                    .ok()
                    .filter(|number| (least..=most).contains(number))
            },
        )
    }

    /// Which of some names a key has.
    pub fn choice(&self, key: &str, names: &[&'static str]) -> Checked<Option<&'static str>> {
        let Some(name) = self.text(key)? else {
            return Ok(None);
        };
        match names.iter().find(|known| known.eq_ignore_ascii_case(&name)) {
            Some(known) => Ok(Some(known)),
            None => self.refuse(
                key,
                format!("`{key}` cannot be `{name}`; {}", suggestion(&name, names)),
            ),
        }
    }

    /// Which variant of an enum a key names.
    pub fn variant<T>(&self, key: &str) -> Checked<Option<T>>
    where
        T: VariantArray + Copy + Into<&'static str>,
    {
        let variants = || T::VARIANTS.iter().copied();
        let chosen = self.choice(key, &Vec::from_iter(variants().map(T::into)))?;
        Ok(variants().find(|&variant| Some(variant.into()) == chosen))
    }

    /// That of a key, or the table's first if the key is missing.
    pub fn line_of(&self, key: &str) -> usize {
        let start = self
            .table
            .get(key)
            .map_or(self.start, |value| value.span().start);
        InputError::line_after(&self.text.as_bytes()[..start])
    }

    pub fn ensure(&self, holds: bool, key: &str, cause: impl Display) -> Checked<()> {
        if holds {
            Ok(())
        } else {
            self.refuse(key, cause)
        }
    }

    /// A mistake on a key's line, or on the table's first if the key is missing.
    pub fn refuse<T>(&self, key: &str, cause: impl Display) -> Checked<T> {
        self.refuse_at(key, "", cause)
    }

    /// A mistake on the line where a key's value has some text.
    pub fn refuse_at<T>(&self, key: &str, text: &str, cause: impl Display) -> Checked<T> {
        let span = self
            .table
            .get(key)
            .map_or(self.start..self.start, Spanned::span);
        let within = self
            .text
            .get(span.clone())
            .and_then(|value| value.find(text));
        Err(InputError::after(
            &self.text.as_bytes()[..span.start + within.unwrap_or(0)],
            cause.to_string(),
        ))
    }
}

fn exact_integer(value: &DeValue<'_>) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

/// For a number that has a limit. One too large is over every limit, so it saturates.
pub fn integer(value: &DeValue<'_>) -> Option<i64> {
    value
        .is_integer()
        .then(|| exact_integer(value).unwrap_or(i64::MAX))
}

/// A whole number or a decimal one.
pub fn real(value: &DeValue<'_>) -> Option<f64> {
    match value.as_float() {
        Some(float) => float.as_str().parse().ok(),
        None => integer(value).map(|whole| whole as f64),
    }
}

/// The two numbers of a list such as `[1, 2]`.
pub fn two_integers(value: &DeValue<'_>) -> Option<(i64, i64)> {
    let [first, second] = &value.as_array()?[..] else {
        return None;
    };
    integer(first.get_ref()).zip(integer(second.get_ref()))
}

/// The name that was likely meant, or else all of them.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    const ALIKE: f64 = 0.85;
    let likeness = |name: &str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    match names
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    {
        Some(name) if likeness(name) >= ALIKE => format!("did you mean `{name}`?"),
        _ => format!("the choices are {}", names.join(", ")),
    }
}
