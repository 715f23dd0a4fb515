//! The serde forms.

use knightpath::{Board, Piece, Puzzle, Route, Searcher, Square};
use serde_json::{Value, from_str, from_value, json, to_value};

/// The file is a promise to users: never update it.
#[test]
fn version_1_is_read_for_good() {
    let text = include_str!("inputs/stored.json");
    let (corner, hidden) = (Square::new(0, 0), Square::new(2, 0));
    let pawn = Piece::jump((0, -2), &[(0, -1)]).unwrap();
    let values = (
        Square::new(3, 1),
        "*.........*\n.**........".parse::<Board>().unwrap(),
        pawn.combined_with(&Piece::jump((1, 0), &[]).unwrap()),
        Puzzle::new("..*\n...".parse().unwrap(), [corner, hidden], corner).unwrap(),
        Searcher::new()
            .route(&Board::new(5, 2).unwrap(), corner, Square::new(4, 0))
            .unwrap()
            .unwrap(),
    );
    assert_eq!(
        from_str::<(Square, Board, Piece, Puzzle, Route)>(text).unwrap(),
        values
    );
    assert_eq!(to_value(values).unwrap(), from_str::<Value>(text).unwrap());
}

#[test]
fn boards_and_pieces_come_back_equal() {
    let mut rng = fastrand::Rng::with_seed(1);
    for columns in [1, 7, 8, 9, 31, 32, 33, 64, 65, 200] {
        let board = Board::from_fn(columns, rng.u32(1..70), |_| rng.bool()).unwrap();
        assert_eq!(from_value::<Board>(json!(board)).unwrap(), board);
    }
    for piece in Piece::names().map(|name| name.parse::<Piece>().unwrap()) {
        assert_eq!(from_value::<Piece>(json!(piece)).unwrap(), piece);
    }
}

#[test]
fn what_no_release_wrote_is_refused() {
    fn refused<T: serde::de::DeserializeOwned + std::fmt::Debug>(value: Value, complaint: &str) {
        let error = from_value::<T>(value).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    let board = |version: u32, columns: u32, obstacles: &str| json!({"version": version, "columns": columns, "rows": 2, "obstacles": obstacles});
    refused::<Board>(board(2, 3, "BAA="), "version 2");
    refused::<Board>(board(1, 0, ""), "at least one column");
    refused::<Board>(board(1, 1 << 20, "BAA="), "do not fit");
    refused::<Board>(board(1, 2, "BAA="), "do not fit");
    refused::<Piece>(json!({"version": 1, "jumps": []}), "at least one jump");
    refused::<Piece>(
        json!({"version": 1, "jumps": [[[i32::MIN, 0], []]]}),
        "limit",
    );
    refused::<Puzzle>(
        json!({"version": 1, "board": board(1, 3, "BAA="), "starts": [[3, 0]], "goals": []}),
        "off the",
    );
    refused::<Route>(json!({"version": 1, "squares": []}), "at least one square");
    refused::<Route>(
        json!({"version": 1, "squares": [[0, 0], [1, 2], [0, 0]]}),
        "twice",
    );
}
