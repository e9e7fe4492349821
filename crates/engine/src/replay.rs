//! A record played through the rules, and any position along the way.

use std::ops::RangeInclusive;

use super::credits::{CreditedLine, Credits};
use super::game::{Game, Moment, Standing, Viewer};
use super::record::Record;
use super::seat::BySeat;
use crate::json::{brief, lenient};

/// A replay keeps one position in this many, and plays on from there.
const STRIDE: usize = 64;

/// Why a well-formed record is not a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("{}", tr!("unknown game \"{0}\"", brief(.0).escape_debug()))]
    Game(String),
    #[error("{}", tr!("players: this game needs {0}, and the record has {1}", in_figures(.needed), .found))]
    Players { needed: RangeInclusive<usize>, found: usize },
    #[error("{}", tr!("options: {0}", .0))]
    Options(String),
    /// `number` counts from 1.
    #[error("{}", tr!("step {0} ({1}): {2}", .number, .step, .rule))]
    Step { number: usize, step: String, rule: String },
}

fn in_figures(range: &RangeInclusive<usize>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { least.to_string() } else { tr!("number of players" => "{0} to {1}", least, most) }
}

/// The position at the end of `record`.
pub fn play_through<G: Game>(record: &Record) -> Result<G, Invalid> {
    play_on(start(record)?, record, |_, _| {})
}

/// `record` without a round whose dice are still hidden.
pub fn without_secrets<G: Game>(record: &Record) -> Result<Record, Invalid> {
    let replay = Replay::<G>::new(record, Credits::of::<G>(record))?;
    let hidden_roll = replay.round_starts.last().filter(|_| replay.is_secret(replay.last()));
    Ok(hidden_roll.map_or_else(|| record.clone(), |roll| record.up_to(roll - 1)))
}

fn start<G: Game>(record: &Record) -> Result<G, Invalid> {
    if !G::NAMES.contains(&record.game.as_str()) {
        return Err(Invalid::Game(record.game.clone()));
    }
    let options = G::read_options(&record.game, &record.options)
        .map_err(|error| Invalid::Options(error.to_string()))?;
    let (needed, found) = (G::seats(&options), record.players.len());
    if needed.contains(&found) {
        Ok(G::start(options, found))
    } else {
        Err(Invalid::Players { needed, found })
    }
}

/// Shows `visit` each step and the position that it leads to.
fn play_on<G: Game>(mut game: G, record: &Record, mut visit: impl FnMut(G::Step, &G)) -> Result<G, Invalid> {
    for (index, json) in record.steps.iter().enumerate() {
        let refuse = |rule: String| Invalid::Step {
            number: index + 1,
            step: json.to_string().chars().take(60).collect(),
            rule,
        };
        let step = lenient(json).map_err(|error| refuse(error.to_string()))?;
        game.play(&step).map_err(|refusal| refuse(refusal.to_string()))?;
        visit(step, &game);
    }
    Ok(game)
}

/// Position 0 is the start, and position `n` follows the `n`th step.
pub struct Replay<G: Game> {
    steps: Vec<G::Step>,
    kept: Vec<G>,
    round_starts: Vec<usize>,
    end: Standing,
    credits: Credits,
}

impl<G: Game> Replay<G> {
    pub fn new(record: &Record, credits: Credits) -> Result<Self, Invalid> {
        let start: G = start(record)?;
        let (mut steps, mut kept, mut round_starts) = (Vec::new(), vec![start.clone()], Vec::new());
        let end = play_on(start, record, |step, game| {
            steps.push(step);
            if steps.len().is_multiple_of(STRIDE) {
                kept.push(game.clone());
            }
            if game.standing().round > round_starts.len() {
                round_starts.push(steps.len());
            }
        })?;
        Ok(Self { steps, kept, round_starts, end: end.standing(), credits })
    }

    /// What `viewer` sees at `position`. A round that the record leaves unfinished stays secret
    /// from every viewer, because it may yet be continued.
    pub fn view(&self, position: usize, viewer: Viewer) -> G::View {
        let viewer = if self.is_secret(position) { Viewer::Onlooker } else { viewer };
        self.game(position).view(viewer)
    }

    pub fn end(&self) -> &Standing {
        &self.end
    }

    /// The names at move number `index`, from 0, of a round that has one roll. Past the last, the final ones.
    pub fn names_in(&self, round: usize, index: usize) -> BySeat<String> {
        let roll = round.checked_sub(1).and_then(|earlier| self.round_starts.get(earlier));
        self.credits.names_at(roll.map_or(usize::MAX, |roll| roll + index + 1))
    }

    fn game(&self, position: usize) -> G {
        let position = position.min(self.last());
        let mut game = self.kept[position / STRIDE].clone();
        for step in &self.steps[position - position % STRIDE..position] {
            game.play(step).expect("each step has been played before");
        }
        game
    }
}

/// A replay of any game, as the replay screen's controls need it.
pub trait Timeline {
    fn last(&self) -> usize;
    fn round_starts(&self) -> &[usize];
    fn names(&self, position: usize) -> BySeat<String>;
    /// Whether `position` is in a round that has secrets, and that the record leaves unfinished.
    fn is_secret(&self, position: usize) -> bool;
    /// The log of the latest `rounds` rounds.
    fn log(&self, position: usize, rounds: usize) -> Vec<CreditedLine>;
    fn moments(&self, position: usize, viewer: Viewer) -> Vec<Moment>;

    fn round(&self, position: usize) -> usize {
        self.round_starts().partition_point(|&start| start <= position)
    }
}

impl<G: Game> Timeline for Replay<G> {
    fn last(&self) -> usize {
        self.steps.len()
    }

    fn round_starts(&self) -> &[usize] {
        &self.round_starts
    }

    fn names(&self, position: usize) -> BySeat<String> {
        self.credits.names_at(position)
    }

    fn is_secret(&self, position: usize) -> bool {
        G::HAS_SECRETS && self.round(position) > self.end.rounds_done
    }

    fn log(&self, position: usize, rounds: usize) -> Vec<CreditedLine> {
        let (view, round) = (self.view(position, Viewer::Onlooker), self.round(position));
        self.credits.log::<G>(&view, position.min(self.last()), round, (round + 1).saturating_sub(rounds))
    }

    fn moments(&self, position: usize, viewer: Viewer) -> Vec<Moment> {
        G::moments(&self.view(position, viewer), &self.names(position))
    }
}
