//! Values as text, for `str` and for pickles.

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::convert::invalid;

/// What `__reduce__` returns: a function that rebuilds the value, and its argument.
pub type Recipe<'py> = (Bound<'py, PyAny>, (String,));

/// A pickle holds the library's versioned serde form, and the class's `_restore` to read it.
pub fn recipe<'py>(object: &Bound<'py, PyAny>, value: &impl Serialize) -> PyResult<Recipe<'py>> {
    Ok((object.get_type().getattr("_restore")?, (serde_json::to_string(value).map_err(invalid)?,)))
}

pub fn restored<T: DeserializeOwned>(text: &str) -> PyResult<T> {
    serde_json::from_str(text).map_err(invalid)
}
