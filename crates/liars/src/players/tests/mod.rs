mod dudo;
mod duel;
