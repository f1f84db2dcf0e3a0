use super::{Dice, Solver, check_fast_path, lines_of};
use gridjudge::problems::robot_sweep::{parse, solve};

pub(super) const SOLVER: Solver = Solver {
    naive: crate::naive::robot_sweep::NAIVE,
    answer: |input| Ok(solve(&parse(input)?).to_string()),
};

fn input(cols: usize, cells: &[usize], start: usize, heading: usize) -> String {
    let (rows, r, c) = (cells.len() / cols, start / cols, start % cols);
    format!("{rows} {cols}\n{r} {c} {heading}\n{}", lines_of(cols, cells))
}

#[test]
fn every_map_of_up_to_9_cells() {
    check_every_map(9);
}

#[test]
#[ignore = "slow"]
fn every_map_of_up_to_12_cells() {
    check_every_map(12);
}

fn check_every_map(most: usize) {
    for (rows, cols) in (1..=most).flat_map(|rows| (1..=most / rows).map(move |cols| (rows, cols)))
    {
        for bits in 0..1 << (rows * cols) {
            let cells: Vec<_> = (0..rows * cols).map(|cell| bits >> cell & 1).collect();
            for start in (0..cells.len()).filter(|&cell| cells[cell] == 0) {
                (0..4).for_each(|heading| SOLVER.check(&input(cols, &cells, start, heading)));
            }
        }
    }
}

#[test]
fn random_maps() {
    let dice = &mut Dice(1);
    for _ in 0..2000 {
        let (rows, cols, sea) = (1 + dice.below(50), 1 + dice.below(50), dice.below(35));
        let cell = |_| usize::from(dice.below(100) < sea);
        let mut cells: Vec<_> = (0..rows * cols).map(cell).collect();
        let start = dice.below(cells.len());
        cells[start] = 0;
        SOLVER.check(&input(cols, &cells, start, dice.below(4)));
    }
}

#[test]
fn only_a_first_line_too_long_for_a_header_is_a_whole_input() {
    assert!(parse("1 1 0 0 0 0").is_ok());
    let error = parse("1 1 0 0 0\n0").unwrap_err().to_string();
    assert!(error.contains("the end of the line after `N M`"), "{error}");
}

#[test]
fn sizes_are_called_swapped_only_if_the_first_row_fits_that() {
    let has_hint = |text| parse(text).unwrap_err().to_string().contains("swapped");
    assert!(has_hint("3 2\n0 0 0\n0 0 0\n0 0 0"));
    for text in ["2 2\n0 0 0\n0 0\n0 2", "3 2\n0 0 0\n0 0\n0 2", "3 2\n0 0 0\n0 0 0 0"] {
        assert!(!has_hint(text), "{text}");
    }
}

#[test]
#[ignore = "slow"]
fn the_fast_path_agrees_with_the_plain_one() {
    let text = format!("3 40\n0 0 1\n{}", lines_of(40, &[[0, 1, 1]; 40].concat()));
    check_fast_path(&text, |text| parse(text));
}
