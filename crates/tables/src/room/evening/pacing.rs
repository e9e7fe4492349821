//! The pace of a night's match: when the cups are shaken, the computers move and the dice are counted.

use std::time::Duration;

use engine::game::Turn;
use engine::seat::Seat;
use liars::rules::{Round, View};
use night::PersonId;
use night::news::{Counting, News, Remark, worded};
use night::pace::{self, Count};
use night::talk::{Moment, Scene};

use super::Evening;
use super::turn_clock::Running;
use crate::limits;
use crate::room::{Playing, Room};
use crate::sockets::SocketId;

/// One turn, or the time from a call to the next roll. Its times are the night's, in milliseconds.
#[derive(Default)]
pub struct Beat {
    /// The round, its bids, and whether it has ended. A resignation between rounds changes none of them.
    of: (usize, usize, bool),
    began: u64,
    /// Until the verdict, at which the beat begins anew.
    pub count: Option<Count>,
    /// Whether the computers have had their chance to call out of turn.
    is_heard: bool,
    pub clock: Option<Running>,
    ready: Vec<PersonId>,
    is_skipped: bool,
    /// After a step that could not be saved.
    pub retries_at: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Event {
    Roll,
    HearComputers,
    Move,
    Warning,
    Timeout,
    Verdict,
    Settle,
}

impl Beat {
    pub fn after_count(view: &View, began: u64) -> Self {
        let (bids, has_ended) = view.round().map_or((0, true), |it| (it.bids.len(), it.ending.is_some()));
        Self { of: (view.rounds.len(), bids, has_ended), began, ..Self::default() }
    }
}

impl Room {
    pub(super) fn in_play(&self) -> Option<(&Evening, &Playing)> {
        let evening =
            self.evening.as_deref().filter(|it| it.night.unfinished().is_some() && !it.night.is_over);
        evening.zip(self.playing.as_ref())
    }

    /// In percent. Pauses are for people to watch, and a table of programs has none.
    pub(super) fn pace(&self) -> u64 {
        match self.evening.as_deref() {
            Some(Evening { is_rushing: true, .. }) => 0,
            Some(Evening { window: Some(window), .. }) => 10_000 / window.speed.max(1),
            _ if self.sockets.open.iter().any(|(&id, it)| it.has_heartbeat && self.knows(id)) => 100,
            _ => 0,
        }
    }

    fn paced(&self, milliseconds: u64) -> u64 {
        milliseconds * self.pace() / 100
    }

    /// How long after the beat's beginning its player can first move.
    pub(super) fn shake(&self, view: &View) -> u64 {
        if view.round().is_some_and(|round| round.bids.is_empty()) {
            self.paced(pace::shake(view))
        } else {
            0
        }
    }

    /// Returns whether another beat has begun.
    pub(in crate::room) fn follow_beat(&mut self) -> bool {
        let Some((evening, Playing { seen, .. })) = self.in_play() else { return false };
        let mut beat = Beat::after_count(&seen.view, evening.millis());
        if beat.of == evening.beat.of {
            return false;
        }
        let showdown = seen.view.round().and_then(Round::showdown);
        beat.count =
            beat.of.2.then(|| showdown.map(Count::of).unwrap_or_default().scaled(|it| self.paced(it)));
        // It is for `follow_clock` to say that it has stopped.
        beat.clock = evening.beat.clock.map(Running::spent);
        self.has_news |= evening.beat.retries_at.is_some();
        self.evening.iter_mut().for_each(|evening| evening.beat = std::mem::take(&mut beat));
        self.count_so_far().into_iter().for_each(|news| self.tell_all(news));
        true
    }

    /// After the beat's view.
    pub(in crate::room) fn tell_of_beat(&mut self) {
        let is_move = self.evening.as_ref().is_some_and(|it| it.beat.of.1 > 0);
        if is_move {
            self.let_talk(Moment::AfterMove);
        }
        self.audience().into_iter().for_each(|(socket, guest)| self.offer_guess(socket, guest));
    }

