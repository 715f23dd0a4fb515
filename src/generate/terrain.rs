//! The obstacles of each kind of map. Walls are two thick, because a knight jumps over one.

use super::dice::{ALWAYS, Dice};
use crate::board::{Board, Square};
use crate::board::{Error, memory};

const WALL: u32 = 2;
const CORRIDOR: u32 = 3;

pub(super) fn scattered(
    columns: u32,
    rows: u32,
    percent: f64,
    dice: &mut Dice,
) -> Result<Board, Error> {
    if !(0.0..=100.0).contains(&percent) {
        return Err(Error::NotAPercentage);
    }
    let chance = (percent / 100.0 * f64::from(ALWAYS)).round() as u32;
    Board::from_rows(columns, rows, |_, row| row.fill_with(|| dice.bits(chance)))
}

/// How many passages of a width fit along a side. The last one takes the squares left over.
fn passages(side: u32, width: u32) -> u32 {
    ((side + WALL) / width.saturating_add(WALL)).max(1)
}

pub(super) fn lane_ends_left(rows: u32, width: u32) -> bool {
    passages(rows, width).is_multiple_of(2)
}

pub(super) fn lane(columns: u32, rows: u32, width: u32) -> Result<Board, Error> {
    let (period, gap) = (width.saturating_add(WALL), width.min(columns));
    Board::from_rows(columns, rows, |y, row| {
        let lane = y / period;
        let is_wall = y % period >= width && lane + 1 < passages(rows, width);
        row.fill(if is_wall { u64::MAX } else { 0 });
        let first = if lane.is_multiple_of(2) {
            columns - gap
        } else {
            0
        };
        (first..first + gap).for_each(|x| row[x as usize / 64] &= !(1 << (x % 64)));
    })
}

/// A depth-first walk over a grid of rooms, which opens each room and the wall it came through.
pub(super) fn maze(columns: u32, rows: u32, dice: &mut Dice) -> Result<Board, Error> {
    const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    const PERIOD: u32 = CORRIDOR + WALL;
    let rooms = (passages(columns, CORRIDOR), passages(rows, CORRIDOR));
    let open_rooms = |board: &mut Board, a: Square, b: Square| {
        let span = |a: u32, b: u32, rooms: u32, side: u32| {
            a.min(b) * PERIOD..if a.max(b) + 1 == rooms {
                side
            } else {
                a.max(b) * PERIOD + CORRIDOR
            }
        };
        span(a.y, b.y, rooms.1, rows).try_for_each(|y| {
            span(a.x, b.x, rooms.0, columns)
                .try_for_each(|x| board.set_obstacle(Square::new(x, y), false))
        })
    };
    let mut board = Board::from_rows(columns, rows, |_, row| row.fill(u64::MAX))?;
    let mut room = Square::new(0, 0);
    open_rooms(&mut board, room, room)?;
    let (mut trail, mut choices) = (Vec::<u8>::new(), Vec::new());
    loop {
        choices.clear();
        for step in 0..4u8 {
            let to = room.offset(STEPS[step as usize]);
            if to.x < rooms.0
                && to.y < rooms.1
                && !board.is_open(Square::new(to.x * PERIOD, to.y * PERIOD))
            {
                choices.push(step);
            }
        }
        if choices.is_empty() {
            let Some(step) = trail.pop() else {
                return Ok(board);
            };
            room = room.offset(STEPS[step as usize ^ 1]);
        } else {
            let step = choices[dice.below(choices.len() as u32) as usize];
            let to = room.offset(STEPS[step as usize]);
            open_rooms(&mut board, room, to)?;
            memory::push(&mut trail, step)?;
            room = to;
        }
    }
}
