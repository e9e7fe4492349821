//! What the result screen says of a match: its story, and a computer's last word.

use engine::credits::NamesIn;
use engine::game::Viewer;
use engine::player::Level;
use engine::record::Record;
use engine::replay::Timeline;
use engine::seat::Seat;
use liars::rules::View;
use liars::{Liars, narration, story};

use super::stage::Cast;
use crate::app::models;
use crate::app::shell::App;
use crate::app::summary::ordinal;
use crate::app::table::replay_of;
use crate::app::ui::{ResultData, StoryLine, Tone};

pub(super) fn dress(app: &mut App, record: &Record, result: &mut ResultData) {
    let Ok(replay) = replay_of::<Liars>(record) else { return };
    let (view, cast) = (replay.view(replay.last(), Viewer::Onlooker), Cast::of(&record.seated()));
    let names = &cast.names;
    let names_in = |round, index| replay.names_in(round, index);
    let (story, cause) = if view.rules.is_duel() {
        // The story tells how the last round ended, so only another cause is worth a remark.
        let resignation = view.resignations.first().map(|_| result.remark.to_string());
        (rounds(&view, &cast, &names_in), resignation.or_else(|| narration::end_at_limit(&view, names)))
    } else {
        (exits(&view, &cast, &names_in), Some(narration::victory(replay.end(), names)))
    };
    result.story = models::list(story);
    let bluff =
        story::best_bluff(&view, &names_in).unwrap_or_else(|| tr!("No bluff paid off in this match."));
    result.highlight = models::note(tr!("Best bluff"), bluff, Tone::Plain);
    let is_adaptive = |&seat: &Seat| {
        record.player(seat).and_then(|it| it.computer).is_some_and(|it| it.level == Level::Adaptive)
    };
    let student = view.dice.seats().find(is_adaptive).filter(|_| !record.people().is_empty());
    student.inspect(|&seat| super::debrief::give(app, record, view.clone(), seat, names.clone()));
    let last_word = super::talk::last_word(app, record, &view, names).filter(|_| student.is_none());
    result.remark = cause.into_iter().chain(last_word).collect::<Vec<_>>().join("\n").into();
}

/// Each with the score after it, the near seat's first.
fn rounds(view: &View, cast: &Cast, names: NamesIn) -> Vec<StoryLine> {
    let mut score = [0; 2];
    let lines = (1..).zip(&view.rounds).filter_map(|(number, round)| {
        let winner = round.showdown()?.winner();
        score[usize::from(winner != cast.near)] += 1;
        Some(StoryLine {
            name: tr!("Round {0}", number).into(),
            text: story::ending(view, number, names)?.into(),
            score: format!("{} – {}", score[0], score[1]).into(),
            colour: cast.colour(winner),
        })
    });
    lines.collect()
}

fn exits(view: &View, cast: &Cast, names: NamesIn) -> Vec<StoryLine> {
    let line = |(seat, text): (Seat, String)| StoryLine {
        name: cast.names[seat].as_str().into(),
        text: text.into(),
        score: view.ranks[seat].map(ordinal).unwrap_or_default().into(),
        colour: cast.colour(seat),
    };
    story::exits(view, names).into_iter().map(line).collect()
}
