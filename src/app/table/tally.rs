//! What the archive adds to a match's result.

use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use store::Summary;
use store::games;

use super::near_seat;
use crate::app::models;

/// A sentence, in whichever language is current when it is called.
pub type Tally = Box<dyn Fn() -> String + Send>;
/// Each is read from the disk as it is taken.
pub type StoredMatches<'a> = &'a mut dyn Iterator<Item = (Summary, Record)>;

/// How often each of two players has beaten the other at this game. All have the names of today.
pub fn meetings(record: &Record, stored: StoredMatches) -> Option<Tally> {
    let game = games::named(&record.game).ok().filter(|_| record.players.len() == 2)?;
    let (near, players) = (near_seat(&record.players), record.seated());
    let far = Seat::among(2).find(|&seat| seat != near)?;
    let who = |players: &[Player], seat: Seat| Some(players.get(seat.index())?.likeness(seat));
    let (two, mut wins) = ([near, far].map(|seat| who(&players, seat)), [0; 2]);
    // What a stand-in or a substitute has played in is not between these two alone.
    for (summary, _) in
        stored.filter(|(it, whole)| it.game == record.game && it.is_finished() && whole.moved_by.is_empty())
    {
        let ranked: Vec<_> = summary.standing.by_rank().map(|seat| who(&summary.players, seat)).collect();
        wins[0] += u32::from(ranked == two);
        wins[1] += u32::from(ranked.iter().eq(two.iter().rev()));
    }
    Some(Box::new(move || {
        let names = models::isolated((game.names)(&players));
        tr!("{0} against {2} so far: {1} – {3}", names[near], wins[0], names[far], wins[1])
    }))
}
