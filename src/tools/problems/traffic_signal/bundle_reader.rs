fn read(mut text: &[u8]) -> Result<City, String> {
    let side = number(&mut text, "N", 1, MAX_SIDE)?;
    let time_limit = number(&mut text, "T", 0, MAX_TIME)?;
    let mut cycles = vec![[Signal(1); 4]; side * side];
    for signal in cycles.iter_mut().flatten() {
        *signal = Signal(number(&mut text, "a signal", 1, 12)? as u8);
    }
    Ok(City { crossings: Grid::from_cells(side, cycles).ok_or("expected a square")?, time_limit })
}
