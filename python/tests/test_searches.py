"""Every search, against networkx."""

import itertools
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import numpy as np
import pytest

from knightpath import Board, Piece, endless_distance, generate

KNIGHT = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
PIECES = [
    (None, {jump: [] for jump in KNIGHT}),
    ("shogi-knight", {(-2, -1): [], (-2, 1): []}),
    ("xiangqi-horse", {(r, c): [(int(r / 2), int(c / 2))] for r, c in KNIGHT}),
    (
        Piece.jump((0, 3), [(0, 1)]) | Piece.jump((1, -1)) | Piece.jump((-1, 0)),
        {(0, 3): [(0, 1)], (1, -1): [], (-1, 0): []},
    ),
]


def graph_of(walls, jumps):
    graph = nx.DiGraph()
    graph.add_nodes_from(map(tuple, np.argwhere(~walls).tolist()))
    for (row, column), ((down, right), legs) in itertools.product(list(graph), jumps.items()):
        if all((row + r, column + c) in graph for r, c in [(down, right), *legs]):
            graph.add_edge((row, column), (row + down, column + right))
    return graph


def as_field(walls, lengths):
    return [[lengths.get((r, c), -1) for c in range(walls.shape[1])] for r in range(walls.shape[0])]


def as_squares(table):
    return list(map(tuple, table.tolist()))


@pytest.mark.parametrize(("piece", "jumps"), PIECES)
@pytest.mark.parametrize("seed", range(12))
def test_searches_agree_with_networkx(piece, jumps, seed):
    rng = np.random.default_rng(seed)
    walls = rng.random((rng.integers(5, 12), rng.integers(5, 40))) < 0.2
    board, graph = Board(walls), graph_of(walls, jumps)
    start = as_squares(rng.permutation(list(graph)))[0]
    lengths = nx.shortest_path_length(graph, start)

    field = board.field(start, piece=piece)
    assert field.dtype == np.int32 and field.tolist() == as_field(walls, lengths)
    assert board.field_to(start, piece=piece).tolist() == as_field(
        walls, nx.shortest_path_length(graph, target=start)
    )
    assert (board.field(start, within=2, piece=piece) == np.where(field > 2, -1, field)).all()
    assert {
        (r, c): n for r, c, n in board.within(start, 2, piece=piece).tolist()
    } == nx.single_source_shortest_path_length(graph, start, 2)
    assert set(board.moves(start, piece=piece)) == set(graph[start])
    pairs = [(*start, *goal) for goal in np.ndindex(walls.shape)]
    assert (board.distances(pairs, piece=piece) == field.ravel()).all()

    for goal in as_squares(rng.permutation(list(graph))[:5]):
        assert board.distance(start, goal, piece=piece) == lengths.get(goal)
        routes = sorted(nx.all_shortest_paths(graph, start, goal)) if goal in lengths else []
        assert sorted(map(as_squares, board.routes(start, goal, piece=piece))) == routes
        assert board.count(start, goal, piece=piece) == len(routes)
        assert as_squares(board.route_squares(start, goal, piece=piece)) == sorted(
            set().union(*routes)
        )
        route = board.route(start, goal, piece=piece)
        assert as_squares(route) in routes if routes else route is None
        towards = board.route_towards(start, goal, piece=piece)
        best = min(((r - goal[0]) ** 2 + (c - goal[1]) ** 2, n) for (r, c), n in lengths.items())
        assert (((towards[-1] - goal) ** 2).sum(), len(towards) - 1) == best


def test_ends_may_be_lists_arrays_or_occupied():
    board = Board.empty(8, 8)
    assert board.distance([(7, 7), (0, 0)], np.array([[5, 5], [1, 2]], dtype=np.uint8)) == 1
    assert board.distance(np.array([0, 0]), [np.int16(1), 2]) == 1
    assert board.distance({(0, 0)}, []) is None
    board[0, 0] = board[1, 2] = True
    assert board.distance([(0, 0), (2, 0)], (1, 2)) is None
    assert board.distance((0, 0), (1, 2), open_ends=True) == 1
    assert board.distances(np.empty((0, 4))).shape == (0,)


@pytest.mark.parametrize(
    ("method", "other"),
    [
        *((name, (1, 2)) for name in ("distance", "route", "route_towards", "route_squares")),
        *((name, (1, 2)) for name in ("count", "routes")),
        *((name, 2) for name in ("field", "field_to", "within")),
    ],
)
def test_a_question_that_starts_in_a_wall_is_refused(method, other):
    walkable = np.ones((4, 4), dtype=bool)
    walkable[3] = False
    question = getattr(Board(walkable), method)
    for starts in (0, 0), [(0, 0), (1, 1)]:
        with pytest.raises(ValueError, match="from_walkable.*open_ends"):
            question(starts, other)
        assert question(starts, other, open_ends=True) is not None
        assert getattr(Board.from_walkable(walkable), method)(starts, other) is not None


