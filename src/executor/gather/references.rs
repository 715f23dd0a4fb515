//! The files that a source asks for, by `#include`, `import`, `require` or `mod`.
//!
//! These are only places to look. Whether a file is there, and may be had, is decided elsewhere.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::judge::source::tokens::{self, Token};
use crate::judge::source::{Language, java};

pub fn is_standard_python_module(name: &str) -> bool {
    include_str!("python-modules.txt")
        .split_whitespace()
        .any(|module| module == name)
}

/// A source, as one of a program.
pub struct Referrer<'a> {
    pub path: &'a Path,
    pub tokens: &'a [Token<'a>],
    /// Where the program's imports start from: its first file's folder, or in Java the top of its
    /// package.
    pub base: &'a Path,
}

impl Referrer<'_> {
    pub fn references(&self, language: Language) -> Vec<PathBuf> {
        match language {
            Language::C | Language::Cpp => self.includes(),
            Language::Rust => self.rust_modules(),
            Language::Java => self.java_classes(),
            Language::Python => self.python_modules(),
            Language::JavaScript => self.node_modules(),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(self.base)
    }

    fn includes(&self) -> Vec<PathBuf> {
        let folders = [
            self.folder(),
            self.base,
            &self.base.join("include"),
            &self.base.join("../include"),
        ];
        let names = tokens::matches(self.tokens, &["#", "include", "_"]);
        let names = names.filter_map(|directive| directive[2].string());
        names
            .flat_map(|name| folders.map(|folder| folder.join(name)))
            .collect()
    }

    fn rust_modules(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for declaration in tokens::matches(self.tokens, &["mod", "_", ";"]) {
            let name = declaration[1].text;
            for folder in [self.folder(), &self.path.with_extension("")] {
                paths.extend([
                    folder.join(format!("{name}.rs")),
                    folder.join(name).join("mod.rs"),
                ]);
            }
        }
        let included = tokens::matches(self.tokens, &["include", "!", "(", "_"]);
        paths.extend(included.filter_map(|call| Some(self.folder().join(call[3].string()?))));
        paths
    }

    /// Any class that it names and does not declare may be a file of its own package, or of one
    /// that it imports.
    fn java_classes(&self) -> Vec<PathBuf> {
        let mut packages = vec![self.folder().to_owned()];
        for (index, _) in self
            .tokens
            .iter()
            .enumerate()
            .filter(|(_, it)| it.text == "import")
        {
            let words = self.tokens[index + 1..].iter().map(|token| token.text);
            let package = words
                .filter(|word| !["static", "."].contains(word))
                .take_while(|&word| word.starts_with(char::is_lowercase) && word != "import");
            packages.push(self.base.join(PathBuf::from_iter(package)));
        }
        let mut searched = HashSet::new();
        packages.retain(|package| searched.insert(package.clone()) && package.is_dir());
        let mut seen =
            HashSet::<&str>::from_iter(java::classes(self.tokens).iter().map(|it| it.name));
        let words = self.tokens.iter().map(|token| token.text);
        let names = Vec::from_iter(
            words.filter(|it| it.starts_with(char::is_uppercase) && seen.insert(it)),
        );
        let files = |package: &PathBuf| {
            Vec::from_iter(
                names
                    .iter()
                    .map(|name| package.join(format!("{name}.java"))),
            )
        };
        packages.iter().flat_map(files).collect()
    }

    fn python_modules(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for module in python_imports(self.tokens) {
            let name = module.trim_start_matches('.');
            let mut path = match module.len() - name.len() {
                // A neighbour never hides a standard module.
                0 if name
                    .split('.')
                    .next()
                    .is_some_and(is_standard_python_module) =>
                {
                    continue;
                }
                0 => self.base.to_owned(),
                dots => self.folder().join("../".repeat(dots - 1)),
            };
            for part in name.split('.') {
                path.push(part);
                paths.extend([path.with_extension("py"), path.join("__init__.py")]);
            }
        }
        paths
    }

    fn node_modules(&self) -> Vec<PathBuf> {
        let patterns: [&[&str]; 4] = [
            &["require", "(", "_"],
            &["import", "(", "_"],
            &["import", "_"],
            &["from", "_"],
        ];
        let imports = patterns
            .into_iter()
            .flat_map(|pattern| tokens::matches(self.tokens, pattern));
        let names = imports.filter_map(|import| import.last()?.string());
        let files = names.filter(|name| name.starts_with('.')).flat_map(|name| {
            [
                name.to_owned(),
                format!("{name}.js"),
                format!("{name}/index.js"),
            ]
        });
        files.map(|file| self.folder().join(file)).collect()
    }
}

/// Dotted names. In `from a import b`, `b` may be a module too, so that gives `a.b`.
///
/// A statement also ends at the next `import`, or a line of many would take quadratic time.
fn python_imports(tokens: &[Token<'_>]) -> Vec<String> {
    let mut modules = Vec::new();
    for (index, import) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.text == "import")
    {
        let is_in_statement = |token: &&Token<'_>| {
            token.line == import.line && ![";", ":", "import"].contains(&token.text)
        };
        let mut before = Vec::from_iter(tokens[..index].iter().rev().take_while(is_in_statement));
        let mut package = String::new();
        if before.pop().is_some_and(|first| first.text == "from") {
            package.extend(before.iter().rev().map(|token| token.text));
            if !package.ends_with('.') {
                package.push('.');
            }
        }
        let names = match &tokens[index + 1..] {
            [bracket, rest @ ..] if bracket.text == "(" => Vec::from_iter(
                rest.iter()
                    .take_while(|token| ![")", "import"].contains(&token.text)),
            ),
            rest => Vec::from_iter(rest.iter().take_while(is_in_statement)),
        };
        for name in names.split(|token| token.text == ",") {
            let parts = name
                .iter()
                .map(|token| token.text)
                .take_while(|&text| text != "as");
            modules.push(package.clone() + &String::from_iter(parts));
        }
    }
    modules
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_of_python_import_is_read() {
        let source = "import a, b.c as d; from e import *\n# import no\nfrom . import (f,\n g)
            \nif x: from ..h import i as j\n'import no'";
        let imports = python_imports(&tokens::split(Language::Python, source));
        assert_eq!(imports, ["a", "b.c", "e.*", ".f", ".g", "..h.i"]);
    }
}
