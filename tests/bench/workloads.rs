//! The benchmark's inputs, at any size.

pub struct Workloads {
    pub binary: &'static str,
    pub make: fn(size: usize) -> String,
    /// The judge's largest size.
    pub judge: usize,
    /// The size that gives a tenth of the large input's bytes.
    pub tenth: usize,
    pub large: usize,
}

pub const ROBOT: Workloads =
    Workloads { binary: "robot-sweep", make: open_map, judge: 50, tenth: 632, large: 2000 };

pub const TRAFFIC: Workloads =
    Workloads { binary: "traffic-signal", make: green_city, judge: 100, tenth: 316, large: 1000 };

pub const KEYPAD: Workloads = Workloads {
    binary: "keypad-clamp",
    make: random_keys,
    judge: 50,
    tenth: 100_000,
    large: 1_000_000,
};

/// The input of one of the programs on the helpers: its sizes, and then random cells.
pub struct Table {
    pub program: &'static str,
    /// Makes a cell of a number below 2000. Those in the top left corner are made of 0.
    cell: fn(usize) -> String,
    gap: &'static str,
}

pub const TABLES: [Table; 8] = [
    Table { program: "maze", cell: wall, gap: "" },
    Table { program: "ripening", cell: fruit, gap: " " },
    Table { program: "islands", cell: |n| if n < 1200 { "0" } else { "1" }.into(), gap: " " },
    Table { program: "downhill", cell: |n| if n < 333 { "5" } else { "4" }.into(), gap: " " },
    Table { program: "quarter_turn", cell: |n| (n as i32 - 999).to_string(), gap: " " },
    Table { program: "tolls", cell: |n| (1 + n % 9).to_string(), gap: " " },
    Table { program: "fewest_turns", cell: wall, gap: "" },
    Table { program: "breakthrough", cell: wall, gap: "" },
];

fn wall(number: usize) -> String {
    if number < 1715 { "." } else { "#" }.into()
}

fn fruit(number: usize) -> String {
    match number {
        0..9 => "1",
        9..190 => "-1",
        _ => "0",
    }
    .into()
}

impl Table {
    pub fn text(&self, side: usize) -> String {
        let mut below = dice();
        let mut text = format!("{side} {side}\n");
        for row in 0..side {
            // A search must get out of the corner that it starts in.
            let mut number = |col| if row < 3 && col < 3 { 0 } else { below(2000) };
            let cells: Vec<_> = (0..side).map(|col| (self.cell)(number(col))).collect();
            text += &(cells.join(self.gap) + "\n");
        }
        text
    }
}

/// Gives a function that draws a number below its argument.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1u64;
    move |limit| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % limit
    }
}

/// All land within a border of sea, with a start from which the robot visits all of it.
fn open_map(side: usize) -> String {
    let shore = "1 ".repeat(side - 1) + "1\n";
    let inland = format!("1 {}1\n", "0 ".repeat(side - 2)).repeat(side - 2);
    format!("{side} {side}\n1 1 3\n{shore}{inland}{shore}")
}

/// The first car to arrive in each state gets a green light with random exits.
fn green_city(side: usize) -> String {
    let mut below = dice();
    let mut cycles = vec![[0; 4]; side * side];
    // Headings run anticlockwise from east, like the signals that admit them.
    let mut cars = vec![(0usize, 0usize, 1, 0)];
    while !cars.is_empty() {
        let recent = cars.len() - 1 - below(cars.len().min(8));
        let (row, col, heading, time) = cars.remove(recent);
        if row >= side || col >= side || cycles[row * side + col][time % 4] != 0 {
            continue;
        }
        let family = if time < 2 { 0 } else { [0, 0, 1, 2][below(4)] };
        cycles[row * side + col][time % 4] = 1 + heading + 4 * family;
        for turn in [&[1, 0, 3][..], &[1, 0], &[0, 3]][family] {
            let exit = (heading + turn) % 4;
            let (down, right) = [(0, 1), (-1, 0), (0, -1), (1, 0)][exit];
            cars.push((
                row.wrapping_add_signed(down),
                col.wrapping_add_signed(right),
                exit,
                time + 1,
            ));
        }
    }
    let lines = cycles.iter().map(|cycle| {
        let [a, b, c, d] = cycle.map(|signal| if signal == 0 { 1 + below(12) } else { signal });
        format!("{a} {b} {c} {d}\n")
    });
    let limit = if side <= 100 { 100 } else { 1_000_000 };
    format!("{side} {limit}\n{}", lines.collect::<String>())
}

fn random_keys(count: usize) -> String {
    let mut below = dice();
    let keys: Vec<_> = (0..count).map(|_| ["up", "down", "left", "right"][below(4)]).collect();
    format!("{keys:?}\n[99, 99]\n")
}
