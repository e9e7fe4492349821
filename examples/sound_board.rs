fn main() {
    dice_duel::bench::sound_board::run();
}
