//! What an edit is proposed from.

use super::code::Code;
use crate::judge::run::Run;
use crate::problem::Problem;

pub const INPUT: &str = "scanf scanf_s cin input readline readlines read nextInt next nextLine \
                         nextToken readLine parseInt stdin readFileSync";
pub const OUTPUT: &str = "printf puts putchar cout print println write log";

pub struct Clues<'a> {
    pub code: &'a Code<'a>,
    pub problem: &'a Problem,
    pub failure: &'a Run,
}
