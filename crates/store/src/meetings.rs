//! The stored matches between those at a table, for the computers to recall.

use engine::player::Player;
use engine::seat::Seat;
use night::talk::{Meeting, Past, Rivalry};

use super::Archive;

impl Archive {
    /// For two players the score counts the matches of the result's tally, which are of `game`. For more, it
    /// counts every match. It reads them all, unless it is no longer wanted.
    pub fn past(&self, game: &str, players: &[Player], is_wanted: impl Fn() -> bool) -> Option<Past> {
        let today = |(seat, player)| self.people().today(player, seat).likeness(seat);
        let table: Vec<_> = Seat::ALL.into_iter().zip(players).map(today).collect();
        let mut meetings = Vec::new();
        let records = self.records().take_while(|_| is_wanted());
        // The match that is just beginning is no meeting yet.
        for (summary, record) in records.filter(|(it, _)| it.is_finished() || it.standing.round > 1) {
            let then: Vec<_> =
                Seat::ALL.into_iter().zip(&summary.players).map(|(at, it)| (at, it.likeness(at))).collect();
            // What a stand-in or a substitute has played in is nobody's win.
            let winners = if record.moved_by.is_empty() { summary.standing.winners() } else { Vec::new() };
            let seats = table.iter().map(|player| then.iter().find(|it| it.1 == *player).map(|it| it.0));
            let meeting = Meeting {
                has_won: seats.map(|seat| Some(winners.contains(&seat?))).collect(),
                counts_for_score: table.len() > 2 || (summary.game == game && then.len() == 2),
            };
            if meeting.has_won.iter().flatten().count() > 1 {
                meetings.push((summary, meeting));
            }
        }
        meetings.sort_by(|a, b| a.0.newest_first(&b.0));
        let meetings: Vec<_> = meetings.into_iter().map(|it| it.1).collect();
        is_wanted().then(|| Past { rivalries: Rivalry::all(players, &meetings), is_whole: true })
    }
}
