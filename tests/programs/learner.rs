//! A learner's solution for the tests to judge: `learner BINARY [MISTAKE+…]`.

#[path = "../suite/naive/mod.rs"]
mod naive;

use naive::Fault;

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let naive = naive::ALL.iter().find(|naive| naive.binary == args[1]).unwrap();
    let mistake = args.get(2).cloned().unwrap_or_default();
    let is_known =
        |one| naive.others.contains(&one) || (naive.mistakes)().iter().any(|known| known == one);
    assert!(mistake.split_terminator('+').all(is_known));
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert!((naive.is_within_bounds)(&input), "out of bounds");
    match (naive.solve)(&input, &mistake) {
        Ok(answer) => println!("{answer}"),
        Err(Fault::Crashes) => panic!("index out of range"),
        Err(Fault::NeverEnds) => loop {
            std::thread::park();
        },
    }
}