    /// What comes after the first view.
    pub(in crate::room) fn recall_beat(&mut self, socket: SocketId, guest: Option<PersonId>) {
        self.clock().into_iter().for_each(|clock| self.tell(socket, &News::Clock(Some(clock))));
        self.offer_guess(socket, guest);
        self.recall_guess(socket, guest);
    }

    pub(super) fn count_so_far(&self) -> Option<News> {
        let (evening @ Evening { beat, .. }, _) = self.in_play()?;
        Some(News::Count(Counting {
            round: beat.of.0,
            times: beat.count?,
            elapsed: evening.millis() - beat.began,
        }))
    }

    /// What happens next unless somebody acts, and when. A table that nobody looks at waits.
    fn next_event(&self) -> Option<(u64, Event)> {
        let (Evening { beat, night, window, .. }, Playing { seen, .. }) = self.in_play()?;
        let is_attended = window.is_some() || self.roster.is_anyone_here();
        let (wait, event) = match (beat.count, seen.turn) {
            _ if night.is_paused => return None,
            (Some(count), _) => (count.verdict, Event::Verdict),
            (_, Turn::Over) => (0, Event::Settle),
            _ if !is_attended => return None,
            (_, Turn::Chance) if beat.of.0 == 0 || beat.is_skipped => (0, Event::Roll),
            (_, Turn::Chance) => (self.paced(pace::READ_VERDICT), Event::Roll),
            (_, Turn::Seat(seat)) => match self.time_to_call(&seen.view).filter(|_| !beat.is_heard) {
                Some(wait) => (wait, Event::HearComputers),
                None if self.is_played_by_computer(seat) => {
                    (self.shake(&seen.view) + self.thinking(), Event::Move)
                }
                None => beat.clock?.next_event(beat.began),
            },
        };
        Some((beat.retries_at.unwrap_or(0).max(beat.began + wait), event))
    }

    pub(super) fn is_played_by_computer(&self, seat: Seat) -> bool {
        self.absences.stand_ins.contains(&seat)
            || self.playing.as_ref().is_some_and(|playing| playing.players[seat.index()].computer.is_some())
    }

    /// `None` where nobody may call out of turn.
    fn time_to_call(&self, view: &View) -> Option<u64> {
        let round = view.round()?;
        let callers = self.roster.seats().filter(|(seat, _)| round.may_cut_in(*seat));
        let are_people =
            callers.map(|(seat, place)| !self.is_played_by_computer(seat) && !self.roster.is_away(place));
        Some(if are_people.max()? { pace::TIME_TO_CALL } else { self.paced(pace::GLANCE) })
    }

    fn thinking(&self) -> u64 {
        let is_idle = |id: PersonId| self.roster.is_here(id) && !self.holds_dice(id);
        let has_guessers = self.roster.members.iter().any(|member| is_idle(member.ticket.id));
        self.paced(if has_guessers { pace::LONG_THINK } else { pace::THINK })
    }

    pub(in crate::room) fn wait_for_event(&self) -> Option<Duration> {
        let (evening, (due, _)) = self.evening.as_ref().zip(self.next_event())?;
        Some(Duration::from_millis(due).saturating_sub(evening.time))
            .filter(|it| it.is_zero() || !evening.is_still)
    }

    pub(in crate::room) fn play_due_event(&mut self) {
        self.follow_match();
        let Some((evening, playing)) = self.in_play() else { return };
        let Some((_, event)) = self.next_event().filter(|(due, _)| *due <= evening.millis()) else { return };
        let host = playing.host.clone();
        match event {
            Event::Roll => {
                self.keep_promises();
                self.let_talk(Moment::BeforeRoll);
                self.take_turn();
            }
            Event::HearComputers => {
                self.evening.iter_mut().for_each(|evening| evening.beat.is_heard = true);
                host.hear_computers();
            }
            Event::Move => _ = self.take_turn(),
            Event::Warning => self.warn(),
            Event::Timeout => self.time_out(),
            Event::Verdict => self.give_verdict(),
            Event::Settle => self.settle(),
        }
    }

