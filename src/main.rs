//! The `madang` command.

fn main() -> std::process::ExitCode {
    madang::host::cli::run()
}
