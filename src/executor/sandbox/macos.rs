//! The system's `sandbox-exec` applies a profile, and then becomes the command.
//!
//! The profile starts from allowing everything. A list of all that Apple's tools need would not
//! outlast an update.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::readable::readable_paths;
use crate::executor::group::Group;

/// Where the user's files are.
const PRIVATE: [&str; 5] = [
    "/Users",
    "/Volumes",
    "/private/tmp",
    "/private/var/folders",
    "/private/var/root",
];

/// Of the rules that match, the last one holds.
const RULES: &str = r#"(version 1)
(allow default)
(deny network* appleevent-send lsopen job-creation signal file-write*)
(allow signal (target same-sandbox))
(allow file-write-data (literal "/dev/null") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
; A sanitizer talks to its symbolizer through a new terminal. The extension keeps this to terminals that it made.
(allow file-write* (literal "/dev/ptmx"))
(allow file-write* (require-all (regex #"^/dev/ttys[0-9]+") (extension "com.apple.sandbox.pty")))
"#;
/// Apple's `cc` and `python3` look up the real ones in a cache of this name.
const LAST_RULES: &str = r#"(allow file-read-data file-write* (subpath (param "FOLDER")))
(allow file-read-data file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
"#;

/// It cannot be done inside another sandbox, or if a later system refuses the profile.
pub fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        let trial = Sandbox::new(&[], &[]).and_then(|sandbox| {
            sandbox
                .wrap(
                    Command::new("/usr/bin/true"),
                    Path::new("/private/var/empty"),
                )
                .output()
        });
        trial.is_ok_and(|output| output.status.success())
    });
    *CAN_CONFINE
}

pub struct Sandbox {
    /// For `sandbox-exec`. Paths are parameters, so that none needs quoting.
    options: Vec<OsString>,
}

impl Sandbox {
    pub fn new(readable: &[PathBuf], private: &[PathBuf]) -> io::Result<Self> {
        // Under `launchd` the current folder is the root, which must stay readable.
        let hidden = private
            .iter()
            .filter(|folder| folder.parent().is_some())
            .cloned();
        let hidden = hidden
            .chain(PRIVATE.map(PathBuf::from))
            .map(|path| ("deny", path));
        let shown = readable_paths(readable, private)
            .into_iter()
            .map(|path| ("allow", path));
        let mut profile = RULES.to_owned();
        let mut options = Vec::new();
        for (index, (action, path)) in hidden.chain(shown).enumerate() {
            profile += &format!("({action} file-read-data (subpath (param \"PATH{index}\")))\n");
            options.extend(parameter(&format!("PATH{index}"), &path));
        }
        options.extend(["-p".into(), (profile + LAST_RULES).into()]);
        Ok(Self { options })
    }

    pub fn wrap(&self, inner: Command, folder: &Path) -> Command {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command
            .args(parameter("FOLDER", folder))
            .args(&self.options);
        command.arg(inner.get_program()).args(inner.get_args());
        command
    }

    pub fn spawn(&self, command: Command, _: &Path, _: &[&File], _: bool) -> io::Result<Group> {
        Group::spawn(command)
    }
}

fn parameter(name: &str, path: &Path) -> [OsString; 2] {
    let mut definition = OsString::from(format!("{name}="));
    definition.push(path);
    ["-D".into(), definition]
}
