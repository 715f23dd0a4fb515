//! Judges run Linux. These edits make the usual habits of contest programs do here what they do
//! there.

use std::ops::Range;

use crate::executor::system::System;
use crate::judge::source::tokens::{self, Token};
use crate::judge::source::{Language, Sources};

/// Commands that a judge lacks, and that on Windows would write among the program's output.
const CONSOLE_COMMANDS: [&str; 2] = ["pause", "cls"];

pub fn as_on_linux(system: System, sources: &Sources) -> Sources {
    let mut edited = sources.clone();
    if system != System::Linux {
        for file in &mut edited.files {
            let edits = edits(
                system,
                sources.language,
                &tokens::split(sources.language, &file.text()),
            );
            file.edit(edits);
        }
    }
    edited
}

fn edits(system: System, language: Language, tokens: &[Token<'_>]) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    if language == Language::JavaScript {
        // Baekjoon's template reads `/dev/stdin` if this is "linux", and else a file of the
        // author's.
        for words in tokens::matches(tokens, &["process", ".", "platform"]) {
            edits.push((words[0].start..words[2].range().end, "\"linux\"".into()));
        }
    }
    if system != System::Windows {
        return edits;
    }
    for call in tokens::matches(tokens, &["system", "(", "_"]) {
        let command = call[2]
            .string()
            .unwrap_or_default()
            .trim()
            .to_ascii_lowercase();
        if command
            .split([' ', '>'])
            .next()
            .is_some_and(|name| CONSOLE_COMMANDS.contains(&name))
        {
            edits.push((call[2].range(), "\"rem\"".into()));
        }
    }
    if language.is_script() {
        // Both languages take the number of a stream in place of a path.
        for token in tokens
            .iter()
            .filter(|token| token.string() == Some("/dev/stdin"))
        {
            edits.push((token.range(), "0".into()));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(system: System, language: Language, source: &str) -> String {
        as_on_linux(system, &Sources::of_one_file(language, "a", source))
            .entry()
            .text()
            .into()
    }

    #[test]
    fn baekjoons_template_reads_standard_input_on_each_system() {
        let source = "read(process.platform === 'linux' ? '/dev/stdin' : 'in.txt')";
        let on = |system| edited(system, Language::JavaScript, source);
        assert_eq!(on(System::Linux), source);
        assert_eq!(
            on(System::MacOs),
            "read(\"linux\" === 'linux' ? '/dev/stdin' : 'in.txt')"
        );
        assert_eq!(
            on(System::Windows),
            "read(\"linux\" === 'linux' ? 0 : 'in.txt')"
        );
    }

    #[test]
    fn a_pause_prints_nothing_on_windows() {
        let source = r#"system("PAUSE"); system("pause>nul"); system("paused"); puts("pause");"#;
        assert_eq!(
            edited(System::Windows, Language::Cpp, source),
            r#"system("rem"); system("rem"); system("paused"); puts("pause");"#
        );
    }
}
