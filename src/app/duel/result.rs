//! What the result screen says of a duel: its story, and a computer's last word.

use cast::{Character, Occasion, Talk};
use engine::game::Viewer;
use engine::pair::{Pair, Side};
use engine::record::Record;
use engine::replay::Timeline;
use liars::duel::{Duel, end_at_limit, story};

use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::replay_of;
use crate::app::ui::{ResultData, StoryLine, Tone};

pub(super) fn dress(app: &mut App, record: &Record, result: &mut ResultData) {
    let Ok(replay) = replay_of::<Duel>(record) else { return };
    let (view, Cast { names, near, .. }) =
        (replay.view(replay.last(), Viewer::Onlooker), Cast::of(&record.seated()));
    let (names, near) = (Pair::of(&names), Side::of(near));
    let line = |(number, (text, winner, score)): (usize, (String, Side, Pair<u32>))| StoryLine {
        name: tr!("Round {0}", number).into(),
        text: text.into(),
        score: format!("{} – {}", score[near], score[near.other()]).into(),
        colour: (winner != near).into(),
    };
    let names_in = |round, index| replay.names_in(round, index);
    result.story = models::list((1..).zip(story::rounds(&view, &names_in)).map(line));
    let bluff =
        story::best_bluff(&view, &names_in).unwrap_or_else(|| tr!("No bluff paid off in this match."));
    result.highlight = models::note(tr!("Best bluff"), bluff, Tone::Plain);

    // The story tells how the last round ended, so only another cause is worth a remark.
    let cause = view.resigned.map(|_| result.remark.to_string()).or_else(|| end_at_limit(&view, &names));
    let occasion = if result.near_won { Occasion::LosesMatch } else { Occasion::WinsMatch };
    let last_word = (record.player(near.other()).and_then(Character::of))
        .and_then(|rival| Talk::default().line(rival, occasion, &mut app.animation))
        .map(|line| tr!("{0}: “{1}”", names[near.other()], line));
    result.remark = cause.into_iter().chain(last_word).collect::<Vec<_>>().join("\n").into();
}