    /// Returns whether a step was played.
    pub(super) fn take_turn(&mut self) -> bool {
        let Some((evening, playing)) = self.evening.as_mut().zip(self.playing.as_ref()) else { return false };
        let has_played = playing.host.take_turn(playing.seen.at).is_ok();
        if playing.host.at() == playing.seen.at {
            evening.beat.retries_at = Some(evening.millis() + limits::PING_EVERY.as_millis() as u64);
            self.has_news = true;
        }
        has_played
    }

    pub(super) fn give_verdict(&mut self) {
        let Some(evening) = self.evening.as_mut().filter(|it| it.beat.count.is_some()) else { return };
        (evening.beat.count, evening.beat.began) = (None, evening.millis());
        self.score_guesses();
        self.let_talk(if self.is_decided() { Moment::AfterMatch } else { Moment::AfterCount });
    }

    /// The next roll comes once all who hold dice, or else all who are there, have seen enough.
    pub(super) fn note_ready(&mut self, guest: PersonId) {
        let here = self.roster.members.iter().map(|it| it.ticket.id).filter(|&id| self.roster.is_here(id));
        let is_active = |&id: &PersonId| {
            self.holds_dice(id)
                && self.seat_of_person(id).is_some_and(|seat| !self.is_played_by_computer(seat))
        };
        let active: Vec<PersonId> = here.clone().filter(is_active).collect();
        let awaited = if active.is_empty() { here.collect() } else { active };
        let Some(Evening { beat, window, .. }) = self.evening.as_deref_mut() else { return };
        if beat.of.2 && !beat.ready.contains(&guest) {
            beat.ready.push(guest);
            // The room reads the verdict from the window's screen too.
            beat.is_skipped |= window.is_none() && awaited.iter().all(|id| beat.ready.contains(id));
        }
    }

    pub(super) fn skip(&mut self) {
        let Some((evening, playing)) = self.evening.as_mut().zip(self.playing.as_ref()) else { return };
        let mut seats = playing.players.iter().zip(playing.seen.standing.ranks.iter());
        evening.is_rushing = seats.all(|(player, rank)| player.computer.is_some() || rank.is_some());
        evening.beat.is_skipped = true;
    }

    /// A window has its computers talk by itself.
    fn let_talk(&mut self, moment: Moment) {
        let is_heard = self.pace() > 0;
        let Some((evening, playing)) = self.evening.as_deref_mut().zip(self.playing.as_ref()) else { return };
        if is_heard && evening.window.is_none() {
            let (view, players, past) = (&playing.seen.view, &playing.players, &evening.night.past());
            let remarks =
                Scene { view, players, past }.remarks(moment, &mut evening.said, &mut evening.random);
            let remark = |(seat, line): (Seat, cast::Line)| Remark { seat, words: worded(|| line.words()) };
            self.tell_all(News::Talk(remarks.into_iter().map(remark).collect()));
        }
    }

    /// Moves the night's time, which from then on moves no other way, and does all that falls due.
    #[cfg(any(test, feature = "testing"))]
    pub fn pass(&mut self, passed: Duration) {
        let Some(evening) = &mut self.evening else { return };
        evening.is_still = true;
        let end = evening.time + if evening.night.is_paused { Duration::ZERO } else { passed };
        loop {
            self.follow_match();
            let due = self.next_event().map(|(due, _)| Duration::from_millis(due)).filter(|&due| due <= end);
            self.evening.iter_mut().for_each(|evening| evening.time = evening.time.max(due.unwrap_or(end)));
            if due.is_none() {
                return;
            }
            self.play_due_event();
        }
    }
}
