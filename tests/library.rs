//! The library as a dependent crate sees it.

use std::process::Command;
use std::thread;

use knightpath::{Board, Error, PairReader, Piece, Puzzle, Searcher, Square};

const CORNER: Square = Square::new(0, 0);

/// OEIS A018842.
#[test]
fn the_layers_of_an_open_board() {
    let range = Searcher::new()
        .within(&Board::new(201, 201).unwrap(), Square::new(100, 100), 45)
        .unwrap();
    let layers = Vec::from_iter(range.chunk_by(|a, b| a.1 == b.1).map(<[_]>::len));
    assert_eq!(
        layers,
        Vec::from_iter(
            [1, 8, 32, 68, 96]
                .into_iter()
                .chain((5..=45).map(|k| 28 * k - 20))
        )
    );
}

/// OEIS A120399.
#[test]
fn the_routes_from_corner_to_corner() {
    for (side, routes) in [(8, "108"), (38, "2418585240")] {
        let (board, far) = (
            Board::new(side, side).unwrap(),
            Square::new(side - 1, side - 1),
        );
        assert_eq!(
            Searcher::new()
                .count(&board, CORNER, far)
                .unwrap()
                .to_string(),
            routes
        );
    }
}

#[test]
fn a_warm_searcher_allocates_nothing() {
    let mut board = Board::new(700, 500).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut square = || Square::new(rng.u32(..700), rng.u32(..500));
    (0..150_000).for_each(|_| board.set_obstacle(square(), true).unwrap());
    for (piece, starts) in [
        (Piece::knight(), 1),
        (Piece::knight(), 3),
        (Piece::leaper(2, 3).unwrap(), 1),
        (Piece::leaper(7, 40).unwrap(), 2),
        (Piece::xiangqi_horse(), 1),
    ] {
        let mut searcher = Searcher::for_piece(piece);
        searcher
            .distance(&board, &[CORNER; 3][..starts], CORNER)
            .unwrap();
        let mut found = 0;
        let allocations = allocation_counter::measure(|| {
            for _ in 0..100 {
                board.set_obstacle(square(), false).unwrap();
                let from = [square(), square(), square()];
                found += searcher
                    .distance(&board, &from[..starts], square())
                    .unwrap()
                    .iter()
                    .count();
            }
        });
        assert!(
            allocations.count_total == 0 && found > 10,
            "{searcher:?} {allocations:?} {found}"
        );
    }
}

#[test]
fn a_new_piece_moves_without_allocating() {
    let board = Board::new(8, 8).unwrap();
    let mut pieces = Vec::from_iter(Piece::names().map(|name| name.parse::<Piece>().unwrap()));
    pieces.push(Piece::knight().combined_with(&Piece::leaper(0, 3).unwrap()));
    for piece in pieces {
        let mut moves = 0;
        let allocations =
            allocation_counter::measure(|| moves = piece.moves(&board, Square::new(4, 4)).count());
        assert_eq!(
            (allocations.count_total, moves),
            (0, piece.jumps().len()),
            "{piece:?}"
        );
    }
}

#[test]
fn a_piece_is_built_jump_by_jump_without_copying_it_each_time() {
    let leapers =
        Vec::from_iter((0..2000).map(|nth| Piece::leaper(nth / 50, 100 + nth % 50).unwrap()));
    let mut all = Piece::knight();
    let allocations = allocation_counter::measure(|| {
        leapers
            .iter()
            .for_each(|leaper| all = all.combined_with(leaper));
    });
    // A copy for each leaper would be over 500 MB.
    assert!(allocations.bytes_total < 50 << 20, "{allocations:?}");
    assert_eq!(all.jumps().len(), 8 + 4 * 50 + 8 * 1950);
    let backwards = leapers
        .iter()
        .rev()
        .fold(Piece::knight(), |all, one| one.combined_with(&all));
    assert_eq!(
        (0..40).fold(backwards, |all, _| all.combined_with(&all)),
        all
    );
}

