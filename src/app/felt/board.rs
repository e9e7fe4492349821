//! A view of a match, with the words that the felt shows for it.

use cast::Mood;
use engine::game::Turn;
use engine::seat::{BySeat, Seat};
use liars::narration;
use liars::rules::{Call, Cost, Preset, Round, Rules, Showdown, View};

use super::labels::terms_in_words;
use crate::app::models;

pub type Names = BySeat<String>;

pub struct Board {
    /// The latest, also once it is over.
    pub round: Option<Round>,
    pub turn: Turn,
    pub winner: Option<Seat>,
    pub rules: Rules,
    pub score: BySeat<u32>,
    pub dice: BySeat<u8>,
    pub ranks: BySeat<Option<u8>>,
    pub is_safe: BySeat<bool>,
    /// How many dice or lives the round's end has brought or cost each seat.
    pub changes: BySeat<i8>,
    pub has_match_point: BySeat<bool>,
    pub title: String,
    pub subtitle: String,
    /// The dice in play and the rules in force, where they change from round to round.
    pub terms: String,
    /// What sets this round apart, other than match point.
    pub twist: String,
    /// What came of the round, in a few words and in sentences.
    pub award: String,
    pub verdict: String,
    pub score_in_words: String,
}

impl Board {
    pub fn of(view: &View, names: &Names) -> Self {
        let (round, seats) = (view.round(), view.dice.seats());
        let change =
            |seat: Seat| round.filter(|_| !view.rules.is_duel()).map_or(0, |round| round.change(seat));
        let terms = round.map_or(view.rules.terms(&view.dice, false), |round| round.terms);
        let resignations =
            view.leavers(view.rounds.len()).map(|seat| narration::resignation(view, seat, names));
        let verdict = round.map(|round| narration::verdict(round, names)).into_iter();
        Self {
            round: round.cloned(),
            turn: view.turn(),
            winner: view.winner(),
            rules: view.rules,
            score: view.score.clone(),
            dice: view.dice.clone(),
            ranks: view.ranks.clone(),
            is_safe: seats.clone().map(|seat| view.is_safe(seat)).collect(),
            changes: seats.clone().map(change).collect(),
            has_match_point: seats.map(|seat| view.has_match_point(seat)).collect(),
            title: tr!("Round {0}", view.rounds.len().max(1)),
            subtitle: subtitle(view),
            terms: if view.rules.is_duel() { String::new() } else { terms_in_words(view.rules, terms) },
            twist: match round {
                _ if terms.palifico => tr!("Palifico!"),
                Some(round) if round.terms_after(0) != terms => tr!("Ones are no longer wild!"),
                _ => String::new(),
            },
            award: round.map(|round| award(view, round, names)).unwrap_or_default(),
            verdict: models::sentences(
                verdict.chain(narration::end_at_limit(view, names)).chain(resignations),
            ),
            score_in_words: score_in_words(view, names),
        }
    }

    pub fn showdown(&self) -> Option<Showdown> {
        self.round.as_ref()?.showdown()
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.dice[seat] == 0
    }

    pub fn is_match_point(&self) -> bool {
        self.has_match_point.contains(&true)
    }

    pub fn stake(&self, names: &Names) -> Option<String> {
        match self.score.seats().filter(|&seat| self.has_match_point[seat]).collect::<Vec<_>>()[..] {
            [] => Some(self.twist.clone()).filter(|twist| !twist.is_empty()),
            [seat] => Some(tr!("Match point for {0}", names[seat])),
            _ if self.rules.cost == Cost::Shed => Some(tr!("This round decides first place")),
            _ => Some(tr!("This round decides it")),
        }
    }

    /// It follows only what everyone at the table can see.
    pub fn mood(&self, seat: Seat) -> Mood {
        let by_luck = |is_lucky| if is_lucky { Mood::Winning } else { Mood::Losing };
        match (self.winner, self.showdown()) {
            (Some(_), _) => by_luck(self.ranks[seat] == Some(1)),
            _ if self.is_safe[seat] => Mood::Winning,
            (_, Some(showdown)) if self.rules.cost == Cost::Shed && !self.is_out(seat) => {
                by_luck(showdown.loser() != seat)
            }
            _ if self.is_out(seat) || self.changes[seat] < 0 => Mood::Losing,
            (_, Some(showdown)) if showdown.caller == seat => by_luck(showdown.is_caller_right()),
            (_, Some(showdown)) if showdown.bidder == seat && showdown.call == Call::Challenge => {
                by_luck(showdown.bid_holds())
            }
            _ if self.turn == Turn::Seat(seat) => Mood::Thinking,
            _ => Mood::Waiting,
        }
    }
}

/// What wins the match, or else the name of its rules.
fn subtitle(view: &View) -> String {
    let Some(goal) = view.rules.goal() else {
        let name = Preset::title_of(view.rules);
        return if view.rules.in_effect().palifico { tr!("{0}, with palifico", name) } else { name };
    };
    let points = trn!("{n} point wins", "{n} points win", goal.points);
    if view.is_deciding_round() {
        tr!("Deciding round")
    } else if view.is_match_point() {
        tr!("Match point")
    } else if goal.can_cut_short() {
        trn!(
            "{0}, or the lead after {n} round",
            "{0}, or the lead after {n} rounds",
            goal.round_limit,
            points
        )
    } else {
        points
    }
}

fn award(view: &View, round: &Round, names: &Names) -> String {
    let (rules, loser) = (view.rules, round.showdown().map(Showdown::loser));
    match view.dice.seats().filter(|&seat| round.change(seat) != 0).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [seat] if rules.is_duel() => tr!("Point to {0}", names[seat]),
        _ if rules.cost == Cost::Shed => {
            loser.map(|seat| tr!("{0} sheds nothing", names[seat])).unwrap_or_default()
        }
        [seat] if round.change(seat) > 0 && rules.has_lives() => tr!("{0} wins a life back", names[seat]),
        [seat] if round.change(seat) > 0 => tr!("{0} wins a die back", names[seat]),
        [seat] if view.dice[seat] == 0 => tr!("{0} is out", names[seat]),
        [seat] if rules.has_lives() => tr!("{0} loses a life", names[seat]),
        [seat] => trn!("{0} loses a die", "{0} loses {n} dice", -round.change(seat), names[seat]),
        _ if rules.has_lives() => tr!("All others lose a life"),
        _ => tr!("All others lose a die"),
    }
}

fn score_in_words(view: &View, names: &Names) -> String {
    let scores: Vec<_> =
        view.score.seats().map(|seat| format!("{} {}", names[seat], view.score[seat])).collect();
    if view.rules.is_duel() {
        tr!("Score: {0}", scores.join(", "))
    } else if view.rules.has_lives() {
        tr!("Lives left: {0}", scores.join(", "))
    } else {
        tr!("Dice left: {0}", scores.join(", "))
    }
}
