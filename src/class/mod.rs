//! A class: from the teacher's download to a mark for each program, and the gradebook. Nothing here
//! prints.
//!
//! ```text
//! gradebook   the course site's sheet, with the grades filled in
//! mark        what one row has come to
//! roster      finds the rows in downloads, or in a plain `folder`
//! row         a student and one of their programs
//! unpack      copies one student's code to a folder of ours, under its own `file_names`
//! download    sorts files by student, by the `names` that the course's site gave
//! listing     what a folder or a zip archive holds, with its names read by their `encoding`
//! ```

mod download;
mod encoding;
mod error;
mod file_names;
mod folder;
mod gradebook;
mod listing;
mod mark;
mod names;
mod roster;
mod row;
mod unpack;

pub use self::encoding::NameDecoder;
pub use self::error::{Error, Notice};
pub use self::file_names::harmless;
pub use self::folder::first_few;
pub use self::gradebook::{Gradebook, Person, Sheet};
pub use self::listing::is_zip;
pub use self::mark::{Mark, Work};
pub use self::names::Site;
pub use self::roster::Roster;
pub use self::row::{ClassOptions, Row};
