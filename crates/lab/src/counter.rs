//! `dice-lab counter`.

use std::io::Write;
use std::sync::Arc;

use engine::arena::interval_of_parts;
use liars::arena::{Competitor, Outsider, open_series};
use liars::coach::trials::Follower;
use liars::players::hard::training::{Field, Recipe};
use liars::players::{Entrant, Moves, Opponent};
use liars::rules::{Position, Rules};
use serde_json::json;

use super::Outcome;
use super::arena_players::{Player, Players};
use super::program::{PATIENCE, Programs};
use super::schedule::Schedule;

#[derive(clap::Args)]
pub struct Arguments {
    /// Whom to beat: one of the arena's players, such as hard or run:COMMAND
    #[arg(long, value_name = "PLAYER", default_value = "hard")]
    against: Players,
    /// The preset of Dudo to play, and any other options, as in wild,ones=plain
    #[arg(long, value_name = "PRESET", default_value = "dudo", value_parser = super::values::HouseRules)]
    rules: Rules,
    /// The sizes of table, 2 to 8
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "3,4,6", value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Vec<u8>,
    /// How many matches it then plays at each
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// Begin with what Hard has learned, which finds a weakness far sooner
    #[arg(long)]
    warm: bool,
    #[command(flatten)]
    schedule: Schedule,
}

type Answer = dyn Fn(&Position) -> Result<Moves, String> + Send + Sync;

struct Seated(Arc<Answer>);

impl Outsider for Seated {
    fn moves(&self, position: &Position) -> Result<Moves, String> {
        self.0(position)
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { ref against, rules, ref seats, matches, warm, ref schedule } = arguments;
    let [player] = &against.0[..] else { return Err("--against takes one player".into()) };
    let target: Arc<Answer> = match player.clone() {
        Player::Own(Entrant::Usual(contender)) if contender.is_adaptive() => {
            return Err("adaptive has no fixed strategy to beat".into());
        }
        Player::Own(entrant) => Arc::new(move |position| Ok(entrant.moves(position))),
        Player::Coach => Arc::new(|position| Follower.moves(position)),
        Player::Run(command) => {
            let programs = Programs::new(&command, PATIENCE);
            Arc::new(move |position| programs.moves(position))
        }
    };
    let seats: Vec<usize> = seats.iter().copied().map(usize::from).collect();
    // A larger table comes down to the smallest, where a trick pays most.
    let recipe = Recipe::counter(rules, seats.iter().copied().min().unwrap_or_default(), warm);
    let training = schedule.run(recipe, &Field::Against { rules, seats: &seats, target: &*target })?;
    let (steps, mut rows) = (training.steps_done(), Vec::new());
    let counter: Arc<Answer> = Arc::new(move |position| Ok(vec![(training.counter_move(position), 1.0)]));
    for &size in &seats {
        let answers = [&counter].into_iter().chain(vec![&target; size - 1]);
        let table: Vec<_> = answers.map(|it| Competitor::Outside(Box::new(Seated(it.clone())))).collect();
        let tally = open_series(rules, &table, matches, 1)?[0];
        let (share, interval) = (tally.wins() / matches as f64, interval_of_parts(tally.wins(), matches));
        rows.push((size, share, interval, tally.unharmed_share()));
    }
    if json {
        let row = |&(seats, share, interval, unharmed): &(usize, f64, [f64; 2], f64)| json!({"seats": seats, "win_share": share, "win_share_95": interval, "rounds_unharmed": unharmed});
        let tables: Vec<_> = rows.iter().map(row).collect();
        return Ok(writeln!(out, "{}", json!({"steps": steps, "matches": matches, "tables": tables}))?);
    }
    writeln!(out, "Steps: {steps}. Matches at each table: {matches}, seats rotated.")?;
    writeln!(out, "seats     par   share    95% interval  rounds unharmed")?;
    for (seats, share, [low, high], unharmed) in rows {
        let [par, share, low, high, unharmed] =
            [1.0 / seats as f64, share, low, high, unharmed].map(|it| 100.0 * it);
        writeln!(out, "{seats:>5} {par:>6.1}% {share:>6.1}% {low:>5.1} to {high:>5.1}% {unharmed:>15.1}%")?;
    }
    Ok(())
}
