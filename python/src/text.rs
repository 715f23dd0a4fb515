//! Values as text, for `str` and for pickles. A text may be larger than memory allows, which is an
//! exception.

use std::fmt::Display;
use std::io::{self, Write};

use knightpath::Error;
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::convert::{invalid, raised};

pub type Text<'py> = Bound<'py, PyString>;
/// What `__reduce__` returns: a function that rebuilds the value, and its argument.
pub type Recipe<'py> = (Bound<'py, PyAny>, (Text<'py>,));

/// Fails where a `Vec` would abort.
#[derive(Default)]
struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn of<'py>(py: Python<'py>, value: &impl Display) -> PyResult<Text<'py>> {
    let mut buffer = Buffer::default();
    write!(buffer, "{value}")?;
    PyString::from_bytes(py, &buffer.0)
}

/// A pickle holds the library's versioned serde form, and the class's `_restore` to read it.
pub fn recipe<'py>(object: &Bound<'py, PyAny>, value: &impl Serialize) -> PyResult<Recipe<'py>> {
    let mut buffer = Buffer::default();
    serde_json::to_writer(&mut buffer, value).map_err(refusal)?;
    Ok((
        object.get_type().getattr("_restore")?,
        (PyString::from_bytes(object.py(), &buffer.0)?,),
    ))
}

pub fn restored<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(refusal)
}

/// Serde keeps only the words of the library's errors.
fn refusal(error: serde_json::Error) -> PyErr {
    let lacks_memory = error.is_io()
        || error
            .to_string()
            .starts_with(&Error::OutOfMemory.to_string());
    if lacks_memory {
        raised(Error::OutOfMemory)
    } else {
        invalid(error)
    }
}