#[test]
fn a_count_keeps_big_numbers_for_the_frontier_only() {
    let board = Board::new(2000, 2000).unwrap();
    let mut digits = 0;
    let allocations = allocation_counter::measure(|| {
        digits = Searcher::new()
            .count(&board, CORNER, Square::new(1999, 1999))
            .unwrap()
            .to_string()
            .len();
    });
    assert!(
        digits > 300 && allocations.bytes_max < 20 << 20,
        "{digits} {allocations:?}"
    );
}

#[test]
fn the_first_of_countless_routes_needs_no_count() {
    let (board, far) = (Board::new(900, 900).unwrap(), Square::new(899, 899));
    let routes = Searcher::new().routes(&board, CORNER, far).unwrap();
    let first = Vec::from_iter(routes.iter().take(3));
    assert!(
        first.iter().all(|route| route.jumps() == 600)
            && first[0] != first[1]
            && first[1] != first[2]
    );
    let few = Searcher::new()
        .count(&board, CORNER, Square::new(3, 3))
        .unwrap();
    assert!(routes.count().unwrap() > few && few.to_le_bytes() == [2]);
}

#[test]
fn boards_go_to_and_from_slices_closures_and_text() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (columns, rows) in [(1, 1), (63, 5), (64, 33), (65, 2), (200, 70)] {
        let walls = Vec::from_iter((0..columns * rows).map(|_| rng.bool()));
        let mut board = Board::new(columns, rows).unwrap();
        for (index, &wall) in (0..).zip(&walls) {
            board
                .set_obstacle(Square::new(index % columns, index / columns), wall)
                .unwrap();
        }
        assert_eq!(
            Board::from_obstacles(columns, rows, &walls).as_ref(),
            Ok(&board)
        );
        assert_eq!(
            Board::from_fn(columns, rows, |at| !board.is_open(at)).as_ref(),
            Ok(&board)
        );
        assert!(board.obstacles().eq(walls));
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
    assert!(matches!(
        Board::from_obstacles(2, 2, &[true]),
        Err(Error::WrongLength {
            expected: 4,
            found: 1,
            ..
        })
    ));
    for text in ["3 1\n.*.\n", "3 2\nKK*\nH.H\n"] {
        assert_eq!(Puzzle::from_text(text).unwrap().to_string(), text);
        assert!(text.parse::<Puzzle>().is_err());
    }
}

#[test]
fn squares_convert_and_print_as_expected() {
    let square = Square::from((12, 3));
    assert_eq!(<(u32, u32)>::from(square), (12, 3));
    assert_eq!(
        format!("{square}|{square:6}|{square:>6}|{square:.1}"),
        "12,3|12,3  |  12,3|12,3"
    );
    assert_eq!(
        ["12,3", " (12, 3) "].map(str::parse),
        [Ok(square), Ok(square)]
    );
    assert!(
        ["12", "-1,2", "1,2,3", "(1,2"]
            .iter()
            .all(|text| text.parse::<Square>().is_err())
    );
}

#[cfg(feature = "generate")]
#[test]
fn a_lane_without_width_is_named() {
    let error = knightpath::generate(knightpath::Terrain::Lane(0), 9, 9, 0).unwrap_err();
    assert!(error == Error::NoRoomToJump && error.to_string().contains("width"));
}

#[cfg(feature = "pictures")]
#[test]
fn a_picture_of_a_million_marks_is_small_and_a_caption_stays_text() {
    let board = Board::new(1000, 1000).unwrap();
    let marks = Vec::from_iter((0..1_000_000).map(|index| Square::new(index % 1000, index / 1000)));
    let field = Searcher::new().field(&board, CORNER, None).unwrap();
    let drawing = knightpath::Drawing::new(&board)
        .ends(&marks, &marks)
        .field(&field)
        .highlight(&marks[..9])
        .highlight_caption("<b>&\0");
    let mut svg = Vec::new();
    let allocations = allocation_counter::measure(|| {
        drawing
            .write_svg(&mut svg)
            .and_then(|()| drawing.write_png(std::io::sink()))
            .unwrap();
        drawing.write_animation(std::io::sink()).unwrap();
    });
    assert!(
        svg.len() < 5 << 20 && allocations.bytes_max < 40 << 20,
        "{} {allocations:?}",
        svg.len()
    );
    assert!(
        String::from_utf8(svg)
            .unwrap()
            .contains("&lt;b&gt;&amp;\u{fffd}")
    );
}

