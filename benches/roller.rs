fn main() {
    dice_duel::bench::roller::run();
}
