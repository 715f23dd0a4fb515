//! The name that a file had before it was handed in, and one that is safe to give it here.

use std::path::{self, Path};

use super::names::is_number;
use crate::executor::gather::is_code;

/// `knight.c` for `knight.c.txt`, as Notepad saves it and as some sites demand it.
pub fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, end)) if end.eq_ignore_ascii_case("txt") && is_code(Path::new(stem)) => stem,
        _ => name,
    }
}

/// The name that a student's own files know this one by. A browser adds ` (1)` to a name that was
/// used before, and Canvas adds `-1`.
pub fn restored(name: &str, has_canvas_number: bool) -> String {
    let Some((mut stem, extension)) = name.rsplit_once('.') else {
        return name.into();
    };
    let mut may_have_canvas_number = has_canvas_number;
    loop {
        if let Some(shorter) = stem
            .strip_suffix(')')
            .and_then(|it| without_number(it, '('))
        {
            stem = shorter.trim_end();
        } else if let Some(shorter) = without_number(stem, '-').filter(|_| may_have_canvas_number) {
            (stem, may_have_canvas_number) = (shorter, false);
        } else {
            break;
        }
    }
    let name = format!("{stem}.{extension}");
    match without_txt(&name) {
        source if source.len() < name.len() => restored(source, may_have_canvas_number),
        _ => name,
    }
}

/// A longer number is a problem's, as in `luogu-1443`.
fn without_number(stem: &str, before: char) -> Option<&str> {
    let (shorter, number) = stem.rsplit_once(before)?;
    (is_number(number) && number.len() <= 2 && !shorter.trim().is_empty()).then_some(shorter)
}

/// One part of a path, which every system accepts and which can lead nowhere else. Escapes keep
/// names apart.
pub fn harmless(name: &str) -> String {
    let is_special = |it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it);
    let escaped = |it: char| {
        if is_special(it) {
            format!("%{:02X}", u32::from(it))
        } else {
            it.into()
        }
    };
    let name = String::from_iter(name.chars().map(escaped));
    // Windows drops these from the end of a name.
    let name = if name.is_empty() || name.ends_with(['.', ' ']) {
        name + "_"
    } else {
        name
    };
    // Whether `con.c` is a file or the console depends on the version of Windows, so ask it.
    let is_device = path::absolute(&name).is_ok_and(|path| path.file_name().is_none());
    if is_device { format!("_{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_only_what_was_added_to_it() {
        for (name, is_from_canvas, original) in [
            ("Main-1.java", true, "Main.java"),
            ("Main-1.java", false, "Main-1.java"),
            ("task-2 (1)-1.py", true, "task-2.py"),
            ("luogu-1443.cpp", true, "luogu-1443.cpp"),
            ("solve(2).h", false, "solve.h"),
            ("knight (1).c-1.TXT", true, "knight.c"),
            ("notes.txt", false, "notes.txt"),
            ("(1).c", false, "(1).c"),
        ] {
            assert_eq!(restored(name, is_from_canvas), original);
        }
    }
}
