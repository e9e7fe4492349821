//! What the adaptive opponent knows of a person. It is made from their stored matches each time, so
//! nothing else is kept, and a deleted match is forgotten.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::player::{Level, Player, same_name};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use liars::Liars;
use liars::players::adaptive::{Dossier, Memory};

use super::Archive;

/// Reading stops at this many of the latest matches, of anyone and any game, or at this many of their steps.
const MATCHES_READ: usize = 300;
const STEPS_READ: usize = 30_000;
/// Of the person's own matches of Dice Duel, and of Dudo. Earlier ones would hardly weigh.
const LEARNED: [usize; 2] = [60, 15];

impl Archive {
    /// What is known of the table of `record` apart from its match, if an adaptive opponent sits there.
    /// Other computers are strangers, and so is a guest who shares a profile's name.
    pub fn dossier(&self, record: &Record) -> Option<Dossier> {
        let (players, is_adaptive) =
            (record.seated(), |it: &Player| it.computer.is_some_and(|it| it.level == Level::Adaptive));
        let memory = |(seat, player): (Seat, &Player)| match self.people().today(player, seat) {
            _ if is_adaptive(player) => None,
            today if today.computer.is_some() || today.guest => Some(Memory::default()),
            today => Some(self.memory_of(&today.shown_name(seat), &record.game, Some(record))),
        };
        players.iter().any(is_adaptive).then(|| Dossier::new(Seat::ALL.into_iter().zip(&players).map(memory)))
    }

    /// From the latest matches of `game` by the person now called `name`, against anyone. The match that began
    /// with `except` is left out, since the opponent sees its rounds at the table.
    pub fn memory_of(&self, name: &str, game: &str, except: Option<&Record>) -> Memory {
        let mut steps = 0;
        let latest = self.records().take(MATCHES_READ).take_while(|(_, record)| {
            steps += record.steps.len();
            steps - record.steps.len() < STEPS_READ
        });
        let mut own: Vec<_> = latest
            .filter(|(summary, record)| {
                summary.game == game && except.is_none_or(|it| it.date != record.date)
            })
            .filter_map(|(summary, record)| Some((summary, self.seat_of(name, &record)?, record)))
            .take(LEARNED[usize::from(game == Liars::DUDO)])
            .collect();
        own.sort_by(|a, b| b.0.newest_first(&a.0));
        let mut memory = Memory::default();
        for (_, (seat, then_called), record) in own {
            if let Ok(game) = play_through::<Liars>(&record) {
                let credits = Credits::of::<Liars>(&record);
                memory.learn(&game.view(Viewer::Onlooker), seat, |step| {
                    credits.is_by(&then_called, seat, step)
                });
            }
        }
        memory
    }

    /// With the name that they had in it.
    pub(super) fn seat_of(&self, name: &str, record: &Record) -> Option<(Seat, String)> {
        let name = Player::person(name).shown_name(Seat::FIRST);
        record.people().into_iter().find_map(|seat| {
            let is_them = |sitter: &Player| {
                let today = self.people().today(sitter, seat);
                !today.guest && same_name(&today.name, &name)
            };
            Some((seat, record.sitters(seat).into_iter().find(is_them)?.name))
        })
    }
}
