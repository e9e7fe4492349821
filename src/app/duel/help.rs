//! The coach at the table: help during play, and comments on a watched match.

use super::{DuelRules, DuelTable};
use crate::app::felt::{Phase, Rules, picker};
use crate::app::shell::App;
use crate::app::ui::Question;
use crate::bidding;
use crate::games::duel::Move;
use crate::games::duel::coach::{self, Analysis};
use crate::store::settings::Help;

fn help(table: &DuelTable, app: &App) -> Help {
    if DuelRules::offers_help(table) { app.settings.help } else { Help::default() }
}

/// Returns whether it will announce the turn, with the odds.
pub fn prepare(table: &mut DuelTable, app: &mut App) -> bool {
    table.own.analysis = None;
    table.advice.clear();
    let (wanted, view) = (help(table, app), table.view().clone());
    if wanted == Help::default() || table.phase == Phase::Thinking {
        return false;
    }
    app.work(
        move || Analysis::of(&view),
        move |app, analysis| {
            app.at(|table: &mut DuelTable, app| {
                if let Some(odds) =
                    analysis.as_ref().and_then(|found| found.odds).filter(|_| help(table, app).odds)
                {
                    table.live.note_help(app);
                    table.advice = odds.sentence();
                    table.announce_turn(app);
                    table.show(app);
                }
                table.own.analysis = analysis;
            });
        },
    );
    wanted.odds && table.view().round().is_some_and(|round| !round.bids.is_empty())
}

/// The worker has nearly always finished before a person can press anything.
fn analysis(table: &DuelTable) -> Option<Analysis> {
    table.own.analysis.clone().or_else(|| Analysis::of(table.view()))
}

pub fn hint(table: &mut DuelTable, app: &mut App) {
    if table.phase != Phase::Choosing || !help(table, app).hint {
        return;
    }
    let Some(analysis) = analysis(table) else { return };
    table.live.note_help(app);
    table.advice = analysis.hint_sentence();
    app.forget_dropped_keys();
    // Either way, Enter now plays the hinted move.
    match analysis.hint.action.into() {
        bidding::Move::Bid(bid) => {
            picker::pick(app, Some(bid));
            table.enter(app, Phase::Choosing);
        }
        call => table.enter(app, Phase::Confirming(call)),
    }
    app.say(&table.advice);
}

pub fn commit(table: &mut DuelTable, app: &mut App, chosen: bidding::Move) {
    if !help(table, app).think_again {
        return table.play(app, chosen);
    }
    table.live.note_help(app);
    let Some(warning) = analysis(table).and_then(|analysis| analysis.warning(Move::of(chosen)?)) else {
        return table.play(app, chosen);
    };
    let question = Question {
        title: tr!("Think again?").into(),
        body: warning.into(),
        no: tr!("Think again").into(),
        yes: tr!("Play it anyway").into(),
        ..Question::default()
    };
    app.ask(question, move |app, _| app.at(|table: &mut DuelTable, app| table.play(app, chosen)));
}

pub fn comment(table: &mut DuelTable, app: &mut App) {
    table.comment.clear();
    let (names, round) = (table.cast.names.clone(), table.view().round().cloned());
    let judge = move || {
        let (side, verdict) = coach::judge_latest(&round?)?;
        Some(tr!("The coach on {0}: {1}", names[side.into()], verdict.sentence()))
    };
    app.work(judge, |app, comment| {
        app.at(|table: &mut DuelTable, app| {
            table.comment = comment.unwrap_or_default();
            table.show(app);
        });
    });
}
