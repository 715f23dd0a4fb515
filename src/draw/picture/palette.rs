//! Marks use Okabe and Ito's colours and heat uses viridis. Both hold up under colour blindness.

use std::array;

pub(super) type Colour = [u8; 3];

pub(super) const PAPER: Colour = [0xff, 0xff, 0xff];
pub(super) const INK: Colour = [0x22, 0x22, 0x22];
pub(super) const OPEN: Colour = [0xf4, 0xf2, 0xea];
pub(super) const GRID: Colour = [0xcf, 0xcc, 0xc2];

pub(super) const HIGHLIGHT: Colour = [0x56, 0xb4, 0xe9];
pub(super) const ROUTE: Colour = [0xd5, 0x5e, 0x00];
pub(super) const START: Colour = [0x00, 0x72, 0xb2];
pub(super) const GOAL: Colour = [0xcc, 0x79, 0xa7];

/// Few shades keep an SVG small.
pub(super) const HEAT_SHADES: u32 = 32;
const OBSTACLE_SHADES: f32 = 4.0;

/// Which of the shades a distance gets.
pub(super) fn shade(jumps: u32, farthest: u32) -> u32 {
    (u64::from(jumps) * u64::from(HEAT_SHADES - 1) / u64::from(farthest.max(1))) as u32
}

/// Bright at the start and darker with distance.
pub(super) fn heat(shade: u32) -> Colour {
    colorous::VIRIDIS
        .eval_continuous(1.0 - 0.9 * f64::from(shade) / f64::from(HEAT_SHADES - 1))
        .into_array()
}

/// Every shade, nearest first. For the page, and no part of the API.
#[doc(hidden)]
pub fn heat_shades() -> impl Iterator<Item = [u8; 3]> {
    (0..HEAT_SHADES).map(heat)
}

/// Pale enough for a thin route to stand out, and paler still where the heat should.
pub(super) fn obstacle(beside_heat: bool) -> Colour {
    if beside_heat { [0xb8; 3] } else { [0x9c; 3] }
}

/// Blends a colour by the share of its area that obstacles take.
pub(super) fn shaded(colour: Colour, obstacle: Colour, share: f32) -> Colour {
    let share = (share * OBSTACLE_SHADES).round() / OBSTACLE_SHADES;
    array::from_fn(|i| {
        (f32::from(colour[i]) * (1.0 - share) + f32::from(obstacle[i]) * share) as u8
    })
}

/// Ink or paper, whichever reads better on this colour.
pub(super) fn text_on([red, green, blue]: Colour) -> Colour {
    if 2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) > 1300 {
        INK
    } else {
        PAPER
    }
}
