//! The two games that the coach knows, behind one door.

use std::cell::RefCell;
use std::rc::Rc;

use engine::game::{Game, Viewer};
use engine::player::Player;
use engine::session::Session;
use liars::bidding::Round;
use store::games::Kind;

use crate::app::dudo::DudoRules;
use crate::app::duel::DuelRules;
use crate::app::felt::{Course, Lesson, Rules, Study};
use crate::app::games;
use crate::app::shell::{App, Screen, Situation};

type Opened = Result<Rc<RefCell<dyn Screen>>, String>;

pub fn study(game: Kind, round: &Round, players: &[Player]) -> Option<Box<dyn Study>> {
    if game == Kind::Dudo { DudoRules::study(round, players) } else { DuelRules::study(round, players) }
}

pub fn play_on(app: &mut App, situation: Situation) -> Opened {
    games::of(situation.game).select(app);
    let table = if situation.game == Kind::Dudo { sit_down::<DudoRules> } else { sit_down::<DuelRules> };
    table(app, situation).ok_or_else(|| tr!("This position cannot be played on."))
}

fn sit_down<R: Rules>(app: &mut App, situation: Situation) -> Option<Rc<RefCell<dyn Screen>>> {
    let Situation { round, mut players, .. } = situation;
    let game = R::deal(&round, &mut app.animation)?;
    // A game may have its own idea of which seat opens.
    let names = players.iter().map(|player| player.name.clone()).collect();
    let opener = R::board(&game.view(Viewer::Onlooker), &names).round?.opener;
    players.rotate_left((round.opener.index() + names.len() - opener.index()) % names.len());
    let lesson = Lesson { title: tr!("Playing on"), onward: tr!("Back to the board"), ..Lesson::default() };
    Some(Rc::new(RefCell::new(Course::<R>::teaching(app, Session::midway(game, players), lesson))))
}
