//! What a match has changed in a journey.

use engine::player::Character;

use crate::gift::Gift;
use crate::journey::Journey;
use crate::route::Tavern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Opened(&'static Tavern),
    Gift(Gift),
    Caught(Character),
    Sighted(Character),
    Finished,
}

impl Journey {
    /// The greatest first.
    pub fn news(&self, before: &Self) -> Vec<News> {
        let is_new = |holds: &dyn Fn(&Self) -> bool| holds(self) && !holds(before);
        let finished = is_new(&|it| it.next_table().is_none()).then_some(News::Finished);
        let opened = Tavern::all().iter().filter(|tavern| is_new(&|it| it.is_open(&tavern.tables[0])));
        let gifts = Gift::all().filter(|&gift| is_new(&|it| it.owns(gift)));
        let seen =
            Character::ALL.into_iter().filter(|&who| self.page(who).sightings > before.page(who).sightings);
        let (caught, sighted): (Vec<_>, Vec<_>) = seen.partition(|&who| self.page(who).is_caught);
        (finished.into_iter())
            .chain(opened.map(News::Opened))
            .chain(gifts.map(News::Gift))
            .chain(caught.into_iter().map(News::Caught))
            .chain(sighted.into_iter().map(News::Sighted))
            .collect()
    }
}

impl News {
    pub fn words(self) -> String {
        match self {
            Self::Opened(tavern) => tr!("A new tavern is open: {0}.", tavern.name()),
            Self::Gift(gift) => tr!("A gift for you: {0}.", gift.name()),
            Self::Caught(who) => tr!("You have worked {0} out. It is in your notebook.", who.name()),
            Self::Sighted(who) => tr!("You noticed something about {0}.", who.name()),
            Self::Finished => tr!("You have finished the tour!"),
        }
    }
}
