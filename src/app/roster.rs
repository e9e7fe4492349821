//! Who is to sit at a table, and in which order.

use std::ops::RangeInclusive;

use cast::Character;
use engine::player::{Computer, Level, MAX_NAME_LETTERS, Player, accept_name, default_name, look_alike};
use engine::seat::Seat;
use slint::ComponentHandle;
use store::settings::{Chair, Settings, Who};

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{self, RosterEdit, RosterSeat};

#[derive(Clone, Debug, PartialEq)]
pub enum Sitter {
    /// At this screen. Without a name, they get the lobby's or a default one.
    Person(String),
    /// Without a character of its level, it gets one that is free.
    Computer(Computer),
}

pub struct Roster {
    pub sitters: Vec<Sitter>,
    pub seats: RangeInclusive<usize>,
}

pub const LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Adaptive];
const CHAIRS: [Who; 4] = [Who::Easy, Who::Normal, Who::Hard, Who::Adaptive];

impl Roster {
    pub fn remembered(chairs: &[Chair; Seat::ALL.len()], seats: RangeInclusive<usize>) -> Self {
        let sitter = |chair: &Chair| match chair.who {
            Who::Person => Some(Sitter::Person(chair.name.clone())),
            who => {
                let level = LEVELS[CHAIRS.iter().position(|&it| it == who)?];
                Some(Sitter::Computer(Computer { character: Character::called(&chair.name), ..level.into() }))
            }
        };
        Self { sitters: chairs.iter().filter_map(sitter).collect(), seats }
    }

    pub fn chairs(&self) -> [Chair; Seat::ALL.len()] {
        std::array::from_fn(|index| match self.sitters.get(index) {
            Some(Sitter::Person(name)) => Chair { who: Who::Person, name: name.clone() },
            Some(Sitter::Computer(computer)) => Chair {
                who: CHAIRS[computer.level as usize],
                name: computer.in_character().map_or("", Character::name).to_owned(),
            },
            None => Chair::of(Who::Nobody),
        })
    }

    fn is_full(&self) -> bool {
        self.sitters.len() >= *self.seats.end()
    }

    /// `index` is a seat's, or a new computer's level.
    pub fn edit(&mut self, app: &mut App, edit: RosterEdit, index: i32, typed: &str) {
        let seat = usize::try_from(index).ok().filter(|&seat| seat < self.sitters.len());
        // A name that is half typed should not drive its namesake away for good.
        if edit != RosterEdit::Rename {
            self.keep_characters(&app.settings);
        }
        match (edit, seat) {
            (RosterEdit::AddPerson | RosterEdit::AddComputer, _) if self.is_full() => return,
            (RosterEdit::AddPerson, _) => self.sitters.push(Sitter::Person(String::new())),
            (RosterEdit::AddComputer, _) => {
                self.sitters.extend(models::pick(&LEVELS, index).map(|level| Sitter::Computer(level.into())))
            }
            (RosterEdit::Remove, Some(seat)) => drop(self.sitters.remove(seat)),
            (RosterEdit::MoveUp, Some(0)) => self.sitters.rotate_left(1),
            (RosterEdit::MoveUp, Some(seat)) => self.sitters.swap(seat, seat - 1),
            (RosterEdit::NextLevel, Some(seat)) => {
                if let Sitter::Computer(computer) = &mut self.sitters[seat] {
                    *computer = LEVELS[(computer.level as usize + 1) % LEVELS.len()].into();
                }
            }
            (RosterEdit::NextCharacter, Some(seat)) => {
                let Some(who) = next_character(&self.untuned(&app.settings), seat) else { return };
                self.sitters[seat] = Sitter::Computer(who.into());
                let introduction = format!("{}: {}", who.name(), cast::blurb(who));
                app.say(&introduction);
                return app.ui.global::<ui::Roster>().set_introduction(introduction.into());
            }
            (RosterEdit::Rename, Some(seat)) => {
                if let (Sitter::Person(name), Ok(tidy)) =
                    (&mut self.sitters[seat], accept_name(typed, String::new()))
                {
                    *name = tidy;
                }
                return;
            }
            (_, None) => return,
        }
        if edit == RosterEdit::Remove {
            // The next seat's cross is now where this one was.
            app.await_pause();
        }
        self.announce(app);
    }

    /// So that a change to one seat leaves the others who they are.
    fn keep_characters(&mut self, settings: &Settings) {
        let players = self.untuned(settings);
        for (sitter, player) in self.sitters.iter_mut().zip(players) {
            if let Some(computer) = player.computer {
                *sitter = Sitter::Computer(computer);
            }
        }
    }

    /// After the seats have changed.
    fn announce(&self, app: &App) {
        let screen = app.ui.global::<ui::Roster>();
        screen.set_revision(screen.get_revision().wrapping_add(1));
        screen.set_introduction("".into());
        app.say(&self.in_words(&app.settings));
    }

