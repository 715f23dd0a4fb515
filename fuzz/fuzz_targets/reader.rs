//! Any bytes give maps or an error, and each map survives being written and read again.
#![no_main]

use knightpath::{Marks, Reader};

fn reader(bytes: &[u8], marks: Marks) -> Reader<&[u8]> {
    Reader::new(bytes).starts(marks).goals(marks)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for map in reader(bytes, Marks::One).chain(reader(bytes, Marks::Any)) {
        match map {
            Ok(puzzle) => {
                let text = puzzle.to_string();
                let mut again = reader(text.as_bytes(), Marks::Any);
                assert_eq!(again.only_map().unwrap(), puzzle);
                assert_eq!(again.take_warnings(), []);
            }
            Err(error) => {
                assert!(error.excerpt().is_char_boundary(error.excerpt_offset()));
                assert!(
                    !error.to_string().chars().chain(error.excerpt().chars()).any(char::is_control)
                );
            }
        }
    }
});
