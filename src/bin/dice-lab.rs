fn main() -> std::process::ExitCode {
    dice_duel::run_lab()
}
