//! The `gapless` program.

fn main() -> std::process::ExitCode {
    gapless::main()
}
