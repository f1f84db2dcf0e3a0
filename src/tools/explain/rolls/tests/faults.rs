//! Generators of many shapes, each with a fault for its inputs to expose. An input is its numbers.

use crate::{Dice, Grid, Pos, Search};

pub struct Fault {
    pub name: &'static str,
    pub generator: fn(&mut Dice) -> Vec<i64>,
    /// What the generator promises of each input.
    pub is_valid: fn(&[i64]) -> bool,
    pub fails_on: fn(&[i64]) -> bool,
    /// In all the numbers of a shrunk input.
    pub most_digits: usize,
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "one wall",
        generator: |dice| {
            let mut maze = map(dice, 20, |dice| dice.pick(&[0, 0, 1]));
            let last = maze.len() - 1;
            (maze[2], maze[last]) = (0, 0);
            maze
        },
        is_valid: |maze| is_a_map(maze) && maze[2] == 0 && maze[maze.len() - 1] == 0,
        fails_on: |maze| steps_through_one_wall(maze, true) != steps_through_one_wall(maze, false),
        most_digits: 14,
    },
    Fault {
        name: "tolls",
        generator: |dice| map(dice, 12, |dice| dice.roll(0..=9)),
        is_valid: is_a_map,
        fails_on: |map| toll(map, crate::moves::SIDES) != toll(map, &[(1, 0), (0, 1)]),
        most_digits: 12,
    },
    Fault {
        name: "walk",
        generator: |dice| {
            [vec![dice.roll(2..=20)], list(dice, 200, |dice| dice.pick(&[1, -1]))].concat()
        },
        is_valid: |walk| is_a_list(&walk[1..]),
        fails_on: |walk| {
            let clamped = |at: i64| at.clamp(-walk[0], walk[0]);
            walk[2..].iter().fold(0, |at, step| clamped(at + step))
                != clamped(walk[2..].iter().sum())
        },
        most_digits: 6,
    },
    Fault {
        name: "square",
        generator: |dice| {
            let side = dice.roll(1..=15);
            [vec![side], (0..side * side).map(|_| dice.roll(1..=1_000_000)).collect()].concat()
        },
        is_valid: |square| square.len() as i64 == 1 + square[0] * square[0],
        // A peak inside the border.
        fails_on: |square| {
            let heights = Grid::from_cells(square[0] as usize, square[1..].to_vec()).unwrap();
            let lower =
                |pos| heights.neighbours(pos).filter(|&next| heights[next] < heights[pos]).count();
            heights.positions().any(|pos| lower(pos) == 4)
        },
        most_digits: 10,
    },
    Fault {
        name: "permutation",
        generator: |dice| {
            let mut order: Vec<i64> = (1..=dice.roll(1..=30)).collect();
            dice.shuffle(&mut order);
            order
        },
        is_valid: |order| (1..=order.len() as i64).all(|number| order.contains(&number)),
        // A cycle of three.
        fails_on: |order| {
            let next = |number: i64| order[number as usize - 1];
            order.iter().any(|&number| next(number) != number && next(next(next(number))) == number)
        },
        most_digits: 4,
    },
    Fault {
        name: "tie",
        generator: |dice| list(dice, 50, |dice| dice.roll(1..=1_000_000_000_000)),
        is_valid: is_a_list,
        fails_on: |list| {
            let (items, most) = (&list[1..], list[1..].iter().max());
            items.iter().filter(|&item| Some(item) == most).count() == 2 && items.len() > 2
        },
        most_digits: 4,
    },
    Fault {
        name: "overflow",
        generator: |dice| list(dice, 50, |dice| dice.roll(0..=1_000_000_000)),
        is_valid: is_a_list,
        fails_on: |list| list[1..].iter().sum::<i64>() > i32::MAX.into(),
        most_digits: 31,
    },
    Fault {
        name: "two places",
        generator: |dice| {
            let maze = map(dice, 10, |dice| dice.pick(&[0, 1]));
            let mut place = || [dice.roll(0..=maze[0]), dice.roll(0..=maze[1])];
            let start = place();
            let goal = std::iter::repeat_with(place).find(|&goal| goal != start).unwrap();
            [maze, start.into(), goal.into()].concat()
        },
        is_valid: |input| {
            let (maze, places) = input.split_at(input.len() - 4);
            is_a_map(maze) && places[..2] != places[2..]
        },
        fails_on: |input| {
            let (maze, places) = input.split_at(input.len() - 4);
            places[0] > places[2] && maze[2..].contains(&1)
        },
        most_digits: 7,
    },
    Fault {
        name: "distinct",
        generator: |dice| {
            let (count, mut items) = (dice.roll(1..=20), Vec::new());
            while items.len() < count {
                let item = dice.roll(1..=1000);
                if !items.contains(&item) {
                    items.push(item);
                }
            }
            items
        },
        is_valid: |items| (0..items.len()).all(|at| !items[..at].contains(&items[at])),
        fails_on: |items| items.windows(3).any(|three| three[0] > three[1] && three[1] > three[2]),
        most_digits: 3,
    },
    Fault {
        name: "edges",
        generator: |dice| {
            let (nodes, edges) = (dice.roll(2..=12), dice.roll(1..=30));
            let edge = |_| [dice.roll(1..=nodes), dice.roll(1..=nodes), dice.roll(1..=100_000)];
            [vec![nodes, edges], (0..edges).flat_map(edge).collect()].concat()
        },
        is_valid: |graph| graph[2..].chunks(3).all(|edge| edge[0].max(edge[1]) <= graph[0]),
        // A second edge between two nodes, which is dearer than the first.
        fails_on: |graph| {
            let edges: Vec<_> = graph[2..].chunks(3).filter(|edge| edge[0] != edge[1]).collect();
            let is_dearer = |a: &[i64], b: &[i64]| a[..2] == b[..2] && b[2] > a[2];
            (0..edges.len()).any(|at| edges[..at].iter().any(|edge| is_dearer(edge, edges[at])))
        },
        most_digits: 8,
    },
    Fault {
        name: "two lists",
        generator: |dice| {
            let count = 1 + dice.roll(0..=30);
            let weights: Vec<_> = (0..count).map(|_| dice.roll(1..=50)).collect();
            [weights, (0..count).map(|_| dice.roll(1..=900)).collect()].concat()
        },
        is_valid: |lists| lists.len() % 2 == 0,
        fails_on: |lists| {
            let (weights, values) = lists.split_at(lists.len() / 2);
            weights.iter().zip(values).any(|(weight, value)| *weight > 40 && *value > 800)
        },
        most_digits: 5,
    },
    Fault {
        name: "many cases",
        generator: |dice| {
            let cases = 0..dice.roll(1..=10);
            cases.flat_map(|_| list(dice, 10, |dice| dice.roll(20..=99))).collect()
        },
        is_valid: |cases| cases[0] <= 10,
        fails_on: |cases| cases.windows(2).any(|two| two[0] > 90 && two[1] > 90),
        most_digits: 5,
    },
    Fault {
        name: "no size",
        generator: |dice| {
            std::iter::from_fn(|| (dice.roll(0..=19) > 0).then(|| dice.roll(0..=9))).collect()
        },
        is_valid: |items| items.iter().all(|item| (0..=9).contains(item)),
        fails_on: |items| items.contains(&3) && items.contains(&7),
        most_digits: 2,
    },
];

