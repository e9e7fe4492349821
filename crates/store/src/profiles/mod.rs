//! The people at this computer. The window names each by their current name, and no record is rewritten.

mod document;
mod in_records;
mod people;
mod register;

use engine::player::{Player, accept_name, default_name, face_called, local_name, same_name, tidy_name};
use engine::record::Record;
use engine::seat::Seat;
use people::{Change, Edit, MOST};
pub use people::{People, Profile};
pub use register::Register;

use crate::settings::{Settings, Who};
use crate::{Store, fresh_revision, logs, settings_file};

impl Store {
    /// Those on the list, the oldest first.
    pub fn profiles(&mut self) -> Vec<Profile> {
        self.people().0.iter().filter(|it| !it.is_removed).cloned().collect()
    }

    /// Makes it if it is new, and puts it back on the list if it was removed.
    pub fn profile(&mut self, name: &str) -> Profile {
        match self.enrol(name) {
            profile if profile.is_removed => self.change_profile(profile, Edit::Removed(false)),
            profile => profile,
        }
    }

    /// It makes nothing, and reads no file after the first call.
    pub fn face_of(&mut self, name: &str) -> Option<String> {
        self.adopt_names();
        self.archive.register.people.called(name).map(|it| it.face.clone())
    }

    /// The new name, or why it cannot be had. Follow it with [`Settings::rename`].
    pub fn rename_profile(&mut self, name: &str, typed: &str) -> Result<String, String> {
        let wanted = accept_name(typed, default_name(Seat::FIRST))?;
        let shown = text::isolated(&local_name(&wanted));
        let taken = tr!("There is a profile called {0} already. Please choose another name.", shown);
        match self.people().called(&wanted).filter(|it| it.key != people::key_of(name)) {
            Some(other) if other.is_removed => {
                return Err(tr!(
                    "The matches of a removed profile are kept under {0}. Please choose another name.",
                    shown
                ));
            }
            Some(_) => return Err(taken),
            None => {}
        }
        let profile = self.enrol(name);
        self.revision = fresh_revision();
        // Another window may have been quicker.
        if self.change_profile(profile, Edit::Rename(wanted.clone())).name == wanted {
            Ok(wanted)
        } else {
            Err(taken)
        }
    }

    /// A face that is none of `FACES` changes nothing.
    pub fn set_face(&mut self, name: &str, face: &str) {
        if let Some(face) = face_called(face) {
            let profile = self.enrol(name);
            self.change_profile(profile, Edit::Face(face));
        }
    }

    /// Only takes it off the list: its matches and drills stay, and [`Self::profile`] brings it back.
    pub fn remove_profile(&mut self, name: &str) {
        if let Some(profile) = self.people().called(name).cloned() {
            self.change_profile(profile, Edit::Removed(true));
        }
    }

    /// For a person at this screen, in a match that is about to begin. A computer is left as it is.
    pub fn sign(&mut self, player: &mut Player) {
        if player.computer.is_some() {
            return;
        }
        let known = self.people().signer(player).cloned();
        let keeps_name = known.is_none() && !tidy_name(&player.name).is_empty();
        let profile = known.unwrap_or_else(|| self.profile(&player.name));
        if !keeps_name {
            player.name = local_name(&profile.name);
        }
        (player.profile, player.face, player.guest) = (Some(profile.id), Some(profile.face), false);
    }

    /// Gives the people of an imported match to the profiles that have their names now.
    pub(super) fn naturalise(&mut self, record: &mut Record) {
        let people = self.people();
        for (seat, player) in Seat::ALL.into_iter().zip(&mut record.players) {
            let is_stranger = player.computer.is_none() && !player.guest && people.signer(player).is_none();
            if let Some(profile) = people.called(&player.shown_name(seat)).filter(|_| is_stranger) {
                player.profile = Some(profile.id.clone());
            }
        }
    }

    /// The one that the profile has, or would get.
    pub(super) fn log_key(&mut self, name: &str) -> String {
        let people = self.people();
        people.called(name).map_or_else(|| people.newcomer(name).practice, |it| it.practice.clone())
    }

    /// The profile of that name, which is made if there is none.
    pub(super) fn enrol(&mut self, name: &str) -> Profile {
        // An adopted profile's id is settled once it is saved.
        self.adopt_names();
        if self.archive.register.is_due() {
            self.retry();
        }
        let people = self.people();
        if let Some(profile) = people.called(name) {
            return profile.clone();
        }
        let profile = people.newcomer(name);
        self.change_profile(profile, Edit::Make)
    }

    /// Saves the change, or keeps it in memory with a notice given. Returns what has come of it.
    fn change_profile(&mut self, profile: Profile, edit: Edit) -> Profile {
        self.archive.register.change(Change { profile: profile.clone(), edit });
        self.retry();
        let people = &self.archive.register.people;
        people.index_of(&profile).map_or(profile, |index| people.0[index].clone())
    }

    /// With what other windows have saved.
    fn people(&mut self) -> &People {
        self.adopt_names();
        if let Some(directory) = &self.archive.directory {
            self.archive.register.refresh(directory, &mut self.notices);
        }
        &self.archive.register.people
    }

    /// Once, makes profiles for the names that logs are kept under, and while there are no profiles,
    /// for those in the settings. Afterwards a name there may be one that was only typed.
    pub(super) fn adopt_names(&mut self) {
        let Some(directory) = self.archive.directory.clone() else { return };
        if std::mem::replace(&mut self.archive.register.has_adopted, true) {
            return;
        }
        let has_file = self.archive.register.refresh(&directory, &mut self.notices);
        let settings = (!has_file).then(|| settings_file(&directory).0).flatten();
        let named = settings.into_iter().flat_map(|(_, document)| names_in(Settings::from_json(document).0));
        let practised = logs::keys_in(&directory).into_iter().map(|key| (capitalised(&key), key));
        for (name, practice) in named.map(|name| (name.clone(), people::key_of(&name))).chain(practised) {
            let register = &mut self.archive.register;
            let people = &register.people;
            let is_known =
                people.called(&name).is_some() || people.0.iter().any(|it| it.practice == practice);
            if !name.is_empty() && !is_known && people.0.len() < MOST {
                let profile = Profile { practice, ..people.newcomer(&name) };
                register.change(Change { profile, edit: Edit::Adopt });
            }
        }
    }
}

fn names_in(settings: Settings) -> impl Iterator<Item = String> {
    let chairs = settings.dudo_seats.into_iter().filter(|chair| chair.who == Who::Person);
    settings.names.into_iter().chain(chairs.map(|chair| chair.name))
}

/// A key of a log is in small letters, and a name hardly ever is.
fn capitalised(key: &str) -> String {
    let word = |word: &str| {
        let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
        first.to_uppercase() + rest
    };
    let name: String = key.split_inclusive([' ', '-']).map(word).collect();
    if same_name(&name, key) { name } else { key.to_owned() }
}
