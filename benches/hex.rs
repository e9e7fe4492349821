fn main() {
    dice_duel::bench::hex::run();
}