    /// `tune` sets each computer's bluffing.
    fn everyone(&self, settings: &Settings, tune: impl Fn(Level) -> Computer) -> Vec<Player> {
        let player = |(index, sitter): (usize, &Sitter)| {
            let earlier = &self.sitters[..index];
            match sitter {
                Sitter::Person(name) if name.is_empty() => {
                    let nth = earlier.iter().filter(|it| matches!(it, Sitter::Person(_))).count();
                    let known = settings.names.get(nth).filter(|name| !name.is_empty()).cloned();
                    Player::person(&known.unwrap_or_else(|| default_name(Seat::ALL[nth])))
                }
                Sitter::Person(name) => Player::person(name),
                Sitter::Computer(wish) => {
                    let computer = Computer { character: wish.in_character(), ..tune(wish.level) };
                    Player { computer: Some(computer), ..Player::default() }
                }
            }
        };
        let mut players: Vec<_> = self.sitters.iter().enumerate().map(player).collect();
        cast::seat(&mut players);
        players
    }

    fn untuned(&self, settings: &Settings) -> Vec<Player> {
        self.everyone(settings, Computer::from)
    }

    /// The players of a match, or why it cannot start.
    pub fn players(
        &self,
        settings: &Settings,
        tune: impl Fn(Level) -> Computer,
    ) -> Result<Vec<Player>, String> {
        let players = self.everyone(settings, tune);
        if players.len() < *self.seats.start() {
            return Err(tr!("It takes at least {0} players.", self.seats.start()));
        }
        if players.len() > *self.seats.end() {
            return Err(tr!("This game seats {0}. Please remove someone.", self.seats.end()));
        }
        let is_second = |&(index, player): &(usize, &Player)| {
            players[..index].iter().any(|it| look_alike(&it.name, &player.name))
        };
        match players.iter().enumerate().find(is_second) {
            Some((_, twin)) => {
                Err(tr!("Two players are called {0}. Please change a name.", text::isolated(&twin.name)))
            }
            None => Ok(players),
        }
    }

    fn in_words(&self, settings: &Settings) -> String {
        in_words(&self.untuned(settings))
    }

    pub fn show(&self, app: &App) {
        let players = self.untuned(&app.settings);
        let seat = |(index, (sitter, player)): (usize, (&Sitter, &Player))| RosterSeat {
            name: text::isolated(&player.name).into(),
            initial: models::initial(&player.name),
            art: match sitter {
                Sitter::Person(_) => {
                    app.store().face_of(&player.name).map(|it| models::face(&it)).unwrap_or_default()
                }
                _ => models::portrait(Some(player)),
            },
            colour: index as i32,
            is_computer: player.computer.is_some(),
            is_tappable: player.computer.is_some(),
            is_movable: true,
            is_removable: true,
            is_waiting: false,
            has_other_character: next_character(&players, index).is_some(),
            is_typed: matches!(sitter, Sitter::Person(_)),
            typed: if let Sitter::Person(name) = sitter { name.into() } else { "".into() },
            detail: match sitter {
                Sitter::Computer(computer) => computer.level.title().into(),
                Sitter::Person(_) => "".into(),
            },
        };
        let screen = app.ui.global::<ui::Roster>();
        let seats = self.sitters.iter().zip(&players).enumerate().map(seat).collect();
        screen.set_seats(models::updated(screen.get_seats(), seats));
        screen.set_places(self.sitters.len().max(*self.seats.end()) as i32);
        screen.set_longest_name(MAX_NAME_LETTERS as i32);
        screen.set_problem("".into());
    }
}

pub fn in_words(players: &[Player]) -> String {
    let names: Vec<String> = players.iter().map(|player| text::isolated(&player.name)).collect();
    if names.is_empty() { tr!("Nobody is at the table") } else { tr!("At the table: {0}", names.join(", ")) }
}

/// The next of its level that the computer in `seat` could be. A borrowed one can be taken back.
pub fn next_character(players: &[Player], seat: usize) -> Option<Character> {
    let now = players[seat].computer?.in_character()?;
    let is_held_by = |who: Character, player: &Player| match player.computer {
        Some(computer) => computer.in_character() == Some(who),
        None => look_alike(&player.name, who.name()),
    };
    let others = cast::at(now.level()).into_iter().cycle().skip_while(|&who| who != now).skip(1);
    others.take_while(|&who| who != now).find(|&who| !players.iter().any(|player| is_held_by(who, player)))
}

#[cfg(feature = "phones")]
pub fn complain(app: &App, problem: &str) {
    app.say(problem);
    app.ui.global::<ui::Roster>().set_problem(problem.into());
}
