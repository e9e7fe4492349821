//! A match in a line: who played, and how it stands.

use engine::game::Standing;
use engine::player::Player;
use engine::seat::{BySeat, Seat};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use store::{Event, Summary, games};

use crate::app::models;
use crate::app::ui::{ListRow, RowKind};

fn names(players: &[Player]) -> BySeat<String> {
    models::isolated(
        Seat::ALL.into_iter().zip(players).map(|(seat, player)| player.shown_name(seat)).collect(),
    )
}

pub fn players_in_words(players: &[Player]) -> String {
    let name = |(name, player): (&String, &Player)| match player.computer {
        Some(computer) => format!("{name} ({})", computer.level.title()),
        None => name.clone(),
    };
    let names = names(players);
    let named = names.iter().zip(players).map(name);
    if players.len() > 2 {
        return named.collect::<Vec<_>>().join(", ");
    }
    named.reduce(|first, second| tr!("{0} against {1}", first, second)).unwrap_or_default()
}

/// The game, the result and the date.
pub fn details(game: String, date: Option<Timestamp>, players: &[Player], standing: &Standing) -> String {
    let result = match standing.winners()[..] {
        [] => tr!("Unfinished"),
        [seat] if seat.index() >= players.len() => tr!("Defeat"),
        [seat] => tr!("{0} won", names(players)[seat]),
        _ => tr!("A shared win"),
    };
    [game, result].into_iter().chain(date.map(self::date)).collect::<Vec<_>>().join(" · ")
}

pub fn date(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The game, and what the match is part of.
pub fn occasion(Summary { game, preset, event, .. }: &Summary) -> String {
    let rules = games::named(game).map(|game| game.title_under(*preset)).unwrap_or_default();
    match event {
        Some(Event::Tour(table)) => format!("{} · {}", tr!("The tour"), table.title()),
        Some(Event::DailyExpedition) => tr!("Daily expedition"),
        None => rules,
    }
}

pub fn row(summary @ Summary { game, date, players, standing, has_stand_in, .. }: &Summary) -> ListRow {
    let Ok(game) = games::named(game) else { return ListRow::default() };
    let (title, mut detail) =
        (players_in_words(players), details(occasion(summary), *date, players, standing));
    if *has_stand_in {
        detail = format!("{detail} · {}", tr!("With a stand-in"));
    }
    let figure = (game.score_in_figures)(standing);
    let winner = standing.winner().and_then(|seat| players.get(seat.index()));
    let rival = players.iter().chain(winner).rfind(|player| player.computer.is_some());
    ListRow {
        kind: RowKind::Match,
        art: models::portrait(rival.or(players.first())),
        initial: models::initial(&names(players)[Seat::FIRST]),
        spoken: models::sentences([&title, &figure, &detail]).into(),
        title: title.into(),
        detail: detail.into(),
        figure: figure.into(),
    }
}

/// A rank, from 1 to 8.
pub fn ordinal(rank: u8) -> String {
    match rank {
        1 => tr!("1st"),
        2 => tr!("2nd"),
        3 => tr!("3rd"),
        _ => tr!("{0}th", rank),
    }
}
