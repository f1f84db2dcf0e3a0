//! Random choices for a generator of inputs, which `gridjudge stress` can replay and shrink.

mod graphs;
mod lists;
mod pieces;
pub(crate) mod replay;
pub(crate) mod roller;
pub(crate) mod shapes;
mod whole_numbers;

use roller::Roller;
use shapes::Bounds;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Mutex;
use whole_numbers::integers;

/// The random choices of a generator: a program that prints one input of a problem.
///
/// When `gridjudge stress` finds an input on which a program fails, it lowers and deletes the rolls
/// that made it, and runs the generator on them again. So a generator that takes all its choices
/// from the dice gets small counter-examples, each of them an input that it could have printed.
///
/// For one input, each call of the dice in your source keeps one shape: even, always low, always
/// high, rising, falling, a mix of the ends, a few values, each magnitude alike, or near zero, an end
/// or the last roll. "Near" may be a distance of any magnitude, and some shapes have rare exceptions.
/// So sorted lists, equal numbers, short intervals and open mazes come up unasked, and these are no
/// dice for a simulation that needs fair ones. A loop that rolls until it gets a new number still ends.
///
/// ```
/// use gridjudge::{Dice, Grid};
///
/// let mut dice = Dice::for_generator();
/// let (rows, cols) = (dice.size(1..=1000), dice.size(1..=1000));
/// let maze = Grid::from_fn(rows, cols, |_| dice.pick(&['.', '.', '#']));
/// println!("{rows} {cols}\n{}", maze.joined(""));
/// # assert!((1..=1_000_000).contains(&maze.cells().len()));
/// ```
///
/// Trees, graphs and permutations have extremes of their own, such as a path and a star:
///
/// ```
/// let mut dice = gridjudge::Dice::for_generator();
/// let nodes = dice.size(2..=200_000);
/// println!("{nodes}");
/// for (from, to) in dice.tree_on(1..=nodes) {
///     println!("{from} {to} {}", dice.roll(1..=1_000_000_000));
/// }
/// ```
///
/// For several tests in one input, where "the sum of N is at most 200,000":
///
/// ```
/// let mut dice = gridjudge::Dice::for_generator();
/// let total = dice.size(1..=200_000);
/// let tests = dice.size(1..=total.min(10_000));
/// println!("{tests}");
/// for len in dice.parts_of(total, tests) {
///     let numbers: Vec<_> = (0..len).map(|_| dice.roll(1..=1000).to_string()).collect();
///     println!("{len}\n{}", numbers.join(" "));
/// }
/// ```
pub struct Dice {
    /// The source of rolls that all of a program's dice share. The first roll sets it up.
    pub(crate) roller: &'static Mutex<Option<Roller>>,
}

impl Dice {
    /// Dice that are seeded by the program's first argument, or else afresh.
    ///
    /// So `cargo run --bin maze-generator 7` always prints the same small input, and with `max` in
    /// place of the 7 every size is its highest. A second argument sets the sizes for any seed:
    /// `50` keeps each within 50 of its low end, `middle-50` puts the first half way through its orders
    /// of magnitude and the others anywhere, and `max-but-2` puts the second `size` call low.
    ///
    /// All the dice of one program share their state, so a second call does not repeat the first.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut dice = Dice::for_generator();
    /// assert_eq!(dice.roll(7..=7), 7);
    /// ```
    pub fn for_generator() -> Self {
        static SHARED: Mutex<Option<Roller>> = Mutex::new(None);
        Dice { roller: &SHARED }
    }

    /// A whole number of this range, of any integer type, in O(1). It shrinks toward the number
    /// nearest to zero.
    ///
    /// An empty range panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let mut dice = Dice::for_generator();
    /// let height: i64 = dice.roll(-1_000_000_000_000..=1_000_000_000_000);
    /// assert!(height.abs() <= 1_000_000_000_000);
    /// ```
    #[track_caller]
    pub fn roll<T: integers::Integer>(&mut self, range: RangeInclusive<T>) -> T {
        self.roll_in(range, false)
    }

    /// A number that decides how long a solver runs, such as a length, a count or a side, in O(1).
    ///
    /// Give it the statement's own range. `gridjudge stress` keeps it near the low end at first, then
    /// tries each order of magnitude, and at last the high end. It shrinks toward the low end. An empty range panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let len: usize = Dice::for_generator().size(1..=200_000);
    /// assert!((1..=200_000).contains(&len));
    /// ```
    #[track_caller]
    pub fn size<T: integers::Integer>(&mut self, range: RangeInclusive<T>) -> T {
        self.roll_in(range, true)
    }

    /// A clone of one of the items, in O(1). It shrinks toward the first.
    ///
    /// An item that is listed twice comes up more often. An empty list panics, and names your line.
    ///
    /// ```
    /// # use gridjudge::Dice;
    /// let key = Dice::for_generator().pick(&["up", "down"]);
    /// assert!(key == "up" || key == "down");
    /// ```
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        if items.is_empty() {
            panic!("cannot pick from an empty list");
        }
        items[self.roll(0..=items.len() - 1)].clone()
    }

    #[track_caller]
    fn roll_in<T: integers::Integer>(&mut self, range: RangeInclusive<T>, is_size: bool) -> T {
        let bounds = bounds_of(range, is_size);
        let mut roller = self.roller.lock().unwrap();
        let roller = roller.get_or_insert_with(Roller::of_this_program);
        T::of_bits(roller.next_bits(std::panic::Location::caller(), is_size, bounds))
    }
}

#[track_caller]
fn bounds_of<T: integers::Integer>(range: RangeInclusive<T>, is_size: bool) -> Bounds {
    if range.is_empty() {
        panic!("cannot roll in the empty range {:?}", range);
    }
    let (low, high, zero) = (*range.start(), *range.end(), T::of_bits(0));
    let origin = match (is_size || low > zero, high < zero) {
        (true, _) => low,
        (_, true) => high,
        _ => zero,
    };
    let offset_of = |number: T| number.bits().wrapping_sub(low.bits());
    Bounds { low: low.bits(), span: offset_of(high), origin: offset_of(origin) }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice")
    }
}
