//! The `robot-sweep` command.

use gridjudge::problems::robot_sweep::Sweep;

fn main() -> std::process::ExitCode {
    gridjudge::main::<Sweep>()
}
