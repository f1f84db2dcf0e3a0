fn read(text: &[u8]) -> Result<City, String> {
    let mut input = Scanner { rest: text };
    let side = input.number("N", 1, MAX_SIDE)?;
    let time_limit = input.number("T", 0, MAX_TIME)?;
    let mut cycles = vec![[Signal(1); 4]; side * side];
    for signal in cycles.iter_mut().flatten() {
        *signal = Signal(input.number("a signal", 1, 12)? as u8);
    }
    let crossings = Grid::from_cells(side, cycles).expect("every row is whole");
    Ok(City { crossings, time_limit })
}
