fn main() {
    dice_duel::bench::solver::run();
}
