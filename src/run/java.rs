//! Java wants a file named after its public class, and must be told which class to start.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::{self, Builder, Launch};
use super::error::Error;

const OPTIONS: [&str; 5] =
    ["-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp"];

pub fn build(builder: &Builder<'_>) -> Result<Launch, Error> {
    let java = build::find(builder.language, &["java"])?;
    let text = fs::read(builder.source)
        .map_err(|error| Error::File { path: builder.source.into(), error })?;
    let name = public_class(&String::from_utf8_lossy(&text)).unwrap_or("Main").to_owned();
    let (copy, classes) = (builder.folder.join(name + ".java"), builder.folder.join("classes"));
    fs::write(&copy, text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text))?;
    builder.run(builder.command(&[&copy, "-d".as_ref(), &classes]))?;
    let main = main_class(&classes, "")
        .ok_or_else(|| builder.failure("no class has a `main` method".to_owned()))?;
    let options = OPTIONS.map(OsString::from);
    let command = [&[java.into()], &options[..], &[classes.into(), main.into()]].concat();
    Ok(Launch { command, environment: &[] })
}

/// The least indented one, since a public class may also lie inside another.
fn public_class(text: &str) -> Option<&str> {
    let declared = text.lines().filter_map(|line| {
        let (before, rest) = line.split_once("class ")?;
        let modifiers = Vec::from_iter(before.rsplit(';').next()?.split_whitespace());
        let name = rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        matches!(modifiers[..], ["public"] | ["public", "final"])
            .then_some((line.len() - line.trim_start().len(), name))
    });
    declared.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

fn main_class(folder: &Path, package: &str) -> Option<String> {
    let mut paths = Vec::from_iter(folder.read_dir().ok()?.flatten().map(|entry| entry.path()));
    paths.sort();
    paths.iter().find_map(|path| {
        let name = format!("{package}{}", path.file_stem()?.to_str()?);
        let has =
            |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        match fs::read(path) {
            Ok(bytes) => (has(&bytes, b"\0\x04main") && has(&bytes, b"([Ljava/lang/String;)V"))
                .then_some(name),
            Err(_) => main_class(path, &(name + ".")),
        }
    })
}
