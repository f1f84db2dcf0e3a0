fn main() {
    let mut dice = gridjudge::Dice::for_generator();
    let len = dice.size(1..=200_000);
    let numbers: Vec<_> = (0..len).map(|_| dice.roll(1..=1_000_000_000).to_string()).collect();
    println!("{len}\n{}", numbers.join(" "));
}
