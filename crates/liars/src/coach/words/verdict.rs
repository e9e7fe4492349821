//! What a move cost, in a sentence.

use text::estimate;

use super::{stake, whole_points};
use crate::analysis::{Rated, Verdict};
use crate::rules::Move;

impl Verdict<'_> {
    pub fn sentence(&self) -> String {
        if [self.played, self.best].iter().any(|rated| rated.action == Move::Exact) {
            self.about_exact()
        } else if self.mark.is_some() {
            self.fault()
        } else if self.is_hopeless() {
            tr!("The round was as good as lost: the best move {0}.", self.wins(self.best))
        } else {
            self.approval()
        }
    }

    /// The figures against a computer, in one sentence. `None` against a sound player.
    pub fn against_sentence(&self) -> Option<String> {
        let level = self.analysis.opponents().first().copied()??.level.title();
        let (played, better) = (self.played.chance_text(), self.best.action.in_words());
        Some(if self.mark.is_some() {
            tr!(
                "Against {0} this wins {1} of the time, while {2} would win {3}.",
                level,
                played,
                better,
                self.best.chance_text()
            )
        } else {
            tr!("Against {0} this wins {1} of the time, and no move does much better.", level, played)
        })
    }

    /// For a sound bluff that lost the round.
    pub fn consolation(&self) -> String {
        tr!(
            "Bidding {0} was a sound bluff that happened to be caught: it {1}, and the best move {2}.",
            self.played.action.in_words(),
            self.wins(self.played),
            self.best.chance_text()
        )
    }

    /// The move, and then `other`.
    pub fn comparison(&self, other: Rated) -> String {
        let (wins, would) = (self.wins(self.played), self.would_win(other));
        match self.played.action {
            Move::Bid(bid) => {
                tr!("Bidding {0} {1}, while {2} {3}.", bid.in_words(), wins, other.action.in_words(), would)
            }
            _ => tr!("Challenging {0}, while the best raise {1}.", wins, would),
        }
    }

    /// "wins 61% of the time"
    fn wins(&self, rated: Rated) -> String {
        if self.analysis.position.rules.is_duel() {
            tr!("wins {0} of the time", rated.chance_text())
        } else {
            stake::keeps(self.analysis.position.rules, rated.chance_text())
        }
    }

    fn would_win(&self, rated: Rated) -> String {
        if self.analysis.position.rules.is_duel() {
            tr!("would win {0}", rated.chance_text())
        } else {
            stake::would_keep(self.analysis.position.rules, rated.chance_text())
        }
    }

    fn approval(&self) -> String {
        let (wins, best, words) =
            (self.wins(self.played), self.best.chance_text(), self.played.action.in_words());
        match (self.played.action, self.is_bluff(), self.played.is_as_good_as(self.best)) {
            (Move::Challenge, _, true) => {
                tr!("Challenging was right: it {0}, and no raise does clearly better.", wins)
            }
            (Move::Challenge, _, false) => {
                tr!("Challenging was sound: it {0}, and the best raise {1}.", wins, best)
            }
            (_, true, true) => {
                tr!("Bidding {0} was a good bluff: it {1}, and no move does clearly better.", words, wins)
            }
            (_, true, false) => {
                tr!("Bidding {0} was a sound bluff: it {1}, and the best move {2}.", words, wins, best)
            }
            (_, false, true) => {
                tr!("Bidding {0} was right: it {1}, and no move does clearly better.", words, wins)
            }
            (_, false, false) => {
                tr!("Bidding {0} was sound: it {1}, and the best move {2}.", words, wins, best)
            }
        }
    }

    fn fault(&self) -> String {
        let (position, wins, would) =
            (&self.analysis.position, self.wins(self.played), self.would_win(self.best));
        let (words, better) = (self.played.action.in_words(), self.best.action.in_words());
        let should_bluff = position.is_bluff(self.best.action);
        match (self.played.action, self.best.action, position.standing_bid()) {
            (Move::Challenge, _, Some(bid)) if position.truth(bid) == Some(true) => tr!(
                "The dice in hand already made {0} true, so a challenge cannot win, while bidding {1} {2}.",
                bid.in_words(),
                better,
                self.wins(self.best)
            ),
            (Move::Challenge, _, Some(bid)) => tr!(
                "Judging by the bids so far, {0} was {1} likely to be true, so challenging {2}, while bidding {3} {4}.",
                bid.in_words(),
                // From the rounded figure, so that the two add up to 100.
                estimate(f64::from(100 - whole_points(self.played.chance)) / 100.0),
                wins,
                better,
                would
            ),
            (_, Move::Challenge, Some(bid)) => tr!(
                "This was the time to challenge: {0} was {1} likely to be false, so a challenge {2}, while bidding {3} {4}.",
                bid.in_words(),
                self.best.chance_text(),
                self.wins(self.best),
                words,
                self.would_win(self.played)
            ),
            _ if self.is_bluff() && should_bluff => {
                tr!("Bidding {0} was the wrong bluff: it {1}, while {2} {3}.", words, wins, better, would)
            }
            _ if self.is_bluff() => {
                tr!("There was no need to bluff: bidding {0} {1}, while {2} {3}.", words, wins, better, would)
            }
            _ if should_bluff => {
                tr!("This was the time to bluff: bidding {0} {1}, while {2} {3}.", words, wins, better, would)
            }
            _ => self.comparison(self.best),
        }
    }

    /// Its chance does not compare with another move's, since it has a prize.
    fn about_exact(&self) -> String {
        let (words, chance) = (self.best.action.in_words(), self.best.chance_text());
        let own = match self.played.action {
            Move::Exact => tr!("Calling exact is right {0} of the time.", self.played.chance_text()),
            Move::Challenge => tr!("Challenging {0}.", self.wins(self.played)),
            bid => tr!("Bidding {0} {1}.", bid.in_words(), self.wins(self.played)),
        };
        let has_lives = self.analysis.position.rules.has_lives();
        let comparison = match (self.best.action, self.mark) {
            (_, None) if self.played.is_as_good_as(self.best) => tr!("No move does clearly better."),
            (Move::Exact, None) => {
                tr!(
                    "That is no clear error, though exact, which is right {0} of the time, looks better.",
                    chance
                )
            }
            (_, None) => tr!("That is no clear error, though {0} looks better at {1}.", words, chance),
            (Move::Exact, _) => {
                tr!("This was the time to call exact, which is right {0} of the time.", chance)
            }
            (Move::Challenge, _) if has_lives => {
                tr!("lives" => "This was the time to challenge, which keeps them {0} of the time.", chance)
            }
            (Move::Challenge, _) => {
                tr!("This was the time to challenge, which keeps them {0} of the time.", chance)
            }
            _ if has_lives => tr!("lives" => "A bid of {0} would keep them {1} of the time.", words, chance),
            _ => tr!("A bid of {0} would keep them {1} of the time.", words, chance),
        };
        format!("{own} {comparison}")
    }
}
