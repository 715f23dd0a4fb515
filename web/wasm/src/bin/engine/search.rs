//! The searches of one piece on one map.

use knightpath::{Board, Piece, Routes, Searcher, Square};
use knightpath_web::{Layout, piece, position, positions, square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const JUMP: &str = "export type Jump = [step: [number, number], legs: [number, number][]];";

/// A piece in its serde form, which is the only one that shows its legs.
#[derive(Tsify, Serialize)]
pub struct StoredPiece(#[tsify(type = "{ jumps: Jump[] }")] Piece);

#[wasm_bindgen]
pub struct Search {
    board: Board,
    start: Square,
    goal: Square,
    searcher: Searcher,
    routes: Option<Routes>,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(layout: Ts<Layout>, piece_name: &str) -> Result<Self, JsError> {
        let (board, [start, goal]) = layout.to_rust()?.to_board()?;
        let searcher = Searcher::for_piece(piece(piece_name)?);
        Ok(Self {
            board,
            start,
            goal,
            searcher,
            routes: None,
        })
    }

    /// Empty if there is none.
    pub fn route(&mut self) -> Result<Vec<u32>, JsError> {
        let route = self.searcher.route(&self.board, self.start, self.goal)?;
        Ok(positions(&self.board, route.into_iter().flatten()))
    }

    /// The jumps from the start to each square, or -1.
    pub fn distances(&mut self) -> Result<Vec<i32>, JsError> {
        let field = self.searcher.field(&self.board, self.start, None)?;
        let mut distances = Vec::with_capacity((field.columns() * field.rows()) as usize);
        for y in 0..field.rows() {
            distances.extend(field.row(y).map(|jumps| jumps.map_or(-1, u32::cast_signed)));
        }
        Ok(distances)
    }

    pub fn piece(&self) -> Result<Ts<StoredPiece>, JsError> {
        Ok(StoredPiece(self.searcher.piece().clone()).into_ts()?)
    }

    /// What each of the piece's jumps adds to a square's position.
    pub fn strides(&self) -> Vec<i32> {
        let columns = self.board.columns().cast_signed();
        self.searcher
            .piece()
            .jumps()
            .map(|(dx, dy)| dy * columns + dx)
            .collect()
    }

    /// For each square, a bit for each of the `strides` that is a legal jump from it.
    /// No named piece or leaper has more than eight.
    #[wasm_bindgen(js_name = legalStrides)]
    pub fn legal_strides(&self) -> Vec<u8> {
        let (board, piece, strides) = (&self.board, self.searcher.piece(), self.strides());
        let legal = |from: u32| {
            let bit = |to: Square| {
                let stride = position(board, to).wrapping_sub(from).cast_signed();
                strides
                    .iter()
                    .position(|&known| known == stride)
                    .map_or(0, |index| 1 << index)
            };
            piece.moves(board, square(board, from)).map(bit).sum::<u8>()
        };
        (0..board.columns() * board.rows()).map(legal).collect()
    }

    /// The number of shortest routes, in decimal.
    pub fn count(&mut self) -> Result<String, JsError> {
        Ok(self.routes()?.count()?.to_string())
    }

    #[wasm_bindgen(js_name = routeSquares)]
    pub fn route_squares(&mut self) -> Result<Vec<u32>, JsError> {
        let squares = self.routes()?.squares()?;
        Ok(positions(&self.board, squares))
    }

    /// The two squares of each jump of any shortest route.
    #[wasm_bindgen(js_name = routeJumps)]
    pub fn route_jumps(&mut self) -> Result<Vec<u32>, JsError> {
        let routes = self.routes()?;
        let ends = routes.each_jump().flat_map(|(_, jump)| jump);
        Ok(ends.map(|end| position(&self.board, end)).collect())
    }

    /// Counts from 0, and is empty past the last.
    #[wasm_bindgen(js_name = nthRoute)]
    pub fn nth_route(&mut self, nth: usize) -> Result<Vec<u32>, JsError> {
        let route = self.routes()?.iter().nth(nth);
        Ok(positions(&self.board, route.into_iter().flatten()))
    }

    fn routes(&mut self) -> Result<Routes, JsError> {
        let routes = match self.routes.take() {
            Some(routes) => routes,
            None => self.searcher.routes(&self.board, self.start, self.goal)?,
        };
        Ok(self.routes.insert(routes).clone())
    }
}