def test_large_answers():
    board = Board.empty(150, 150)
    assert board.count((0, 0), (149, 149)) == 9499612480545083458701364937712
    assert len(next(board.routes((0, 0), (149, 149)))) == 101
    assert endless_distance((-(10**18), 0), (10**18, 0)) == 10**18


def test_threads_share_a_board_that_is_being_edited():
    board = Board.empty(300, 300)

    def work(n):
        board[299, n] = True
        return board.distance((0, 0), (n, 2 * n))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(140))) == list(range(140))
    assert np.asarray(board).sum() == 140


@pytest.mark.parametrize("piece", ["knight", "xiangqi-horse"])
def test_a_shuffled_table_has_each_pairs_own_distance(piece):
    board, rng = generate(60, 40).board, np.random.default_rng(0)
    starts, goals = rng.integers(40, size=(2, 30, 2)).tolist()
    pairs = rng.permutation([start + goal for start in starts for goal in goals]).tolist()
    for open_ends in False, True:
        options = {"piece": piece, "open_ends": open_ends}
        each = [
            board.distance(pair[:2], pair[2:], **options)
            if open_ends or not board[pair[:2]]
            else -1
            for pair in pairs
        ]
        expected = [-1 if jumps is None else jumps for jumps in each]
        assert board.distances(pairs, **options).tolist() == expected
        for threads in 1, 3, 10**30:
            nested = np.reshape(pairs, (-1, 2, 2))
            assert board.distances(nested, threads=threads, **options).tolist() == expected


def test_ctrl_c_stops_a_long_distances():
    script = """if True:
        import knightpath, numpy, signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        lane = knightpath.generate(2000, 2000, "lane")
        squares = numpy.argwhere(~numpy.asarray(lane.board))
        pairs = numpy.hstack([squares[:1_000_000], squares[-1_000_000:]])
        signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))
        signal.alarm(1)
        lane.board.distances(pairs)"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert ended.returncode == -signal.SIGINT and b"KeyboardInterrupt" in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_idle_searchers_are_bounded_by_bytes():
    script = """if True:
        import knightpath, numpy, resource
        used = lambda: int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize()
        before, board = used(), knightpath.Board.empty(4000, 4000)
        for piece in "knight", "king", "zebra", "camel":
            board.field((0, 0), piece=piece), board.field_to((0, 0), piece=piece)
        # The last searcher and its two fields are 160 MB.
        assert used() - before < 220e6
        del board
        assert used() - before < 70e6"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_a_fork_during_searches_leaves_the_child_able_to_search():
    script = """if True:
        import knightpath, os, signal, threading
        board, done = knightpath.Board.empty(17, 17), threading.Event()
        leapers = [knightpath.Piece.leaper(1, n) for n in range(1, 70)]
        def search():
            while not done.is_set():
                for piece in leapers:
                    board.distance((0, 0), (0, 0), piece=piece)
        threading.Thread(target=search).start()
        try:
            for _ in range(200):
                if os.fork() == 0:
                    signal.alarm(30)
                    os._exit(board.distance((0, 0), (1, 2)) - 1)
                assert os.wait()[1] == 0
        finally:
            done.set()"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a timer")
def test_a_signal_stops_a_long_count():
    def stop(*_):
        raise KeyboardInterrupt

    board, before = Board.empty(30_000, 30_000), signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, 0.3)
    with pytest.raises(KeyboardInterrupt):
        board.count((0, 0), (29_999, 29_999))
    signal.signal(signal.SIGALRM, before)
    assert board.count((0, 0), (3, 3)) == 2


@pytest.mark.parametrize(("piece", "jumps"), PIECES)
@pytest.mark.parametrize("share", [0, 0.0005, 0.01, 0.7])
def test_a_mask_is_each_of_its_true_squares(piece, jumps, share):
    rng = np.random.default_rng(1)
    walls = rng.random((60, 90)) < 0.35
    board, graph = Board(walls), graph_of(walls, jumps)
    mask = (rng.random((90, 60)) < share).T
    squares = [square for square in as_squares(np.argwhere(mask)) if square in graph]
    for end in as_squares(rng.permutation(list(graph))[:8]):
        for ends, lengths in [
            ((end, mask), nx.shortest_path_length(graph, end)),
            ((mask & ~walls, end), nx.shortest_path_length(graph, target=end)),
        ]:
            nearest = min((lengths[it] for it in squares if it in lengths), default=None)
            assert board.distance(*ends, piece=piece) == nearest
            listed = [it if it is end else np.argwhere(it) for it in ends]
            assert board.count(*ends, piece=piece) == board.count(*listed, piece=piece)
    assert (board.field(mask & ~walls, piece=piece) == board.field(squares, piece=piece)).all()


def test_a_mask_of_another_shape_or_with_masked_cells_is_refused():
    board = Board.empty(3, 4)
    with pytest.raises(ValueError, match=r"shape \(3, 4\), not \(4, 3\)"):
        board.distance((0, 0), np.ones((4, 3), bool))
    with pytest.raises(ValueError, match="masked"):
        board.distance((0, 0), np.ma.masked_all((3, 4), bool))
