fn main() {
    dice_duel::bench::coach::run();
}
