//! The Chivalrous Cow, by breadth-first search. Submit this file as it is.
//!
//! A queue hands out squares in order of their distance from the cow, so the first
//! visit to the hay is by the fewest jumps.

use std::collections::VecDeque;
use std::io::{self, Read};

const JUMPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

/// Turns each visited square into an obstacle, so that it joins the queue only once.
fn fewest_jumps(mut map: Vec<Vec<u8>>) -> Option<u32> {
    let mut queue = VecDeque::new();
    for (y, row) in map.iter().enumerate() {
        if let Some(x) = row.iter().position(|&square| square == b'K') {
            queue.push_back((x as i32, y as i32, 0));
        }
    }
    while let Some((x, y, jumps)) = queue.pop_front() {
        for &(dx, dy) in &JUMPS {
            let (x, y) = (x + dx, y + dy);
            // A negative number becomes a huge index, so `get_mut` guards all four edges.
            match map
                .get_mut(y as usize)
                .and_then(|row| row.get_mut(x as usize))
            {
                Some(b'H') => return Some(jumps + 1),
                Some(square) if *square == b'.' => {
                    *square = b'*';
                    queue.push_back((x, y, jumps + 1));
                }
                _ => {}
            }
        }
    }
    None
}

fn main() {
    let mut input = String::new();
    io::stdin()
        .read_to_string(&mut input)
        .expect("the input is text");
    let mut words = input.split_whitespace();
    // Columns come first, then rows.
    while let (Some(_columns), Some(rows)) = (words.next(), words.next()) {
        let rows = rows.parse().expect("the number of rows");
        let map = words
            .by_ref()
            .take(rows)
            .map(|row| row.as_bytes().to_vec())
            .collect();
        match fewest_jumps(map) {
            Some(jumps) => println!("{}", jumps),
            None => println!("-1"),
        }
    }
}
