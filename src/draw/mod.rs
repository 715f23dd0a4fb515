//! Text, SVG and PNG. Nothing here searches.

mod drawing;
#[cfg(feature = "pictures")]
mod picture;
mod text;

pub use drawing::Drawing;
#[cfg(feature = "pictures")]
pub use picture::heat_shades;
