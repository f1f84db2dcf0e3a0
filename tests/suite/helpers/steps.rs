//! Moves, and the places that they reach.

use super::{for_each_sample, panic_message};
use gridjudge::{Direction, Grid, Pos, moves};
use std::f64::consts::TAU;

#[test]
fn each_set_has_all_the_moves_of_its_lengths_clockwise_from_north() {
    for (set, squared_lengths) in
        [(moves::SIDES, [1, 1]), (moves::KING, [1, 2]), (moves::KNIGHT, [5, 5])]
    {
        let mut expected: Vec<(isize, isize)> = (0..25).map(|n| (n / 5 - 2, n % 5 - 2)).collect();
        expected.retain(|(down, right)| squared_lengths.contains(&(down * down + right * right)));
        let bearing = |(down, right)| f64::atan2(right as f64, -(down as f64)).rem_euclid(TAU);
        expected.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
        assert_eq!(set, expected);
    }
}

#[test]
fn steps_stay_on_the_grid_and_keep_the_moves_order() {
    for_each_sample(|sample, dice| {
        let moves = dice.moves();
        for pos in sample.places() {
            let expected = moves.iter().filter_map(|&by| sample.moved(pos, by));
            assert!(sample.grid.steps_from(pos, &moves).eq(expected), "{pos:?} {moves:?}");

            let beside = Direction::ALL.map(|heading| sample.moved(pos, heading.offset()));
            assert_eq!(Direction::ALL.map(|heading| sample.grid.step(pos, heading)), beside);
            assert!(sample.grid.neighbours(pos).eq(beside.into_iter().flatten()));
        }
    });
}

#[test]
fn a_line_runs_to_the_edge() {
    for_each_sample(|sample, dice| {
        for by in dice.moves() {
            for start in sample.places() {
                let (mut expected, mut pos) = (Vec::new(), start);
                while let Some(next) = sample.moved(pos, by).filter(|&next| next != start) {
                    expected.push(next);
                    pos = next;
                }
                assert!(sample.grid.line_from(start, by).eq(expected), "{start:?} {by:?}");
            }
        }
    });
}

#[test]
fn the_grid_may_change_during_steps_and_lines_even_if_its_cells_borrow() {
    let (mark, down) = ("x".to_string(), vec![(1, 0)]);
    let (mut grid, corner) = (Grid::filled(2, 3, "."), Pos::new(0, 0));
    for pos in grid.steps_from(corner, &down).chain(grid.line_from(corner, (0, 1))) {
        grid[pos] = &mark;
    }
    assert_eq!(grid.joined(""), ".xx\nx..");
}

#[test]
fn a_move_of_any_length_leaves_the_grid_or_wraps_round() {
    for_each_sample(|sample, dice| {
        for by in dice.moves() {
            for pos in sample.places() {
                assert_eq!(sample.grid.step_by(pos, by), sample.moved(pos, by));
                let to = sample.grid.step_wrapping(pos, by);
                let is_whole_laps_away = |from: usize, by: isize, to: usize, side: usize| {
                    to < side && (from as i128 + by as i128 - to as i128) % side as i128 == 0
                };
                assert!(is_whole_laps_away(pos.row, by.0, to.row, sample.rows), "{pos:?} {by:?}");
                assert!(is_whole_laps_away(pos.col, by.1, to.col, sample.cols), "{pos:?} {by:?}");
            }
        }
    });
    let on_nothing = || Grid::filled(0, 3, 0).step_wrapping(Pos::new(0, 0), (1, 1));
    assert!(panic_message(on_nothing).contains("off the grid"));
}

#[test]
fn headings_have_the_problems_letters_and_sort_clockwise() {
    for letters in ["^>v<", "NESW", "북동남서"] {
        for (letter, heading) in letters.chars().zip(Direction::ALL) {
            assert_eq!(Direction::of_letter_in(letter, letters), Some(heading));
            assert_eq!(heading.letter_in(letters), letter);
        }
        assert_eq!(Direction::of_letter_in('n', letters), None);
    }
    for letters in ["", "NES", "NESWX", "북E"] {
        assert!(panic_message(|| Direction::North.letter_in(letters)).contains("four letters"));
        assert!(panic_message(|| Direction::of_letter_in('N', letters)).contains("four letters"));
    }
    assert!(Direction::ALL.is_sorted_by(|a, b| a < b));
}

#[test]
fn the_heading_of_a_step_is_the_one_that_leads_there() {
    for_each_sample(|sample, dice| {
        let places = sample.places();
        let Some(&from) = places.get(dice.below(places.len() + 1)) else { return };
        for to in places {
            let leads_there =
                |heading: &Direction| sample.moved(from, heading.offset()) == Some(to);
            assert_eq!(Direction::of_step(from, to), Direction::ALL.into_iter().find(leads_there));
        }
    });
    assert_eq!(Direction::of_step(Pos::new(0, 0), Pos::new(usize::MAX, 0)), None);
}
