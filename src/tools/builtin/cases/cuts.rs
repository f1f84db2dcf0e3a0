//! Ways to cut a list or a number down, from the boldest to the finest.

use std::iter::successors;
use std::ops::Range;

fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start), |size| Some(size / 2)).take_while(|&size| size > 0)
}

/// All of `0..len`, then its halves, its quarters, and so on down to single items.
pub fn spans(len: usize) -> impl Iterator<Item = Range<usize>> {
    let of_size = move |size| (0..len).step_by(size).map(move |at| at..len.min(at + size));
    halvings(len).flat_map(of_size)
}

/// `least`, then numbers ever closer to `value`.
pub fn lower(value: usize, least: usize) -> impl Iterator<Item = usize> {
    halvings(value - least).map(move |cut| value - cut)
}
