//! One sort for the places that are not hot.

/// A stable sort, lowest rank first.
///
/// Each call of `sort_by_key` compiles a whole sort of its own, and together they took seconds of the first build.
/// These calls all share one.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl Fn(&T) -> i64) {
    items.sort_by_cached_key(rank);
}
