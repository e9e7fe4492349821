//! What the result screen says of Dudo: how each player went out, and a computer's last word.

use cast::{Character, Occasion, Talk};
use engine::game::Viewer;
use engine::record::Record;
use engine::replay::Timeline;
use engine::seat::Seat;
use liars::dudo::{Dudo, story};

use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::shell::App;
use crate::app::summary::ordinal;
use crate::app::table::replay_of;
use crate::app::ui::{ResultData, StoryLine, Tone};

pub(super) fn dress(app: &mut App, record: &Record, result: &mut ResultData) {
    let Ok(replay) = replay_of::<Dudo>(record) else { return };
    let (view, cast) = (replay.view(replay.last(), Viewer::Onlooker), Cast::of(&record.seated()));
    let (names, winner) = (&cast.names, view.winner().unwrap_or(cast.near));
    let line = |(seat, text): (Seat, String)| StoryLine {
        name: names[seat].as_str().into(),
        text: text.into(),
        score: view.ranks[seat].map(ordinal).unwrap_or_default().into(),
        colour: cast.colour(seat),
    };
    let names_in = |round, index| replay.names_in(round, index);
    result.story = models::list(story::exits(&view, &names_in).into_iter().map(line));
    let bluff =
        story::best_bluff(&view, &names_in).unwrap_or_else(|| tr!("No bluff paid off in this match."));
    result.highlight = models::note(tr!("Best bluff"), bluff, Tone::Plain);

    let margin = trn!("{0} ends with {n} die.", "{0} ends with {n} dice.", view.dice[winner], names[winner]);
    let speaker = replay.end().by_rank().find_map(|seat| Some((seat, Character::of(record.player(seat)?)?)));
    let last_word = speaker.and_then(|(seat, who)| {
        let occasion = if seat == winner { Occasion::WinsMatch } else { Occasion::LosesMatch };
        Some(tr!("{0}: “{1}”", names[seat], Talk::default().line(who, occasion, &mut app.animation)?))
    });
    result.remark = [margin].into_iter().chain(last_word).collect::<Vec<_>>().join("\n").into();
}
