// Calls solution() with the arguments on stdin. `keypad-clamp stress FILE` appends this to the file.

fn main() {
    use driver::Argument;
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let text: &'static str = Box::leak(text.into_boxed_str());
    let keys: Vec<&str> = text.split('"').skip(1).step_by(2).collect();
    let board: Vec<&str> = text.split(|c: char| !c.is_numeric()).filter(|s| !s.is_empty()).collect();
    let answer = solution(Argument::of(&keys), Argument::of(&board));
    println!("\nsolution() returned {:?}", answer);
}

/// No judge fixes a Rust signature, so the arguments take any usual type.
mod driver {
    pub trait Argument {
        fn of(words: &[&'static str]) -> Self;
    }

    macro_rules! argument {
        ($($name:ident)* : $type:ty, $words:ident => $value:expr) => {
            impl<$($name: Argument + 'static)*> Argument for $type {
                fn of($words: &[&'static str]) -> Self {
                    $value
                }
            }
        };
    }

    argument!(: &'static str, words => words[0]);
    argument!(: String, words => words[0].to_string());
    argument!(: i32, words => words[0].parse().unwrap());
    argument!(: i64, words => words[0].parse().unwrap());
    argument!(: isize, words => words[0].parse().unwrap());
    argument!(: u32, words => words[0].parse().unwrap());
    argument!(: usize, words => words[0].parse().unwrap());
    argument!(T: Vec<T>, words => words.chunks(1).map(T::of).collect());
    argument!(T: [T; 2], words => [T::of(words), T::of(&words[1..])]);
    argument!(T: (T, T), words => (T::of(words), T::of(&words[1..])));
    argument!(T: &'static [T], words => Vec::leak(Argument::of(words)));
    argument!(T: &'static T, words => Box::leak(Box::new(T::of(words))));
}
