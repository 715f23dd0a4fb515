"""Arrays, text, pickles, pictures and errors."""

import copy
import doctest
import importlib.metadata
import itertools
import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import knightpath
from knightpath import Board, Piece, Puzzle, generate, parse, read

ROOT = Path(__file__).parents[2]
WALLS = np.random.default_rng(0).random((9, 70)) < 0.4
BOARD = Board.empty(4, 6)


@pytest.mark.parametrize(
    "blocked",
    [
        WALLS.tolist(),
        np.asfortranarray(WALLS),
        np.repeat(WALLS, 2, axis=1)[:, ::2],
        WALLS[::-1].copy()[::-1],
        (WALLS * np.uint8(7)).view(bool),
        *((WALLS * 256).astype(dtype) for dtype in (">i2", "u8", "f2", complex, object)),
        Board(WALLS),
    ],
)
def test_any_array_is_a_board(blocked):
    board = Board(blocked)
    assert board.shape == WALLS.shape and (np.asarray(board) == WALLS).all()
    assert np.asarray(board).dtype == bool and board[0, 1] == WALLS[0, 1]
    assert Board.from_walkable(blocked) == Board(~WALLS)


@pytest.mark.parametrize("make", [Board, Board.from_walkable])
@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([[0, None]], "None"),
        (np.array([[0, np.nan]]), "NaN"),
        (np.ma.array([[0, 1]], mask=[[1, 0]]), "masked"),
    ],
)
def test_a_cell_with_no_value_is_refused(make, cells, words):
    with pytest.raises(ValueError, match=words):
        make(cells)
    assert make(np.ma.array(WALLS)) == make(WALLS)


@pytest.mark.parametrize("wall", [0, -1, -0.5, np.inf, -np.inf])
@pytest.mark.parametrize("dtype", [None, object])
def test_every_way_to_mark_a_wall_among_costs_is_one(wall, dtype):
    board = Board.from_walkable(np.array([[1, wall, 2], [1, wall, 1], [1, 9, 1]], dtype))
    assert board.distance((0, 0), (0, 2), piece="walker") == 6


def test_solid_rock_is_a_board_with_a_warning():
    with pytest.warns(UserWarning, match="from_walkable"):
        assert np.asarray(Board([[1, 5]])).all()
    assert np.asarray(Board.from_walkable([[0, 0]])).all()


