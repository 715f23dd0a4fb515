//! The module that saves pictures, which are the command's own.

use knightpath::{Drawing, Searcher};
use knightpath_web::{Layout, piece, square};
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn main() {}

/// `route` is the one that the page shows. An SVG of the view `watch` is an animation.
#[wasm_bindgen]
pub fn picture(
    layout: Ts<Layout>,
    piece_name: &str,
    route: &[u32],
    #[wasm_bindgen(unchecked_param_type = r#""route" | "all" | "distances" | "watch""#)] view: &str,
    #[wasm_bindgen(unchecked_param_type = r#""svg" | "png""#)] format: &str,
) -> Result<Vec<u8>, JsError> {
    let (board, [start, goal]) = layout.to_rust()?.to_board()?;
    let mut searcher = Searcher::for_piece(piece(piece_name)?);
    let route = Vec::from_iter(route.iter().map(|&position| square(&board, position)));
    let ends = Drawing::new(&board).ends(start.as_ref(), goal.as_ref());
    let (routes, squares, field);
    let drawing = match view {
        "all" => {
            routes = searcher.routes(&board, start, goal)?;
            squares = routes.squares()?;
            ends.route_through(&route).all_routes(&routes, &squares)
        }
        "distances" => {
            field = searcher.field(&board, start, None)?;
            ends.field(&field)
        }
        "watch" => {
            field = searcher.field(&board, start, (route.len() as u32).checked_sub(1))?;
            ends.route_through(&route).field(&field)
        }
        _ => ends.route_through(&route),
    };
    let mut bytes = Vec::new();
    match (format, view) {
        ("png", _) => drawing.write_png(&mut bytes),
        (_, "watch") => drawing.write_animation(&mut bytes),
        _ => drawing.write_svg(&mut bytes),
    }?;
    Ok(bytes)
}
