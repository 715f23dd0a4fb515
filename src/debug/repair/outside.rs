//! Whether a changed copy of a program might reach a file outside its folder.
//!
//! An edit can bring to life a line that never ran, such as one that opens a file under `if
//! (false)`.

use crate::judge::source::{Language, tokens};

/// What stands under an `#if` does not count, since no edit touches that directive.
pub fn names_a_path_outside(language: Language, text: &str) -> bool {
    let mut depth = 0_usize;
    tokens::split(language, text).windows(2).any(|two| {
        match (two[0].text, two[1].text) {
            ("#", "if" | "ifdef" | "ifndef") => depth += 1,
            ("#", "endif") => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && two[1].string().is_some_and(is_outside)
    })
}

fn is_outside(text: &str) -> bool {
    // A message's last backslash begins its line end, and no folder.
    let path = text.trim_end_matches("\\n").replace('\\', "/");
    let has_drive = path.get(1..3) == Some(":/");
    let is_absolute = text.len() > 1 && text.starts_with('/') && !text.starts_with("/dev/");
    has_drive || is_absolute || path.starts_with("~/") || path.contains("../")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_counts_unless_a_directive_guards_it() {
        let names = |text: &str| names_a_path_outside(Language::C, text);
        for path in [
            r"D:\\work\\out.txt",
            "c:/out",
            "/home/me/out",
            "~/out",
            "../out",
            r"..\\out",
        ] {
            let call = format!("freopen(\"{path}\", \"w\", stdout);");
            assert!(
                names(&call) && names(&format!("#if A\n#endif\n{call}")),
                "{path}"
            );
            assert!(
                !names(&format!("#ifndef ONLINE_JUDGE\n{call}\n#endif\n// {call}")),
                "{path}"
            );
        }
        for text in ["out.txt", "/dev/stdin", "/", r"\n", r"x:\n", r"wait...\n"] {
            assert!(!names(&format!("f(\"{text}\");")), "{text}");
        }
    }
}