@pytest.mark.parametrize("hits", range(4))
def test_the_result_of_where_is_refused_and_plain_forms_are_not(hits):
    marks = np.zeros((4, 6))
    marks[range(hits), range(2, 2 + hits)] = 1
    with pytest.raises(ValueError, match="argwhere"):
        BOARD.field(np.where(marks))
    for squares in np.argwhere(marks), list(np.argwhere(marks)), tuple(np.argwhere(marks).tolist()):
        assert ((BOARD.field(squares) == 0) == marks).all()


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (IndexError, lambda: BOARD.distance((4, 0), (0, 0))),
        (IndexError, lambda: BOARD.route((0, 0), [(0, 1), (0, -1)])),
        (IndexError, lambda: BOARD.field((0, 2**70))),
        (IndexError, lambda: BOARD[-1, 0]),
        (IndexError, lambda: BOARD.distances([[0, 0, 0, 6]])),
        (IndexError, lambda: BOARD.distances(np.array([[0, 0, 0, 2**63]], dtype="u8"))),
        (ValueError, lambda: BOARD.distances([[0, 0, 0]])),
        (ValueError, lambda: BOARD.distances([[0, 0, 0, 0.5]])),
        (ValueError, lambda: BOARD.distances(np.zeros((1, 4, 1)))),
        (ValueError, lambda: BOARD.distances(np.ma.masked_equal([[0, 0, 1, 2]], 2))),
        (ValueError, lambda: BOARD.distances([[0, 0, 1, 2]], threads=0)),
        (ValueError, lambda: BOARD.distance((0, 0, 0), (0, 0))),
        (ValueError, lambda: BOARD.distance((0, 0), (0, 0), piece="rook")),
        (ValueError, lambda: BOARD.distance((0, 0), (0, 0), piece=3)),
        (ValueError, lambda: BOARD.field((0, 0), within=-1)),
        (ValueError, lambda: BOARD.draw().save("picture.gif")),
        (ValueError, lambda: Board([1, 0])),
        (ValueError, lambda: Board([[1, 0], [1]])),
        (ValueError, lambda: Board([[".", "*"]])),
        (ValueError, lambda: Board(np.array([[".", "*"]], dtype=object))),
        (ValueError, lambda: Board([[]])),
        (ValueError, lambda: Board.empty(-1, 2)),
        (ValueError, lambda: Board.empty(2**70, 2)),
        (ValueError, lambda: Piece.leaper(0, 0)),
        (ValueError, lambda: Piece.jump((0, 2**40))),
        (ValueError, lambda: parse("K.?\n..H")),
        (ValueError, lambda: parse("K.H", cells="open")),
        (ValueError, lambda: generate(9, 9, "cave")),
        (ValueError, lambda: generate(30, 30, "maze", obstacles=60)),
        (ValueError, lambda: generate(30, 30, width=5)),
        (TypeError, lambda: BOARD.distance((0.5, 0), (0, 0))),
        (TypeError, lambda: Piece.jump((0, 1), legs=range(10**12))),
        (MemoryError, lambda: BOARD.field(itertools.repeat((0, 0)))),
        (FileNotFoundError, lambda: read("no-such-map.txt")),
    ],
)
def test_bad_arguments(error, call):
    with pytest.raises(error):
        call()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_memory_that_cannot_be_had():
    script = """if True:
        import itertools, knightpath, numpy, pickle, pytest, resource
        board = knightpath.Board.empty(40_000, 40_000)
        puzzle, drawing = knightpath.Puzzle(board, (0, 0), (1, 2)), board.draw()
        stored = pickle.dumps(knightpath.Board.empty(18_000, 18_000))
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 10**8,) * 2)
        pytest.raises(MemoryError, knightpath.Board.empty, 65_536, 65_536)
        pytest.raises(MemoryError, board.distance, (0, 0), (9, 9))
        pytest.raises(MemoryError, board.field, (0, 0))
        for value in board, puzzle:
            pytest.raises(MemoryError, str, value)
            pytest.raises(MemoryError, pickle.dumps, value)
        pytest.raises(MemoryError, str, drawing)
        pytest.raises(MemoryError, pickle.loads, stored)
        pytest.raises(MemoryError, board.__setitem__, (0, 0), True)
        pytest.raises(MemoryError, board.distance, itertools.repeat((0, 0)), (9, 9))
        assert not board[0, 0]"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_text_and_its_warnings():
    puzzle = read(ROOT / "examples/sample.txt")
    assert (puzzle.board.shape, puzzle.starts, puzzle.goals) == ((11, 10), [(8, 1)], [(5, 9)])
    assert parse(str(puzzle)) == puzzle
    with pytest.warns(UserWarning, match="title"):
        assert parse("Sample\n3 2\nK..\n..H").goals == [(1, 2)]
    with pytest.raises(ValueError, match='cells="open=0,blocked=1"'):
        parse("0 0 1\n0 1 0")


def test_a_warning_and_an_error_name_their_file(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("Sample\n3 2\nK..\n..H")
    with pytest.warns(UserWarning, match=r"level\.txt: line 1: skipped a title"):
        read(path)
    path.write_text("3 2\nK..\n.?H")
    with pytest.raises(ValueError, match=r"level\.txt: line 3"):
        read(path)


def test_values_pickle_and_compare():
    piece = Piece("xiangqi-horse") | Piece.jump((3, 0))
    for value in Board(WALLS), Puzzle(BOARD, (0, 0), [(0, 0), (1, 1)]), piece:
        assert pickle.loads(pickle.dumps(value)) == value == copy.deepcopy(value) != BOARD
    assert {Piece(), Piece.leaper(2, 1)} == {Piece("knight")}


def test_a_released_pickle_loads_for_good():
    stored = (
        b"c__builtin__\ngetattr\n(cknightpath\nBoard\nV_restore\ntR"
        b'(V{"version":1,"columns":3,"rows":2,"obstacles":"BAA="}\ntR.'
    )
    assert pickle.loads(stored) == Board([[0, 0, 1], [0, 0, 0]])


def test_pictures(tmp_path):
    drawing = BOARD.draw((0, 0), (3, 5), animate=True, highlight=[(1, 1)], caption="<mine>")
    assert "&lt;mine&gt;" in drawing._repr_svg_() and "<animate" in drawing._repr_svg_()
    assert BOARD._repr_svg_().startswith("<svg") and ">A" in str(drawing)
    for name, start in ("a.svg", b"<svg"), ("a.PNG", b"\x89PNG"):
        drawing.save(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)


def test_a_drawing_shows_the_given_route_and_says_only_what_is_true():
    ends = (0, 0), (3, 3)
    assert len({str(BOARD.draw(*ends, route=route)) for route in BOARD.routes(*ends)}) == 2
    assert "route: 1 jump" in BOARD.draw(route=[(0, 0), (0, 5)])._repr_svg_()
    assert "no route" in BOARD.draw(*ends, piece="shogi-knight")._repr_svg_()
    assert "no route" not in BOARD.draw(ends[0])._repr_svg_()
    for squares, is_routes in (BOARD.route_squares(*ends), True), (BOARD.route(*ends), False):
        assert ("on a shortest" in BOARD.draw(*ends, highlight=squares)._repr_svg_()) == is_routes


def test_the_manual_is_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page in "docs/python.md", "README.md":
        text = (ROOT / page).read_text().replace("```", "\n")
        example = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
        assert example.examples and not doctest.DocTestRunner().run(example).failed
    assert not doctest.testmod(knightpath).failed


def test_the_version_is_the_packages():
    assert knightpath.__version__ == importlib.metadata.version("knightpath")


def test_numpy_integers_run_and_pass_the_type_checker(tmp_path):
    script = """if True:
        import knightpath, numpy
        n = numpy.int64(3)
        board = knightpath.Board.empty(n, n)
        board.field((n - 1, 0), within=n), board.field_to((0, 0), n), board.within((0, 0), n)
        knightpath.Piece.leaper(n, n), knightpath.Piece.jump((n, n), numpy.array([[1, 1]]))
        knightpath.generate(n * n, n * n, obstacles=n, seed=n)
        knightpath.generate(n * n, n * n, "lane", width=n)"""
    for runner in [], ["-m", "mypy", "--cache-dir", str(tmp_path)]:
        subprocess.run([sys.executable, *runner, "-c", script], check=True, cwd=tmp_path)


def test_an_error_in_reading_has_a_code_and_a_message(tmp_path):
    with pytest.raises(OSError) as raised:
        knightpath.read(tmp_path)
    assert len(raised.value.args) == 2 and raised.value.args[0] == raised.value.errno


def test_the_description_has_no_link_that_would_break_on_a_package_index():
    description = importlib.metadata.metadata("knightpath")["Description"]
    assert "from_walkable" in description
    assert not re.findall(r"\]\((?!https:|#)[^)]*\)", description)


@pytest.mark.parametrize("copied", [Board, Board.copy, copy.copy, copy.deepcopy])
def test_a_copy_and_its_board_are_edited_apart(copied):
    board = Board(WALLS)
    other = copied(board)
    other[0, 0], board[1, 1] = not WALLS[0, 0], not WALLS[1, 1]
    assert np.argwhere(np.asarray(other) != WALLS).tolist() == [[0, 0]]
    assert np.argwhere(np.asarray(board) != WALLS).tolist() == [[1, 1]]


@pytest.mark.parametrize(
    "key",
    [np.s_[2:5, 30:40], np.s_[::-2, -3:], np.s_[-1, :], np.s_[:, 7], np.s_[1:3], np.s_[4:4, :99]],
)
def test_slices_are_set_as_in_numpy(key):
    board, walls = Board(WALLS), WALLS.copy()
    for value in True, 0, np.random.default_rng(1).random(walls[key].shape) < 0.5:
        board[key], walls[key] = value, value
        assert (np.asarray(board) == walls).all()


def test_a_bad_slice_or_value_changes_nothing():
    board = Board(WALLS)
    for key, value, error in [
        (np.s_[9, :], True, IndexError),
        (np.s_[:, :, :], True, IndexError),
        (np.s_[:2, :2], [1, 0, 1], ValueError),
        (np.s_[0, :2], [1, np.nan], ValueError),
    ]:
        with pytest.raises(error):
            board[key] = value
    assert board == Board(WALLS)


def test_a_board_of_many_tiles_becomes_its_array():
    walls = np.random.default_rng(2).random((97, 129)) < 0.5
    assert (np.asarray(Board(walls)) == walls).all()
