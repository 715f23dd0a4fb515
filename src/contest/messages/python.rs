//! The crashes of a Python program that are no verdict on it.

/// What Python 3 says of a program in Python 2.
const OF_PYTHON_2: [&str; 11] = [
    "Missing parentheses in call to",
    "multiple exception types must be parenthesized",
    "name 'raw_input' is not defined",
    "name 'xrange' is not defined",
    "name 'unichr' is not defined",
    "name 'unicode' is not defined",
    "name 'long' is not defined",
    "No module named 'Queue'",
    "No module named 'cStringIO'",
    "has no attribute 'maxint'",
    "has no attribute 'has_key'",
];
const CANNOT_LOAD: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

pub enum LoadError<'a> {
    Python2 { complaint: &'a str },
    MissingModule { complaint: &'a str },
    MissingName { complaint: &'a str },
    Unreadable { hint: Option<&'static str> },
}

pub fn load_error(stderr: &str) -> Option<LoadError<'_>> {
    let complaint = stderr.trim_end().lines().last()?;
    let says = |signs: &[&str]| signs.iter().any(|sign| complaint.contains(sign));
    if says(&OF_PYTHON_2) {
        return Some(LoadError::Python2 { complaint });
    } else if says(&["Error: No module named"]) {
        return Some(LoadError::MissingModule { complaint });
    } else if says(&["ImportError: cannot import name"]) {
        return Some(LoadError::MissingName { complaint });
    }
    // An error in loading has no traceback, which one from `eval` would have.
    let is_unreadable =
        CANNOT_LOAD.iter().any(|sign| complaint.starts_with(sign)) && !stderr.contains("Traceback");
    let hint = says(&["UTF-8", "utf-8", "null bytes"]).then_some("save the file as UTF-8");
    is_unreadable.then_some(LoadError::Unreadable { hint })
}
