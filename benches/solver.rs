fn main() {
    dice_duel::bench::solver::run();
    dice_duel::bench::dudo::run();
}
