//! Pieces for the tests, each with its jumps worked out apart from [`Piece`].

use fastrand::Rng;

use super::oracle::{Leap, Step};
use super::{Grid, KNIGHT, Panel};
use crate::{Piece, Square};

fn leaper(a: i32, b: i32) -> Vec<Leap> {
    let steps = [a, -a]
        .into_iter()
        .flat_map(|a| [(a, b), (a, -b), (b, a), (-b, a)]);
    steps.map(|step| (step, &[][..])).collect()
}

fn with_legs(leaps: Vec<Leap>, legs: fn(Step) -> Vec<Step>) -> Vec<Leap> {
    leaps
        .into_iter()
        .map(|(step, _)| (step, &*legs(step).leak()))
        .collect()
}

/// The knight first, then every other named piece and a mix with a one-way jump.
pub fn all() -> Vec<Panel> {
    let horse = with_legs(leaper(1, 2), |(dx, dy)| vec![(dx / 2, dy / 2)]);
    let elephant = with_legs(leaper(2, 3), |(dx, dy)| {
        vec![(dx / 3, dy / 3), (dx - dx.signum(), dy - dy.signum())]
    });
    let diagonals = with_legs(leaper(1, 1), |(dx, dy)| vec![(dx, 0), (0, dy)]);
    let charger = Piece::xiangqi_horse().combined_with(&Piece::jump((4, -1), &[]).unwrap());
    vec![
        Panel::knight(),
        Panel::new(&Piece::king(), &[leaper(0, 1), leaper(1, 1)].concat()),
        Panel::new(&Piece::camel(), &leaper(1, 3)),
        Panel::new(&Piece::zebra(), &leaper(2, 3)),
        Panel::new(&Piece::shogi_knight(), &[((1, -2), &[]), ((-1, -2), &[])]),
        Panel::new(&Piece::xiangqi_horse(), &horse),
        Panel::new(&Piece::janggi_elephant(), &elephant),
        Panel::new(&charger, &[horse, vec![((4, -1), &[])]].concat()),
        Panel::new(&Piece::walker(), &leaper(0, 1)),
        Panel::new(&Piece::walker_8(), &[leaper(0, 1), diagonals].concat()),
    ]
}

/// Leapers, one-way jumps and legs in any mix, or a piece of [`all`].
pub fn random(rng: &mut Rng, longest: i32) -> Panel {
    match rng.u8(..10) {
        0 | 1 => return Panel::new(&Piece::leaper(2, 1).unwrap(), &KNIGHT),
        2 | 3 => return rng.choice(all()).unwrap(),
        _ => {}
    }
    let (mut pieces, mut jumps) = (Vec::new(), Vec::new());
    for _ in 0..rng.u8(..3) {
        let (a, b) = (rng.i32(0..=longest), rng.i32(1..=longest));
        pieces.push(Piece::leaper(a as u32, b as u32).unwrap());
        jumps.extend(leaper(a, b));
    }
    let (singles, most_legs) = (rng.usize(..8) * usize::from(rng.bool()), rng.usize(..3));
    while pieces.len() < singles.max(1) {
        let legs = rng.usize(..=most_legs);
        let mut step = || (rng.i32(-longest..=longest), rng.i32(-longest..=longest));
        let leap: Leap = (step(), Vec::from_iter((0..legs).map(|_| step())).leak());
        if let Ok(piece) = Piece::jump(leap.0, leap.1) {
            pieces.push(piece);
            jumps.push(leap);
        }
    }
    Panel::new(
        &pieces
            .into_iter()
            .reduce(|all, one| all.combined_with(&one))
            .unwrap(),
        &jumps,
    )
}

/// A piece with many legs. Its lines are straight or bent, may skip landings, and may go one way
/// only.
pub fn rider(rng: &mut Rng, longest: usize) -> Panel {
    let (mut jumps, is_plain): (Vec<Leap>, _) = (Vec::new(), rng.bool());
    for _ in 0..rng.u8(3..9) {
        let mut step = || (rng.i32(-2..=2), rng.i32(-1..=1));
        let (first, (dx, dy)) = (step(), step());
        let first = if is_plain { (dx, dy) } else { first };
        let line =
            (0..rng.usize(13..=longest) as i32).map(|n| (first.0 + n * dx, first.1 + n * dy));
        let line = &*Vec::from_iter(line).leak();
        let lands = (0..line.len()).filter(|_| is_plain || rng.u8(..8) > 0);
        jumps.extend(lands.map(|last| (line[last], &line[..last])));
    }
    // A piece leaves out legs on the ends of a jump, and the oracle does not.
    jumps
        .retain(|&(step, legs)| step != (0, 0) && !legs.contains(&(0, 0)) && !legs.contains(&step));
    jumps.push(((0, 1), &[]));
    with_jumps(&jumps)
}

/// The piece that has just these jumps.
fn with_jumps(jumps: &[Leap]) -> Panel {
    let pieces = jumps
        .iter()
        .map(|&(step, legs)| Piece::jump(step, legs).unwrap());
    Panel::new(
        &pieces.reduce(|all, one| all.combined_with(&one)).unwrap(),
        jumps,
    )
}

/// A piece that slides by each step, up to its range.
pub fn sliding(slides: &[(Step, usize)]) -> Panel {
    let mut jumps: Vec<Leap> = Vec::new();
    for &((dx, dy), range) in slides {
        let line = &*Vec::from_iter((1..=range as i32).map(|n| (n * dx, n * dy))).leak();
        jumps.extend((0..range).map(|last| (line[last], &line[..last])));
    }
    with_jumps(&jumps)
}

/// Some of a queen's slides and a knight's, of any ranges.
pub fn slider(rng: &mut Rng) -> Panel {
    let mut steps = [leaper(0, 1), leaper(1, 1), leaper(1, 2)].concat();
    steps.sort();
    steps.dedup();
    let count = rng.usize(3..=8);
    let steps = rng.choose_multiple(steps, count);
    sliding(&Vec::from_iter(
        steps.into_iter().map(|(step, _)| (step, rng.usize(3..40))),
    ))
}

/// Tries each map on the knight and on one other piece, a different one each time.
pub struct Rotation(Vec<Panel>);

impl Rotation {
    pub fn new() -> Self {
        Self(all())
    }

    #[track_caller]
    pub fn check(&mut self, grid: &Grid, from: Square, goals: impl IntoIterator<Item = Square>) {
        let goals = Vec::from_iter(goals);
        self.0[..2]
            .iter_mut()
            .for_each(|panel| panel.check(grid, from, goals.iter().copied()));
        self.0[1..].rotate_left(1);
    }
}
