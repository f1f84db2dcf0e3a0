fn read(text: &[u8]) -> Result<Sweep, String> {
    let mut input = Scanner { rest: text };
    let rows = input.number("N", 1, MAX_SIDE)?;
    let cols = input.number("M", 1, MAX_SIDE)?;
    let row = input.number("r", 0, rows - 1)?;
    let col = input.number("c", 0, cols - 1)?;
    let heading = Direction::ALL[input.number("d", 0, 3)?];
    let start = Robot { pos: Pos::new(row, col), heading };

    let mut cells = Vec::new();
    for _ in 0..rows * cols {
        let is_land = input.number("a cell", 0, 1)? == 0;
        cells.push(if is_land { Cell::Land } else { Cell::Sea });
    }
    let map = Grid::from_cells(cols, cells).expect("every row is whole");
    if map[start.pos] == Cell::Sea {
        return Err("expected a start on land".to_string());
    }
    Ok(Sweep { map, start })
}
