// Calls solution() with the arguments on stdin. `keypad-clamp stress FILE` appends this to the
// file.

fn main() {
    gridjudge_driver::run();
}

/// A module sees none of the file's names. It does see its macros, so it uses none by a bare name.
mod gridjudge_driver {
    pub fn run() {
        let mut text = String::new();
        ::std::io::Read::read_to_string(&mut ::std::io::stdin(), &mut text).unwrap();
        let text: &'static str = Box::leak(text.into_boxed_str());
        let keys: Vec<&str> = text.split('"').skip(1).step_by(2).collect();
        let board: Vec<&str> = text.split(|c: char| !c.is_numeric()).filter(|s| !s.is_empty()).collect();
        let answer = super::solution(Keys::of(&keys), Board::of(&board));
        ::std::println!("\nsolution() returned {:?}", answer);
    }

    // No judge fixes a Rust signature, so the keys may be any usual list of strings, and the board
    // any usual list or pair of numbers.

    trait Keys {
        fn of(words: &[&'static str]) -> Self;
    }

    trait Board {
        fn of(words: &[&'static str]) -> Self;
    }

    impl Keys for Vec<&'static str> {
        fn of(words: &[&'static str]) -> Self {
            words.to_vec()
        }
    }

    impl Keys for Vec<String> {
        fn of(words: &[&'static str]) -> Self {
            words.iter().map(|word| word.to_string()).collect()
        }
    }

    trait Number: ::std::str::FromStr + Copy {}

    macro_rules! numbers {
        ($($type:ty)*) => { $(impl Number for $type {})* };
    }
    numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize f32 f64);

    impl<N: Number> Board for [N; 2] {
        fn of(words: &[&'static str]) -> Self {
            [words[0].parse().ok().unwrap(), words[1].parse().ok().unwrap()]
        }
    }

    impl<N: Number> Board for Vec<N> {
        fn of(words: &[&'static str]) -> Self {
            <[N; 2]>::of(words).to_vec()
        }
    }

    impl<N: Number> Board for (N, N) {
        fn of(words: &[&'static str]) -> Self {
            let [width, height] = <[N; 2]>::of(words);
            (width, height)
        }
    }

    /// Either argument may also be borrowed, as a whole or as a slice.
    macro_rules! borrowed {
        ($argument:ident, $($reference:tt)*) => {
            impl<T: $argument> $argument for $($reference)* T {
                fn of(words: &[&'static str]) -> Self {
                    Box::leak(Box::new(T::of(words)))
                }
            }

            impl<T> $argument for $($reference)* [T] where Vec<T>: $argument {
                fn of(words: &[&'static str]) -> Self {
                    Vec::leak($argument::of(words))
                }
            }
        };
    }
    borrowed!(Keys, &'static);
    borrowed!(Keys, &'static mut);
    borrowed!(Board, &'static);
    borrowed!(Board, &'static mut);
}
