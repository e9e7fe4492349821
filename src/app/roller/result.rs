//! What the result screen says of a run: its score, each fight, and the score to beat.

use engine::game::{self, Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use roller::{Mode, Roller, Run, View};

use super::best;
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{StoredMatches, Tally};
use crate::app::ui::{Finalist, ResultData, StoryLine};

pub(super) fn dress(_: &mut App, record: &Record, result: &mut ResultData) {
    let Ok(game) = play_through::<Roller>(record) else { return };
    let (view, standing) = (game.view(Viewer::Onlooker), game.standing());
    let Some(run) = Run::of(&view) else { return };
    let (enemy, names) = (view.enemy(), models::isolated(game::names::<Roller>(&record.players)));
    result.headline = if run.won { tr!("Victory") } else { tr!("Defeat") }.into();
    result.score = run.score.to_string().into();
    result.remark =
        [Roller::outcome(&record.game, &standing, &names), best::in_words(&run)].join("\n").into();
    result.far = Finalist {
        name: enemy.name().into(),
        art: enemy.portrait.as_str().into(),
        initial: models::initial(&enemy.name()),
        ..Finalist::default()
    };
    result.story = models::list((0..=view.fight.kills).filter_map(|place| fight(&view, place)));
    result.again = tr!("Another run").into();
}

/// `None` for an enemy that was never attacked.
fn fight(view: &View, place: usize) -> Option<StoryLine> {
    let turns = || view.exchanges.iter().filter(|exchange| exchange.before.kills == place);
    let best = turns().max_by_key(|exchange| exchange.score.damage)?;
    let (enemy, count) = (view.enemy_of(best).name(), turns().count());
    let told =
        trn!("{0}: {n} turn, best hit {1}", "{0}: {n} turns, best hit {1}", count, enemy, best.score.damage);
    let charm = view.charms().get(place).map(|charm| tr!("Charm: {0}", charm.name()));
    Some(StoryLine {
        name: enemy.into(),
        text: models::sentences([told].into_iter().chain(charm)).into(),
        score: format!("{} / {}", place + 1, view.line().len()).into(),
        colour: (place == view.fight.kills).into(),
    })
}

/// Sets an expedition beside the best one.
pub(super) fn tally(record: &Record, stored: StoredMatches) -> Option<Tally> {
    let run = Run::of(&play_through::<Roller>(record).ok()?.view(Viewer::Onlooker))?;
    if run.setup.mode != Mode::Expedition || run.score == 0 {
        return None;
    }
    let best = best::runs(stored)[Mode::Expedition as usize].first().map(|(best, _)| best.score);
    Some(Box::new(move || match best.filter(|&best| best > run.score) {
        Some(best) => tr!("The score to beat is {0}.", best),
        None => tr!("That is the best score so far!"),
    }))
}
