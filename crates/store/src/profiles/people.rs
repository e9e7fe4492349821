//! The profiles, the changes that can be made to them, and which of them a record means.

use engine::player::{FACES, Player, local_name, name_key, tidy_name};
use engine::seat::Seat;

/// Those that were taken off the list count too.
pub const MOST: usize = 1000;

/// A person at this computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Show it with `local_name`.
    pub name: String,
    /// One of [`FACES`].
    pub face: String,
    /// Random, so that no other computer has it.
    pub(crate) id: String,
    /// The [`name_key`] of `name`.
    pub(super) key: String,
    /// The keys of the names that it was the first to give up. Records that have no id go by them.
    pub(super) former: Vec<String>,
    /// Its key in `practice.json` and every other log, which never changes.
    pub(crate) practice: String,
    pub(crate) is_removed: bool,
}

/// A name as a profile has it. A blank one is the first default name.
pub fn profile_name(typed: &str) -> String {
    Player::person(typed).shown_name(Seat::FIRST)
}

pub fn key_of(typed: &str) -> String {
    name_key(&profile_name(typed))
}

/// Changes wait to be saved, and not whole profiles, so that those of two windows add up.
#[derive(Clone, Debug)]
pub struct Change {
    /// As this window knew it.
    pub profile: Profile,
    pub edit: Edit,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Make,
    /// Like `Make`, unless a profile has its practice already, under whatever name.
    Adopt,
    Rename(String),
    Face(&'static str),
    Removed(bool),
}

/// In the order in which they were made. No two share a name, an id or a key of practice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People(pub Vec<Profile>);

impl People {
    pub fn called(&self, name: &str) -> Option<&Profile> {
        let key = key_of(name);
        self.0.iter().find(|it| it.key == key)
    }

    /// If two windows have made one name, the first to save gave it its id.
    pub fn index_of(&self, profile: &Profile) -> Option<usize> {
        let by_id = self.0.iter().position(|it| it.id == profile.id);
        by_id.or_else(|| self.0.iter().position(|it| it.key == profile.key))
    }

    /// The one whose id `player` carries.
    pub fn signer(&self, player: &Player) -> Option<&Profile> {
        let id = player.profile.as_ref()?.trim().to_lowercase();
        self.0.iter().find(|it| it.id == id)
    }

    /// Whose play a record's `player` is. Without a known id, it is that of the first to have had the name.
    fn owner(&self, player: &Player, name: &str) -> Option<&Profile> {
        if player.computer.is_some() || player.guest {
            return None;
        }
        self.signer(player).or_else(|| self.first_called(&name_key(name))).or_else(|| self.called(name))
    }

    fn first_called(&self, key: &str) -> Option<&Profile> {
        self.0.iter().find(|it| it.former.iter().any(|former| former == key))
    }

    /// A record's `player` with their profile's id, name and face, and nothing of any length.
    /// Only a guest who has a profile's name stays a `guest`, so names and that tell everyone apart.
    pub fn today(&self, player: &Player, seat: Seat) -> Player {
        let shown = player.shown_name(seat);
        let owner = self.owner(player, &shown);
        let guest = player.guest && self.called(&shown).is_some();
        let face = owner.map(|it| it.face.as_str()).or(player.known_face()).map(str::to_owned);
        let name = match owner.map(|it| local_name(&it.name)) {
            Some(name) if name != local_name(&shown) => name,
            _ if tidy_name(&player.name).is_empty() => String::new(),
            _ => shown,
        };
        Player { name, profile: owner.map(|it| it.id.clone()), face, guest, ..*player }
    }

    /// What a profile of that name would be. It is not added.
    pub fn newcomer(&self, name: &str) -> Profile {
        let (name, key) = (profile_name(name), key_of(name));
        let wearers = |face: &&str| self.0.iter().filter(|it| !it.is_removed && it.face == *face).count();
        Profile {
            name,
            face: FACES.into_iter().min_by_key(wearers).unwrap_or(FACES[0]).to_owned(),
            id: format!("{:016x}", rand::random::<u64>()),
            practice: self.free_practice(&key),
            key,
            former: Vec::new(),
            is_removed: false,
        }
    }

    fn free_practice(&self, wanted: &str) -> String {
        unused(wanted, |key| self.0.iter().any(|it| it.practice == key))
    }

    /// What another window has made impossible is left undone.
    pub fn apply(&mut self, Change { profile, edit }: &Change) {
        match (edit, self.index_of(profile)) {
            (Edit::Make | Edit::Adopt, None) => {
                let practice = self.free_practice(&profile.practice);
                if matches!(edit, Edit::Make) || practice == profile.practice {
                    self.0.push(Profile { practice, ..profile.clone() });
                }
            }
            (Edit::Rename(name), Some(index)) => self.rename(index, name),
            (Edit::Face(face), Some(index)) => self.0[index].face = (*face).to_owned(),
            (Edit::Removed(is_removed), Some(index)) => self.0[index].is_removed = *is_removed,
            _ => {}
        }
    }

    fn rename(&mut self, index: usize, name: &str) {
        let (old, key) = (self.0[index].key.clone(), name_key(name));
        if key != old && self.called(name).is_some() {
            return;
        }
        let is_first = key != old && self.first_called(&old).is_none();
        let profile = &mut self.0[index];
        match profile.former.iter().position(|former| *former == key) {
            // Going back undoes a slip, which must not cost another person their past.
            Some(earlier) => drop(profile.former.remove(earlier)),
            None => profile.former.extend(is_first.then_some(old)),
        }
        (profile.name, profile.key) = (name.to_owned(), key);
    }
}

/// `wanted`, or else `wanted #2` and so on.
pub fn unused(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut candidates = [wanted.to_owned()].into_iter().chain((2..).map(|nth| format!("{wanted} #{nth}")));
    candidates.find(|it| !is_taken(it)).unwrap_or_default()
}