/// Its height and width, and then its cells.
fn map(dice: &mut Dice, most: i64, cell: fn(&mut Dice) -> i64) -> Vec<i64> {
    let (rows, cols) = (dice.roll(1..=most), dice.roll(1..=most));
    [vec![rows, cols], (0..rows * cols).map(|_| cell(dice)).collect()].concat()
}

fn is_a_map(map: &[i64]) -> bool {
    map.len() as i64 == 2 + map[0] * map[1]
}

/// Its length, and then its items.
fn list(dice: &mut Dice, most: i64, item: fn(&mut Dice) -> i64) -> Vec<i64> {
    let len = dice.roll(0..=most);
    [vec![len], (0..len).map(|_| item(dice)).collect()].concat()
}

fn is_a_list(list: &[i64]) -> bool {
    list.len() as i64 == 1 + list[0]
}

/// The grid, and its last place.
fn grid_of(map: &[i64]) -> (Grid<i64>, Pos) {
    let grid = Grid::from_cells(map[1] as usize, map[2..].to_vec()).unwrap();
    (grid, Pos::new(map[0] as usize - 1, map[1] as usize - 1))
}

/// The fault is to enter a cell only once, whether a wall has been broken or not.
fn steps_through_one_wall(map: &[i64], is_faulty: bool) -> Option<u32> {
    let (maze, goal) = grid_of(map);
    let (mut search, start) = (Search::on(&maze), Pos::new(0, 0));
    search.offer((start, 0), 0);
    while let Some(((pos, broken), steps)) = search.take_cheapest() {
        for next in maze.neighbours(pos) {
            let broken = broken + maze[next] as usize;
            if broken <= 1 && !(is_faulty && search.cost_of((next, 1 - broken)).is_some()) {
                search.offer((next, broken), steps + 1);
            }
        }
    }
    [0, 1].iter().filter_map(|&broken| search.cost_of((goal, broken))).min()
}

fn toll(map: &[i64], moves: &[(isize, isize)]) -> Option<i64> {
    let (tolls, goal) = grid_of(map);
    let mut search = Search::on(&tolls);
    search.offer(Pos::new(0, 0), 0);
    while let Some((pos, paid)) = search.take_cheapest() {
        for next in tolls.steps_from(pos, moves) {
            search.offer(next, paid + tolls[next]);
        }
    }
    search.cost_of(goal)
}
