fn main() {
    dice_duel::bench::storage::run();
}
