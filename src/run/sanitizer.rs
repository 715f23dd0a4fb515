//! What the address and undefined-behaviour sanitizers are asked, and what they answer.

use std::path::Path;

use crate::contest::run::BadAccess;

/// Only a memory or index error stops the program. Other findings, such as a signed overflow, do not.
pub const FLAGS: &[&str] = &[
    "-g",
    "-O1",
    "-fno-omit-frame-pointer",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=bounds,null,object-size",
    // Also checks an index into a vector or a string against its size.
    "-D_GLIBCXX_ASSERTIONS",
];

pub const ENVIRONMENT: &[(&str, &str)] = &[(
    "ASAN_OPTIONS",
    "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1",
)];

const ADDRESS_ERRORS: [&str; 5] =
    ["buffer-overflow", "buffer-underflow", "use-after", "SEGV", "double-free"];
const INDEX_ERRORS: [&str; 3] = ["out of bounds", "null pointer", "insufficient space"];

/// The memory or index error that stderr reports, if any, with its line in `source` if that is given.
pub fn bad_access(stderr: &str, source: Option<&Path>) -> Option<BadAccess> {
    let (index, what) = stderr.lines().enumerate().find_map(|(index, line)| {
        let after = |label: &str| line.split_once(label).map(|(_, rest)| rest);
        let undefined = after("runtime error: ")
            .filter(|rest| INDEX_ERRORS.iter().any(|error| rest.contains(error)));
        let address = after("AddressSanitizer: ").and_then(|rest| rest.split(' ').next());
        let address =
            address.filter(|kind| ADDRESS_ERRORS.iter().any(|error| kind.contains(error)));
        let assertion =
            after("Assertion '").filter(|rest| rest.contains("__") || rest.contains("empty()"));
        let what =
            undefined.map(|rest| rest.split(" of address").next().unwrap_or(rest)).or(address);
        Some((
            index,
            what.or(assertion.map(|_| "an index or an access beyond a container's size"))?,
        ))
    })?;
    let name = source.and_then(Path::file_name).map(|name| format!("{}:", name.display()));
    let line = name.and_then(|name| {
        let places = stderr.lines().skip(index).filter_map(|line| line.split_once(&name));
        places
            .filter_map(|(_, rest)| {
                rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
            })
            .next()
    });
    // An address differs from run to run, and tells a student nothing.
    let what = Vec::from_iter(what.split(' ').filter(|word| !word.starts_with("0x"))).join(" ");
    Some(BadAccess { what, line })
}
