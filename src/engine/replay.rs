//! A record played through the rules, with every position along the way.

use serde_json::Value;

use crate::engine::game::{Game, LogLine, Moment, Standing, Viewer};
use crate::engine::record::Record;
use crate::engine::seat::BySeat;
use crate::json::lenient;

/// Why a well-formed record is not a match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("{}", tr!("unknown game \"{0}\"", .0.escape_debug()))]
    Game(String),
    #[error("{}", tr!("players: this game needs {0}, and the record has {1}", .needed, .found))]
    Players { needed: usize, found: usize },
    #[error("{}", tr!("options: {0}", .0))]
    Options(String),
    /// `number` counts from 1.
    #[error("{}", tr!("step {0} ({1}): {2}", .number, .step, .rule))]
    Step { number: usize, step: String, rule: String },
}

/// Plays `record`, shows `visit` each position from the start on, and returns the last.
pub fn play_through<G: Game>(record: &Record, mut visit: impl FnMut(&G)) -> Result<G, Invalid> {
    if record.game != G::NAME {
        return Err(Invalid::Game(record.game.clone()));
    }
    if record.players.len() != G::SEATS {
        return Err(Invalid::Players { needed: G::SEATS, found: record.players.len() });
    }
    let options = lenient(&Value::Object(record.options.clone()))
        .map_err(|error| Invalid::Options(error.to_string()))?;
    let mut game = G::new(options);
    visit(&game);
    for (index, json) in record.steps.iter().enumerate() {
        let refuse = |rule: String| Invalid::Step {
            number: index + 1,
            step: json.to_string().chars().take(60).collect(),
            rule,
        };
        let step = lenient(json).map_err(|error| refuse(error.to_string()))?;
        game.play(&step).map_err(|refusal| refuse(refusal.to_string()))?;
        visit(&game);
    }
    Ok(game)
}

/// Position 0 is the start, and position `n` follows the `n`th step.
pub struct Replay<G> {
    positions: Vec<G>,
    names: BySeat<String>,
}

impl<G: Game> Replay<G> {
    pub fn new(record: &Record) -> Result<Self, Invalid> {
        let mut positions = Vec::with_capacity(record.steps.len() + 1);
        play_through(record, |game: &G| positions.push(game.clone()))?;
        Ok(Self { positions, names: record.names() })
    }

    /// What `viewer` sees at `position`. A round that the record leaves unfinished stays secret
    /// from every viewer, because it may yet be continued.
    pub fn view(&self, position: usize, viewer: Viewer) -> G::View {
        let viewer = if self.is_secret(position) { Viewer::Onlooker } else { viewer };
        self.game(position).view(viewer)
    }

    fn game(&self, position: usize) -> &G {
        &self.positions[position.min(self.last())]
    }
}

/// A replay of any game, as the replay screen's controls need it.
pub trait Timeline {
    fn last(&self) -> usize;
    fn standing(&self, position: usize) -> Standing;
    fn log(&self, position: usize) -> Vec<LogLine>;
    fn moments(&self, position: usize) -> Vec<Moment>;

    fn is_secret(&self, position: usize) -> bool {
        self.standing(position).round > self.standing(self.last()).rounds_done
    }

    fn round_starts(&self) -> Vec<usize> {
        (1..=self.last())
            .filter(|&position| self.standing(position).round > self.standing(position - 1).round)
            .collect()
    }
}

impl<G: Game> Timeline for Replay<G> {
    fn last(&self) -> usize {
        self.positions.len() - 1
    }

    fn standing(&self, position: usize) -> Standing {
        self.game(position).standing()
    }

    fn log(&self, position: usize) -> Vec<LogLine> {
        G::log(&self.view(position, Viewer::Onlooker), &self.names)
    }

    fn moments(&self, position: usize) -> Vec<Moment> {
        G::moments(&self.view(position, Viewer::Referee), &self.names)
    }
}
