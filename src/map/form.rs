//! The forms that a map's header takes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Contest,
    /// One number for both sides.
    Square,
    MovingAi,
}
