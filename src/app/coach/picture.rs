//! A turn as the coach shows it: the cups and bids, the likely count, and moves as dice.

use engine::seat::Seat;
use liars::analysis::{Analysis, Rated, Verdict};
use liars::rules::{Move, Position, Round, round_the_table};

use crate::app::felt::stage::Cast;
use crate::app::felt::{self, remarks, speech};
use crate::app::models;
use crate::app::ui::{MoveData, PillData, Tone, TurnData};

/// The earlier ones say little, and a round can have hundreds.
const BIDS_SHOWN: usize = 8;

pub fn of_verdict(verdict @ Verdict { analysis, .. }: Verdict, cast: &Cast) -> TurnData {
    TurnData {
        note: remarks::verdict_note(verdict, &cast.names[analysis.position.to_move()]),
        likely: verdict.subject().map(|bid| felt::likely_count(analysis, bid)).unwrap_or_default(),
        moves: models::list(moves_of(verdict)),
        ..of_table(&analysis.position, cast)
    }
}

/// The move, and the coach's if that is another.
pub fn moves_of(verdict @ Verdict { analysis, played, best, .. }: Verdict) -> Vec<MoveData> {
    let own = of_move(&analysis.position, played, tr!("Played"), remarks::tone(verdict));
    let (caption, tone) = if verdict.mark.is_some() {
        (tr!("Better"), Tone::Good)
    } else {
        (tr!("About as good"), Tone::Plain)
    };
    let other = (best.action != played.action).then(|| of_move(&analysis.position, best, caption, tone));
    [own].into_iter().chain(other).collect()
}

/// The hint, and the next best moves.
pub fn of_advice(analysis: &Analysis, cast: &Cast) -> TurnData {
    let (position, hint) = (&analysis.position, analysis.hint);
    let others =
        analysis.moves.iter().filter(|rated| rated.action != hint.action).take(analysis.top().len() - 1);
    let others = others.map(|&rated| {
        let caption =
            if analysis.verdict_on(rated).mark.is_some() { tr!("Worse") } else { tr!("About as good") };
        of_move(position, rated, caption, Tone::Plain)
    });
    let title = tr!("The coach's choice: {0}", remarks::rated_in_words(&hint));
    TurnData {
        note: models::note(title, analysis.hint_comment(), Tone::Plain),
        moves: models::list(
            [of_move(position, hint, tr!("Best move"), Tone::Good)].into_iter().chain(others),
        ),
        ..of_verdict(analysis.verdict_on(hint), cast)
    }
}

pub fn of_move(position: &Position, rated: Rated, caption: String, tone: Tone) -> MoveData {
    let (text, face) = match rated.action {
        Move::Bid(bid) => (format!("{}×", bid.quantity), bid.face.pips().into()),
        Move::Challenge => (tr!("Challenge"), 0),
        Move::Exact => (tr!("Exact"), 0),
    };
    MoveData {
        spoken: format!("{caption}: {}", remarks::rated_in_words(&rated)).into(),
        caption: caption.into(),
        text: text.into(),
        face,
        is_wild: face == 1 && position.terms().has_wild_ones(),
        figure: rated.figure_text().into(),
        tone,
    }
}

fn of_table(position: &Position, cast: &Cast) -> TurnData {
    let (round, mover, has_wild_ones) =
        (Round::of(position), position.to_move(), position.terms().has_wild_ones());
    let cup = |seat: Seat| trn!("{0}: {n} die", "{0}: {n} dice", position.dice[seat], cast.names[seat]);
    let others = || round_the_table(&position.dice, mover).take(position.still_in()).skip(1);
    let pill = |seat, text: String, face| PillData {
        text: text.into(),
        face,
        is_wild: face == 1 && has_wild_ones,
        colour: cast.colour(seat),
    };
    let bids = round.bidding().skip(position.bids.len().saturating_sub(BIDS_SHOWN));
    let bids = bids.map(|(seat, bid)| {
        pill(seat, format!("{} {}×", cast.names[seat], bid.quantity), bid.face.pips().into())
    });
    let palifico = position.palifico.then(|| pill(position.opener, tr!("Palifico"), 0));
    let words = [speech::hand(&cast.names[mover], Some(position.hand))].into_iter().chain(others().map(cup));
    TurnData {
        faces: models::list(position.hand.sorted().iter().map(|face| face.pips().into())),
        has_wild_ones,
        cups: models::list(others().map(|seat| pill(seat, cup(seat), 0)).chain(palifico)),
        bids: models::list(bids),
        in_words: models::sentences(words.chain([speech::bids(&round, &cast.names)])).into(),
        ..TurnData::default()
    }
}
