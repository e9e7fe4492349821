//! What the adaptive opponent knows of a person. It is made from their stored matches each time, so
//! nothing else is kept, and a deleted match is forgotten.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::player::{Player, same_name};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use liars::Liars;
use liars::players::adaptive::Memory;

use super::{Archive, MatchId};

/// Reading stops at this many of the latest matches, of anyone and any game, or at this many of their steps.
const MATCHES_READ: usize = 300;
const STEPS_READ: usize = 30_000;
/// Of the person's own duels. Earlier ones would hardly weigh.
const DUELS_LEARNED: usize = 60;

impl Archive {
    /// From the latest duels of the person now called `name`, against anyone. A match that is being continued
    /// is named in `except`, since the opponent sees its rounds at the table.
    pub fn memory_of(&self, name: &str, except: Option<&MatchId>) -> Memory {
        let mut steps = 0;
        let latest = self.records().take(MATCHES_READ).take_while(|(_, record)| {
            steps += record.steps.len();
            steps - record.steps.len() < STEPS_READ
        });
        let mut duels: Vec<_> = latest
            .filter(|(summary, _)| summary.game == Liars::DUEL && Some(&summary.id) != except)
            .filter_map(|(summary, record)| Some((summary, self.seat_of(name, &record)?, record)))
            .take(DUELS_LEARNED)
            .collect();
        duels.sort_by(|a, b| b.0.newest_first(&a.0));
        let mut memory = Memory::default();
        for (_, (seat, then_called), record) in duels {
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
    fn seat_of(&self, name: &str, record: &Record) -> Option<(Seat, String)> {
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
