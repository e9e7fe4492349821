//! `dice-lab arena --game hex`.

use std::io::Write;

use serde_json::json;

use super::Outcome;
use super::series::Series;
use crate::engine::arena::Contender;
use crate::engine::player::Computer;
use crate::games::hex::opponents::arena::series;

pub fn run(players: [Contender; 2], setting: &Series, json: bool, out: &mut impl Write) -> Outcome {
    let has_slider =
        |player: &Contender| matches!(player, Contender::Computer(Computer { bluff: Some(_), .. }));
    if let Some(player) = players.into_iter().find(has_slider) {
        return Err(format!("{player}: Die Die Dice has no bluffing slider").into());
    }
    let tallies = series(players, setting.matches, setting.seed);
    let (wins, knockouts) = (tallies.map(|tally| tally.wins), tallies.map(|tally| tally.knockouts));
    let first_seat_wins = tallies[0].wins_moving_first + tallies[1].wins_moving_first;
    if json {
        let mut report = setting.json(&wins);
        report["knockouts"] = json!(knockouts);
        report["first_seat_wins"] = json!(first_seat_wins);
        return Ok(writeln!(out, "{report}")?);
    }
    setting.write_table(&wins, " knockouts", knockouts.map(|count| format!("{count:>10}")), out)?;
    let [share, low, high] = setting.percentages(first_seat_wins);
    Ok(writeln!(out, "The player who moved first won {share:.1}% ({low:.1} to {high:.1}%).")?)
}
