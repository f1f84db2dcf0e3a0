fn read(mut text: &[u8]) -> Result<Sweep, String> {
    let text = &mut text;
    let rows = number(text, "N", 1, MAX_SIDE)?;
    let cols = number(text, "M", 1, MAX_SIDE)?;
    let pos = Pos::new(number(text, "r", 0, rows - 1)?, number(text, "c", 0, cols - 1)?);
    let heading = Direction::ALL[number(text, "d", 0, 3)?];
    let mut cells = Vec::new();
    for _ in 0..rows * cols {
        cells.push([Cell::Land, Cell::Sea][number(text, "a cell", 0, 1)?]);
    }
    let map = Grid::from_cells(cols, cells).filter(|map| map[pos] == Cell::Land);
    Ok(Sweep { map: map.ok_or("expected a start on land")?, start: Robot { pos, heading } })
}
