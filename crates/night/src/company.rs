//! Coming to a night, and leaving it.

use engine::player::{Character, Computer, FACES, Level, Player, distinct_name};
use engine::seat::Seat;
use serde_json::Value;

use crate::chronicle::Night;
use crate::order::Obstacle;
use crate::people::{Kind, MOST_PEOPLE, Person, PersonId};

impl Night {
    /// Those who have not left.
    pub fn company(&self) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(|person| !person.has_left)
    }

    pub fn is_full(&self) -> bool {
        self.company().filter(|person| person.kind != Kind::Computer).count() >= MOST_PEOPLE
    }

    /// A name that nobody else has had tonight, so that the standings tell everyone apart.
    pub fn free_name(&self, wish: &str) -> String {
        let name =
            if wish.is_empty() { tr!("Player {0}", self.company().count() + 1) } else { wish.to_owned() };
        distinct_name(name, &Vec::from_iter(self.people.iter().map(|person| person.name.as_str())))
    }

    /// A newcomer gets the least used colour, and the least used face if they have none or a guest's is taken.
    pub fn admit(&mut self, kind: Kind, player: &Player) -> PersonId {
        let uses = |is_used: &dyn Fn(&Person) -> bool| {
            (
                self.company().filter(|it| is_used(it)).count(),
                self.people.iter().filter(|it| is_used(it)).count(),
            )
        };
        let colour = (0..MOST_PEOPLE as u8).min_by_key(|&colour| uses(&|it| it.colour == colour));
        let rarest = FACES.into_iter().min_by_key(|&face| uses(&|it| it.face.as_deref() == Some(face)));
        let own = player.known_face().filter(|&face| {
            kind == Kind::Window || self.company().all(|it| it.face.as_deref() != Some(face))
        });
        self.last_id = self.last_id.wrapping_add(1);
        let id = PersonId(self.last_id);
        self.people.push(Person {
            id,
            name: self.free_name(&player.name),
            kind,
            face: own.or(rarest).filter(|_| kind != Kind::Computer).map(str::to_owned),
            computer: player.computer,
            colour: colour.unwrap_or(0),
            sits_out: false,
            has_left: false,
            guess_points: 0,
        });
        self.leader = self.leader.or((kind == Kind::Guest).then_some(id));
        id
    }

    /// By its level or its character. One that was here before has its points back.
    pub fn add_computer(&mut self, word: &str) -> Result<PersonId, Obstacle> {
        let level = serde_json::from_value::<Level>(Value::from(word)).ok().map(Computer::from);
        let wish = level.or(Character::called(word).map(Computer::from)).ok_or(Obstacle::UnknownComputer)?;
        if self.company().filter(|person| person.kind == Kind::Computer).count() >= Seat::ALL.len() {
            return Err(Obstacle::TooManyComputers);
        }
        let named = self.people.iter().filter(|person| !person.has_left || person.kind != Kind::Computer);
        let mut players: Vec<Player> = named.map(|person| Player::person(&person.name)).collect();
        players.push(Player { computer: Some(wish), ..Player::default() });
        cast::seat(&mut players);
        let player = players.pop().filter(|it| !it.name.is_empty()).ok_or(Obstacle::TooManyComputers)?;
        let Some(known) = self.people.iter_mut().find(|person| person.name == player.name) else {
            return Ok(self.admit(Kind::Computer, &player));
        };
        (known.has_left, known.computer) = (false, player.computer);
        Ok(known.id)
    }

    /// Another computer takes this one's place at the table.
    pub fn recast(&mut self, id: PersonId, word: &str) -> Result<(), Obstacle> {
        let place = self.people.iter().position(|it| it.id == id).ok_or(Obstacle::NoSuchPerson)?;
        let mut changed = self.clone();
        changed.see_off(id);
        let successor = changed.add_computer(word)?;
        let found: Vec<Person> = changed.people.extract_if(.., |it| it.id == successor).collect();
        let place = place.min(changed.people.len());
        changed.people.splice(place..place, found);
        *self = changed;
        Ok(())
    }

    /// One place anticlockwise, and from the first to the last.
    pub fn move_up(&mut self, id: PersonId) {
        let Some(place) = self.people.iter().position(|it| it.id == id) else { return };
        match self.people[..place].iter().rposition(|it| !it.has_left) {
            Some(earlier) => self.people.swap(place, earlier),
            None => self.people[place..].rotate_left(1),
        }
    }

    /// Whoever has played stays in the standings.
    pub fn see_off(&mut self, id: PersonId) {
        self.person_mut(id).into_iter().for_each(|person| person.has_left = true);
        if self.leader == Some(id) {
            let heir = self.company().find(|person| person.kind == Kind::Guest).map(|person| person.id);
            self.leader = heir;
        }
        let has_played = self.matches.iter().any(|it| it.seats.contains(&id));
        if !has_played && self.awards.iter().all(|award| award.id != id) {
            self.people.retain(|person| person.id != id);
        }
    }
}
