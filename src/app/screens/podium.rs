//! How a games night has ended: its podium, its awards and its matches.

use audio::{Cue, Scene};
use night::awards::Award;
use night::{Night, Person, Standing};
use slint::ComponentHandle;
use store::{Deleted, MatchId};

use crate::app::menu::{self, Tile};
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::{models, standings, table, ui};

pub struct Podium {
    /// `None` while the night's table is open.
    stored: Option<(MatchId, Night)>,
    standings: Vec<Standing>,
    people: Vec<Person>,
    awards: Vec<Award>,
    matches: Vec<Option<MatchId>>,
    tiles: Vec<Tile>,
    has_sounded: bool,
}

pub fn connect(app: &App) {
    on!(app, Standings::on_go_on, |it: Podium, app| match &it.stored {
        Some((id, _)) => app.go(Place::Table(Seating::Night(id.clone()))),
        None => app.ui.global::<ui::Phones>().invoke_start(),
    });
    on!(app, Standings::on_delete, |app| app.at(Podium::delete));
}

impl Podium {
    /// `matches` says where each is stored.
    pub fn of(
        standings: Vec<Standing>,
        people: Vec<Person>,
        awards: Vec<Award>,
        matches: Vec<Option<MatchId>>,
    ) -> Self {
        Self { stored: None, standings, people, awards, matches, tiles: Vec::new(), has_sounded: false }
    }

    pub fn stored(app: &App, id: MatchId) -> Result<Self, String> {
        let night = app.store().archive().night(&id).map_err(|problem| problem.to_string())?;
        let podium = Self::of(
            night.standings(),
            night.people.clone(),
            night.awards.clone(),
            standings::match_ids(&night),
        );
        Ok(Self { stored: Some((id, night)), has_sounded: true, ..podium })
    }

    fn name_of(&self, id: night::PersonId) -> String {
        let mut known = self.people.iter().chain(self.standings.iter().map(|it| &it.person));
        known.find(|person| person.id == id).map(|it| models::persona(it).name.into()).unwrap_or_default()
    }

    fn award(&self, Award { id, in_match, feat, .. }: &Award) -> Tile {
        let (stored, step) = (self.matches.get(in_match.wrapping_sub(1)).cloned().flatten(), feat.step);
        let title = format!("{}: {}", feat.kind.title(), self.name_of(*id));
        let mut tile = Tile::new(feat.kind.art(), title, feat.story(), move |app| {
            let record = stored.as_ref().and_then(|id| app.store().load(id).ok());
            match record {
                Some(record) => app.go(Place::Replay(record, step)),
                None => app.warn(tr!("That match is not in the history.")),
            }
        });
        tile.data.mark = tr!("Replay: match {0}, round {1}", in_match, feat.round).into();
        tile
    }

    fn match_tiles(&self, night: &Night) -> Vec<Tile> {
        let tile = |(index, (played, id)): (usize, (&night::Match, &Option<MatchId>))| {
            let winners = played.seats.iter().zip(&played.ranks).filter(|(_, rank)| **rank == 1);
            let result = match Vec::from_iter(winners)[..] {
                [] => tr!("Unfinished"),
                [(&winner, _)] => tr!("{0} won", self.name_of(winner)),
                _ => tr!("A shared win"),
            };
            let (id, art) = (id.clone()?, format!("emblem-{}", played.rules.game));
            let title = tr!("Match {0}: {1}", index + 1, played.rules.title());
            Some(Tile::new(&art, title, result, move |app| app.go(Place::Stored(id.clone()))))
        };
        night.matches.iter().zip(&self.matches).enumerate().filter_map(tile).collect()
    }

    /// The night's own file goes with its last match.
    fn delete(&mut self, app: &mut App) {
        let Some((id, _)) = &self.stored else { return };
        let claim = app.store().claim_night(id);
        let deleted: Result<Vec<Deleted>, _> =
            claim.and_then(|_claim| self.matches.iter().flatten().map(|id| app.store().delete(id)).collect());
        let deleted = match deleted {
            Ok(deleted) => deleted,
            Err(problem) => return app.warn(table::refusal(problem)),
        };
        let undo = move |app: &mut App| {
            let outcomes = Vec::from_iter(deleted.iter().map(|it| app.store().undo_delete(it)));
            outcomes.into_iter().filter_map(Result::err).for_each(|problem| app.warn(problem.to_string()));
            app.enter();
        };
        app.go_back();
        app.confirm(tr!("Deleted: {0}.", tr!("Games night")), Some(Box::new(undo)));
    }
}

impl Screen for Podium {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Night
    }

    fn title(&self) -> String {
        tr!("Games night")
    }

    fn enter(&mut self, app: &mut App) {
        let night = self.stored.as_ref().map(|(_, night)| night);
        let (awards, matches) = (
            Vec::from_iter(self.awards.iter().map(|it| self.award(it))),
            night.map(|it| self.match_tiles(it)),
        );
        let (screen, is_over) = (app.ui.global::<ui::Standings>(), night.is_none_or(|night| night.is_over));
        screen.set_headline(
            if is_over { standings::headline(&self.standings) } else { tr!("Standings") }.into(),
        );
        screen.set_is_stored(night.is_some());
        screen.set_offers_more(app.offers_phones());
        screen.set_awards(models::list(awards.iter().map(|tile| tile.data.clone())));
        screen.set_matches(models::list(matches.iter().flatten().map(|tile| tile.data.clone())));
        self.tiles = awards.into_iter().chain(matches.into_iter().flatten()).collect();
        standings::show(app, &self.standings, self.people.iter());
        app.audio.set_scene(Scene::Lobby);
        if !std::mem::replace(&mut self.has_sounded, true) {
            app.audio.play(Cue::MatchWon);
            app.await_move();
        }
        app.say(&self.describe(app));
    }

    fn describe(&self, app: &App) -> String {
        let headline = app.ui.global::<ui::Standings>().get_headline();
        menu::in_words(models::sentences([headline.to_string(), standings::in_words(app)]), &self.tiles)
    }

    fn is_aside(&self) -> bool {
        self.stored.is_some()
    }

    fn pick(&mut self, app: &mut App, index: usize) {
        self.tiles.get(index).into_iter().for_each(|tile| (tile.act)(app));
    }
}
