//! An exception, in plain words. It is where a fault shows, and is no fault itself.

use crate::debug::finding::Finding;
use crate::judge::messages::exception::Exception;
use crate::judge::run::Run;
use crate::judge::source::Sources;

const NO_NUMBER: &str = "A text that it takes for one number is none, or has several.";
const PAST_THE_INPUT: &str = "It reads on after the input has ended.";
const BAD_INDEX: &str = "An index is outside its array or its text.";
const UNKNOWN_NAME: &str = "It uses a name that has no value there.";
const EMPTY_QUEUE: &str = "It takes from a queue or a list that is empty.";

/// An exception's name, a part of its message, and what it means. The first that fits counts.
#[rustfmt::skip]
const MEANINGS: [(&str, &str, &str); 25] = [
    ("ValueError", "invalid literal", NO_NUMBER),
    ("ValueError", "values to unpack", "It has more names, or fewer, than there are values."),
    ("EOFError", "", PAST_THE_INPUT),
    ("IndexError", "pop from", EMPTY_QUEUE),
    ("IndexError", "", BAD_INDEX),
    ("KeyError", "", "It looks up a key that it has not stored."),
    ("NameError", "", UNKNOWN_NAME),
    ("UnboundLocalError", "", UNKNOWN_NAME),
    ("TypeError", "'str' object does not support item", "A text cannot be changed in place."),
    ("TypeError", "'NoneType'", "It uses `None`, as a function gives that ends with no `return`."),
    ("TypeError", "Cannot read propert", "It looks into `undefined`, as a missing row is."),
    ("TypeError", "Cannot set propert", "It writes into `undefined`, as a missing row is."),
    ("TypeError", "constant variable", "A `const` cannot be given another value."),
    ("ReferenceError", "", UNKNOWN_NAME),
    ("NumberFormatException", "null", PAST_THE_INPUT),
    ("NumberFormatException", "", NO_NUMBER),
    ("InputMismatchException", "", "The next word of the input is not a number that fits."),
    ("NoSuchElementException", "", "It asks a line, the input or a queue for more than is left."),
    ("ArrayIndexOutOfBoundsException", "", BAD_INDEX),
    ("StringIndexOutOfBoundsException", "", BAD_INDEX),
    ("IndexOutOfBoundsException", "", BAD_INDEX),
    ("NullPointerException", "", "It uses something that is `null`."),
    ("out_of_range", "_M_range_check", BAD_INDEX),
    ("invalid_argument", "sto", NO_NUMBER),
    ("panic", "index out of bounds", BAD_INDEX),
];

/// `traced` is a sanitized build's run on the same input, which alone has the line in C++.
pub fn detect(run: &Run, traced: Option<&Run>, sources: &Sources) -> Option<Finding> {
    let Exception {
        name,
        message,
        line,
    } = Exception::of(run, sources)?;
    let line = line.or_else(|| Exception::read(&traced?.exit.stderr, sources)?.line);
    let stops = match &line {
        Some(line) => format!("On {line} it stops with `{name}`."),
        None => format!("It stops with `{name}`."),
    };
    let mut meanings = MEANINGS.iter();
    let sentence = match meanings.find(|it| it.0 == name && message.contains(it.1)) {
        Some((.., meaning)) => format!("{stops} {meaning}"),
        None => stops,
    };
    let text = format!("{name}: {message}");
    Some(Finding::new(sentence).at(line.as_ref(), text.trim_end_matches([':', ' '])))
}
