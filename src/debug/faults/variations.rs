//! The words for what each model does.

use super::moves;
use crate::inputs::models::Variation;
use crate::problem::{PieceRule, Problem};

/// In the order of a variation's margins.
const EDGES: [&str; 4] = ["left column", "top row", "right column", "bottom row"];

/// Completes "a program that".
pub fn describe_variation(variation: Variation, problem: &Problem) -> String {
    let fixed = match variation {
        Variation::Moves(moves) => return moves::describe(moves, problem),
        Variation::Bounds { margins, .. } => {
            let phrases = EDGES
                .iter()
                .zip(margins)
                .filter_map(|(edge, margin)| match margin {
                    0 => None,
                    ..0 => Some(format!("never lands on the {edge}")),
                    _ => Some(format!("steps past the {edge}")),
                });
            return Vec::from_iter(phrases).join(" and ");
        }
        Variation::Reshaped => "reads the cells into rows of the wrong length",
        Variation::Cropped => {
            "checks columns against the number of rows, and rows against the columns"
        }
        Variation::SwappedSides => "reads the two sides in the wrong order",
        Variation::SwappedStart => "takes the start's row for its column",
        Variation::IgnoresObstacles => "lands on obstacles",
        Variation::AlwaysKnight if problem.piece == PieceRule::LeapInInput => {
            "moves a knight, whatever leap is given"
        }
        Variation::AlwaysKnight => "moves a chess knight, and not this piece",
        Variation::Torus { down: false, .. } => "joins the left and right edges",
        Variation::Torus { across: false, .. } => "joins the top and bottom edges",
        Variation::Torus { .. } => "joins opposite edges",
        Variation::FlatIndex => "runs off the end of one row into the next",
        Variation::BlockedLeg { .. } => "cannot jump past an obstacle, like the xiangqi horse",
        Variation::Offset(1..) => "prints one too many",
        Variation::Offset(_) => "prints one too few",
        Variation::DepthFirst => "searches depth first",
        Variation::Greedy => "heads for the goal greedily",
    };
    fixed.to_owned()
}
