mod dudo;
mod duel;
mod house_rules;
