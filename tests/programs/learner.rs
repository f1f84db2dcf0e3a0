//! A learner's solution for the tests to judge: `learner BINARY [MISTAKE]`.

#[path = "../suite/naive/mod.rs"]
mod naive;

use naive::Fault;

fn main() {
    let args: Vec<_> = std::env::args().collect();
    let naive = naive::ALL.iter().find(|naive| naive.binary == args[1]).unwrap();
    let mistake = args.get(2).cloned().unwrap_or_default();
    assert!(mistake.is_empty() || (naive.mistakes)().contains(&mistake));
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
