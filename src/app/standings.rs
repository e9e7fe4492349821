//! A games night's score, as the screens show it.

use night::{Night, Person, Standing};
use slint::{ComponentHandle, Model};
use store::MatchId;

use crate::app::shell::App;
use crate::app::ui::{self, ListRow, RowKind, StandingRow};
use crate::app::{models, summary};

/// Far more than a room holds. A file or a server could name more than a screen can draw.
pub const MOST_ROWS: usize = 100;
const MOST_GUESSERS: usize = 3;

pub fn show<'a>(app: &App, standings: &[Standing], people: impl Iterator<Item = &'a Person>) {
    let row = |it: &Standing| {
        let (who, points) = (models::persona(&it.person), trn!("{n} point", "{n} points", it.points));
        let wins = trn!("{n} win", "{n} wins", it.wins);
        StandingRow {
            spoken: format!("{}. {}: {points}, {wins}", it.rank, who.name).into(),
            who,
            rank: it.rank as i32,
            points: it.points as i32,
            gained: it.gained as i32,
            detail: format!("{points} · {wins}").into(),
        }
    };
    let mut guessers: Vec<&Person> = people.filter(|person| person.guess_points > 0).collect();
    guessers.sort_by_key(|person| std::cmp::Reverse(person.guess_points));
    let best = guessers
        .iter()
        .take(MOST_GUESSERS)
        .map(|it| format!("{} ({})", models::persona(it).name, it.guess_points));
    let contest = Some(Vec::from_iter(best).join(", ")).filter(|best| !best.is_empty());
    let screen = app.ui.global::<ui::Standings>();
    screen.set_rows(models::updated(screen.get_rows(), standings.iter().take(MOST_ROWS).map(row).collect()));
    screen.set_contest(contest.map(|best| tr!("Best guessers: {0}", best)).unwrap_or_default().into());
}

pub fn in_words(app: &App) -> String {
    let screen = app.ui.global::<ui::Standings>();
    models::sentences(screen.get_rows().iter().map(|row| row.spoken).chain([screen.get_contest()]))
}

pub fn headline(standings: &[Standing]) -> String {
    match standings {
        [] => tr!("No match was finished"),
        [_, second, ..] if second.rank == 1 => tr!("A shared win"),
        [first, ..] => tr!("{0} wins the night", models::persona(&first.person).name),
    }
}

/// Its one entry in the history.
pub fn row(night: &Night) -> ListRow {
    let standings = night.standings();
    let played = |person: &&Person| {
        night.matches.is_empty() || night.matches.iter().any(|it| it.seats.contains(&person.id))
    };
    let names = night
        .people
        .iter()
        .filter(played)
        .take(MOST_ROWS)
        .map(|person| models::persona(person).name.to_string());
    let title = tr!("Games night: {0}", Vec::from_iter(names).join(", "));
    let state = if night.is_over { headline(&standings) } else { tr!("Unfinished") };
    let detail =
        [trn!("{n} match", "{n} matches", night.matches.len()), state, summary::date(night.date)].join(" · ");
    ListRow {
        kind: RowKind::Match,
        art: "door-night".into(),
        spoken: models::sentences([&title, &detail]).into(),
        title: title.into(),
        detail: detail.into(),
        ..ListRow::default()
    }
}

/// Where each of its matches is stored, if anywhere.
pub fn match_ids(night: &Night) -> Vec<Option<MatchId>> {
    night.matches.iter().map(|it| MatchId::from_key(&it.key)).collect()
}
