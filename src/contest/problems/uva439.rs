//! "Knight Moves", UVa 439.

use crate::contest::problem::words::chess_name;
use crate::contest::problem::{Cases, Problem};

pub static UVA439: Problem = Problem {
    names: &["uva439", "poj2243", "hdu1372"],
    cases: Cases::UntilTheEnd { generated: 512 },
    print: |case, jumps, out| {
        let [from, to] = case.ends.map(chess_name);
        out.extend(
            format!("To get from {from} to {to} takes {} knight moves.\n", jumps[0]).bytes(),
        );
    },
    ..Problem::PLAIN
};