#[cfg(feature = "pictures")]
#[test]
fn a_picture_claims_nothing_that_it_was_not_told() {
    let (board, mut svg) = (Board::new(4, 4).unwrap(), Vec::new());
    let drawing = knightpath::Drawing::new(&board)
        .ends(&[CORNER], &[CORNER])
        .highlight(&[CORNER]);
    drawing.write_svg(&mut svg).unwrap();
    assert!(!String::from_utf8(svg).unwrap().contains("route"));
}

/// A space before a line keeps it off the quick way, and changes nothing else.
#[test]
fn clean_pairs_are_read_as_any_others_are() {
    let (board, mut rng) = (Board::new(12, 12).unwrap(), fastrand::Rng::with_seed(3));
    let read = |text: &str| {
        let mut reader = PairReader::new(text.as_bytes(), &board);
        let pairs = Vec::from_iter(
            reader
                .by_ref()
                .map(|pair| pair.map_err(|error| error.to_string())),
        );
        (pairs, reader.take_warnings().len())
    };
    let mut pairs_read = 0;
    for _ in 0..3000 {
        let mut pick = |usual: &'static [&'static str], odd: &'static [&'static str]| {
            let choices = if rng.u8(..25) == 0 { odd } else { usual };
            choices[rng.usize(..choices.len())]
        };
        let mut lines = vec![pick(&["", "", "5\n", "y1,x1,y2,x2\n"], &["version 1\n"]).to_owned()];
        for _ in 0..6 {
            let mut line = String::new();
            for ends in [&[" ", ",", "\t"], &["\n", "\r\n", "\r"]] {
                line += pick(
                    &["1 2", "12,007", "3\t11", "a1", "l12"],
                    &[
                        "0 1",
                        "13 1",
                        "m1",
                        "B2",
                        "4",
                        "1,,2",
                        "1 -2",
                        "1.0 2",
                        "18446744073709551617 1",
                    ],
                );
                line += pick(ends, &["", "  ", ";", " # \n", "\n\n"]);
            }
            lines.push(
                line.clone()
                    + if line.ends_with(['\n', '\r']) {
                        ""
                    } else {
                        "\n"
                    },
            );
        }
        let found = read(&lines.concat());
        assert_eq!(found, read(&lines.join(" ")), "{lines:?}");
        pairs_read += found.0.len();
    }
    assert!(pairs_read > 8000, "{pairs_read}");
}

#[test]
fn threads_share_a_board() {
    let board = Board::new(300, 300).unwrap();
    let distance = |x: u32| Searcher::new().distance(&board, CORNER, Square::new(2 * x, x));
    thread::scope(|scope| {
        for (x, thread) in [10, 70, 149].map(|x| (x, scope.spawn(move || distance(x)))) {
            assert_eq!(thread.join().unwrap(), Ok(Some(x)));
        }
    });
}

#[test]
fn limits_are_errors() {
    assert_eq!(Board::new(0, 5), Err(Error::ZeroSide));
    assert_eq!(Board::new(Board::MAX_SIDE + 1, 1), Err(Error::SideTooLong));
    assert_eq!(Board::new(65_536, 65_537), Err(Error::TooManySquares));
    assert_eq!(Piece::leaper(0, 0), Err(Error::ZeroLeap));
    assert_eq!(Piece::leaper(1, 256), Err(Error::LeapTooLong));
}

#[test]
fn without_default_features_no_command_line_or_picture_crate_is_built() {
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--offline",
            "--no-default-features",
            "--edges=normal",
            "--depth=1",
            "--prefix=none",
        ])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    let names = Vec::from_iter(
        tree.lines()
            .skip(1)
            .filter_map(|line| line.split(' ').next()),
    );
    assert_eq!(
        names,
        [
            "bytemuck",
            "csv-core",
            "encoding_rs_io",
            "fearless_simd",
            "num-bigint",
            "rustc-hash",
            "thiserror"
        ]
    );
}
