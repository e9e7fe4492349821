//! `dice-lab arena`, for Liar's Dice.

use std::io::Write;
use std::time::Duration;

use liars::arena::{Competitor, Tally, open_series};
use liars::coach::trials::Follower;
use liars::rules::Rules;
use serde_json::json;

use super::Outcome;
use super::arena_players::Player;
use super::program::Programs;
use super::series::Series;

type Share = fn(Tally) -> f64;

/// The figures of a player's style, each with its field in JSON and its title in the table.
const STYLE: [(&str, &str, Share); 5] = [
    ("challenge_share", "challenges", Tally::challenge_share),
    ("jump_share", "jumps", Tally::jump_share),
    ("same_face_share", "same face", Tally::same_face_share),
    ("best_face_share", "best face", Tally::best_face_share),
    ("opening_bluff_share", "opening bluffs", Tally::opening_bluff_share),
];

#[derive(clap::Args)]
#[group(id = "dudo")]
#[command(next_help_heading = "With --game dudo")]
pub struct Arguments {
    /// The preset to play, and any other options, as in wild,ones=plain,dice=3 [default: dudo]
    #[arg(long, value_name = "PRESET", value_parser = super::values::HouseRules)]
    rules: Option<Rules>,
}

impl Arguments {
    pub fn rules(&self) -> Rules {
        self.rules.unwrap_or_default()
    }

    /// For the other games, which would ignore the option.
    pub fn refuse_any(&self) -> Result<(), &'static str> {
        self.rules.map_or(Ok(()), |_| Err("--rules is for --game dudo"))
    }
}

pub fn run(
    rules: Rules,
    players: &[Player],
    patience: Duration,
    setting: &Series,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let (seats, found) = (rules.seats(), players.len());
    if !seats.contains(&found) {
        let (least, most) = seats.into_inner();
        return Err(format!("--players needs {least} to {most} players for Dudo, and has {found}").into());
    }
    let competitor = |player: &Player| match player {
        Player::Own(entrant) => Competitor::Own(*entrant),
        Player::Coach => Competitor::Outside(Box::new(Follower)),
        Player::Run(command) => Competitor::Outside(Box::new(Programs::new(command, patience))),
    };
    let competitors: Vec<Competitor> = players.iter().map(competitor).collect();
    let tallies = open_series(rules, &competitors, setting.matches, setting.seed)?;
    let wins: Vec<f64> = tallies.iter().map(|tally| tally.wins()).collect();
    if json {
        let each = |share: Share| tallies.iter().copied().map(share).collect();
        let mut report = setting.json(&wins);
        report["bluff_share"] = each(Tally::bluff_share);
        STYLE.iter().for_each(|&(field, _, share)| report[field] = each(share));
        if rules.is_duel() {
            report["rounds"] = tallies.iter().map(|tally| tally.score).collect();
        } else {
            (report["options"], report["exact_share"]) = (json!(rules), each(Tally::exact_share));
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let rounds = tallies.iter().map(|tally| tally.score).sum::<u64>() as f64;
    let row = |tally: &Tally| {
        let shares = [tally.score as f64 / rounds, tally.bluff_share(), tally.exact_share()]
            .map(|share| 100.0 * share);
        let first = usize::from(!rules.is_duel());
        let style =
            STYLE.map(|(_, title, share)| format!("{:>1$.1}%", 100.0 * share(*tally), title.len() + 1));
        format!("{:>6.1}% {:>6.1}%{}", shares[first], shares[first + 1], style.concat())
    };
    let titles = if rules.is_duel() { " rounds  bluffs" } else { " bluffs   exact" };
    let titles = STYLE.iter().fold(titles.to_owned(), |titles, (_, title, _)| titles + "  " + title);
    Ok(setting.write_table(&wins, &titles, tallies.iter().map(row), out)?)
}
