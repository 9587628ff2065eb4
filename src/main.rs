//! The `madang` command.

fn main() -> std::process::ExitCode {
    madang::run_command_line()
}
