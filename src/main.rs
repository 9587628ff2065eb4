//! The `madang` command.

fn main() -> std::process::ExitCode {
    madang::cli::run()
}
