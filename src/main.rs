fn main() -> std::process::ExitCode {
    sccrew::main()
}
