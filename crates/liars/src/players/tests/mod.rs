mod characters;
mod dudo;
mod duel;
mod house_rules;
mod oddballs;
