//! A judge lets a program write temporary files in `/tmp`. A confined one gets them in its own
//! folder.

use crate::judge::executor::OUR_FOLDER;
use crate::judge::source::{SourceFile, Sources, tokens};

const SHARED_FOLDERS: [&str; 3] = ["/tmp", "/var/tmp", "/dev/shm"];

pub fn keep_in_own_folder(sources: &mut Sources) {
    let language = sources.language;
    let mut calls_the_library = false;
    for file in sources
        .files
        .iter_mut()
        .filter(|file| file.text().contains("tmp") || file.text().contains("shm"))
    {
        let text = file.text();
        let tokens = tokens::split(language, &text);
        calls_the_library |= tokens
            .iter()
            .any(|token| ["tmpfile", "tmpnam"].contains(&token.text));
        let edits = tokens.iter().filter_map(|token| {
            let folder = shared_folder_of(token.string()?)?;
            let start = token.start + token.text.find(folder)?;
            Some((start..start + folder.len(), ".".to_owned()))
        });
        file.edit(edits.collect());
    }
    if calls_the_library && language.is_c_or_cpp() && cfg!(target_os = "linux") {
        let name = format!("{OUR_FOLDER}/tmpfile.{}", language.extensions()[0]);
        let bytes = include_bytes!("tmpfile.c").into();
        sources.files.push(SourceFile {
            name,
            bytes,
            is_included: false,
        });
    }
}

/// A path that goes deeper is to a file of the author's own, which a judge lacks.
fn shared_folder_of(path: &str) -> Option<&'static str> {
    let folder = path.rsplit_once('/')?.0;
    SHARED_FOLDERS
        .into_iter()
        .find(|shared| [path, folder].contains(shared))
}
