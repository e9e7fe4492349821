//! One finished match of the tour, judged, and what any other adds to the notebook.

use engine::game::{Game, Viewer};
use engine::player::{Character, Player};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use jiff::Timestamp;
use liars::Liars;
use liars::rules::View;
use text::decimal;

use crate::feat::Deed;
use crate::habit::{Sighting, sightings};
use crate::route::Table;
use crate::soundness::{LEAST_DECISIONS, Soundness};
use crate::star::Star;

#[derive(Clone, Debug)]
pub struct Outing {
    table: &'static Table,
    /// Tells it from the other matches at its table.
    pub(crate) date: Timestamp,
    rank: u8,
    has_resigned: bool,
    is_helped: bool,
    soundness: Soundness,
    deeds: usize,
    pub(crate) sightings: Vec<(Character, Vec<Sighting>)>,
}

impl Outing {
    /// The coach reviews the match, so this belongs on a worker. `None` unless it is over, is one of a
    /// [`Table`], and had nobody else move for the person.
    pub fn of(record: &Record) -> Option<Self> {
        let table = Table::of(record).filter(|_| record.moved_by.is_empty())?;
        let (date, seat) = (record.date?, *record.people().first()?);
        let view = play_through::<Liars>(record).ok()?.view(Viewer::Onlooker);
        // Computers never resign, so such a record was not played here.
        view.winner().filter(|_| view.resignations.iter().all(|left| left.seat == seat))?;
        Some(Self {
            table,
            date,
            rank: view.ranks[seat]?,
            has_resigned: !view.resignations.is_empty(),
            is_helped: record.player(seat)?.helped,
            soundness: Soundness::of(&view, seat),
            deeds: table.feat.count(&view, seat, &cast_of(&record.players)),
            sightings: seen_from(seat, &view, &record.players),
        })
    }

    pub fn table(&self) -> &'static Table {
        self.table
    }

    pub fn has(&self, star: Star) -> bool {
        !self.has_resigned
            && match star {
                Star::Won => self.rank == 1,
                Star::Sound => !self.is_helped && self.soundness.is_within(self.table.allowance),
                Star::Feat => self.deeds >= self.table.feat.times,
            }
    }

    pub fn remark(&self, star: Star) -> String {
        let Soundness { decisions, error } = self.soundness;
        match star {
            _ if self.has_resigned => tr!("A match that you resign earns no star."),
            Star::Won if self.has(star) => tr!("You won."),
            Star::Won => tr!("You came in place {0} of {1}.", self.rank, self.sightings.len() + 1),
            Star::Sound if self.is_helped => tr!("The coach helped. Turn the help off to earn this star."),
            Star::Sound if decisions < LEAST_DECISIONS => {
                tr!("It takes {0} decisions to tell, and you made {1}.", LEAST_DECISIONS, decisions)
            }
            Star::Sound => {
                tr!("Your {1} moves were {0}% behind on average.", decimal(error, 1), decisions)
            }
            Star::Feat if self.has(star) => tr!("You pulled it off."),
            Star::Feat if self.table.feat.times == 1 => tr!("Not this time."),
            Star::Feat => tr!("You managed {0} of {1}.", self.deeds, self.table.feat.times),
        }
    }
}

/// What the one person at a match away from the tour has seen of its rivals.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub(crate) date: Timestamp,
    pub(crate) sightings: Vec<(Character, Vec<Sighting>)>,
}

impl Encounter {
    /// `None` if there was nothing to see.
    pub fn of(record: &Record) -> Option<Self> {
        let (&[seat], true) = (&record.people()[..], record.moved_by.is_empty()) else { return None };
        let view = play_through::<Liars>(record).ok()?.view(Viewer::Onlooker);
        let mut sightings = seen_from(seat, &view, &record.players);
        sightings.retain(|(_, seen)| !seen.is_empty());
        (!sightings.is_empty()).then_some(Self { date: record.date?, sightings })
    }
}

fn seen_from(seat: Seat, view: &View, players: &[Player]) -> Vec<(Character, Vec<Sighting>)> {
    let rivals = view.dice.seats().zip(cast_of(players)).filter_map(|(other, who)| Some((who?, other)));
    rivals.map(|(who, other)| (who, sightings(view, seat, who, other))).collect()
}

impl Table {
    /// The feat, and how far the one person among `players` has got with it.
    pub fn feat_so_far(&self, view: &View, players: &[Player]) -> String {
        // No count fits a feat that one moment settles.
        if matches!(self.feat.deed, Deed::Exact | Deed::Keep) {
            return self.feat.goal();
        }
        let done = view.dice.seats().find(|seat| players[seat.index()].computer.is_none());
        let done = done.map_or(0, |seat| self.feat.progress(view, seat, &cast_of(players)));
        // The count comes first, since a narrow window cuts the end off.
        format!("{done}/{} · {}", self.feat.times, self.feat.goal())
    }
}

fn cast_of(players: &[Player]) -> Vec<Option<Character>> {
    players.iter().map(|player| player.computer?.in_character()).collect()
}
