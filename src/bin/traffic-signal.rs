//! The `traffic-signal` command.

use gridjudge::problems::traffic_signal::City;

fn main() -> std::process::ExitCode {
    gridjudge::main::<City>()
}
