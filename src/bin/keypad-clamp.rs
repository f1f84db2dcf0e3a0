//! The `keypad-clamp` command.

use gridjudge::problems::keypad_clamp::Keypad;

fn main() -> std::process::ExitCode {
    gridjudge::main::<Keypad>()
}
