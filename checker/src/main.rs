//! The `checker` command. Its subcommands are in the library's `commands` folder.

fn main() -> std::process::ExitCode {
    checker::main()
}
