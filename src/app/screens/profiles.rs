//! The people at this computer: who is playing, and their name and face.

use engine::player::{FACES, accept_name, local_name, same_name};
use slint::ComponentHandle;
use store::Profile;

use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::table::seating::{name_in, own_name};
use crate::app::ui::{self, FaceData, ProfileEdit};

#[derive(Default)]
pub struct Profiles(Vec<Profile>);

pub fn connect(app: &App) {
    on!(app, Profiles::on_edit, |it: Profiles, app, edit, index| match it.edit(app, edit, index) {
        Ok(()) => {
            it.enter(app);
            app.say(&it.describe(app));
        }
        Err(problem) => {
            app.say(&problem);
            app.ui.global::<ui::Profiles>().set_problem(problem.into());
        }
    });
}

impl Screen for Profiles {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Profiles
    }

    fn title(&self) -> String {
        tr!("Profiles")
    }

    fn enter(&mut self, app: &mut App) {
        let (screen, own) = (app.ui.global::<ui::Profiles>(), app.store().profile(&own_name(&app.settings)));
        self.0 = app.store().profiles();
        let person = |profile: &Profile| FaceData {
            art: models::face(&profile.face),
            name: local_name(&profile.name).into(),
            is_chosen: same_name(&profile.name, &own.name),
        };
        let face = |(face, name): (&str, String)| FaceData {
            art: models::face(face),
            name: name.into(),
            is_chosen: face == own.face,
        };
        screen.set_people(models::updated(screen.get_people(), self.0.iter().map(person).collect()));
        screen.set_faces(models::updated(
            screen.get_faces(),
            FACES.into_iter().zip(animals()).map(face).collect(),
        ));
        screen.set_typed(local_name(&own.name).into());
        screen.set_problem("".into());
    }

    fn describe(&self, app: &App) -> String {
        tr!("Profile: {0}", own_name(&app.settings))
    }
}

impl Profiles {
    fn edit(&self, app: &mut App, edit: ProfileEdit, index: i32) -> Result<(), String> {
        let (own, typed) = (own_name(&app.settings), app.ui.global::<ui::Profiles>().get_typed());
        match edit {
            ProfileEdit::Pick => {
                self.0.get(index as usize).into_iter().for_each(|it| take_over(app, &it.name))
            }
            ProfileEdit::PickFace => {
                models::pick(&FACES, index).into_iter().for_each(|face| app.store().set_face(&own, face));
            }
            ProfileEdit::Rename => {
                let name = app.store().rename_profile(&own, &typed)?;
                app.change_settings(|settings| settings.rename(&own, &name));
            }
            ProfileEdit::Add => {
                let name = accept_name(&typed, own)?;
                if self.0.iter().any(|known| same_name(&known.name, &name)) {
                    return Err(tr!("Type the new person's name first."));
                }
                take_over(app, &name);
            }
            ProfileEdit::Remove => {
                if let Some(other) = self.0.iter().find(|known| !same_name(&known.name, &own)) {
                    app.change_settings(|settings| settings.rename(&own, ""));
                    take_over(app, &other.name);
                    app.store().remove_profile(&own);
                    app.confirm(
                        tr!("The matches of {0} stay. Adding that name again brings them back.", own),
                        None,
                    );
                }
            }
        }
        app.report_storage();
        Ok(())
    }
}

/// If they were the second player, the two change places.
fn take_over(app: &mut App, name: &str) {
    let before = own_name(&app.settings);
    app.change_settings(|settings| {
        if same_name(&name_in(settings, 1), name) {
            settings.names[1] = before;
        }
        settings.names[0] = name.to_owned();
    });
}

/// In the order of [`FACES`].
fn animals() -> [String; FACES.len()] {
    [
        tr!("Bear"),
        tr!("Frog"),
        tr!("Panda"),
        tr!("Lion"),
        tr!("Pig"),
        tr!("Penguin"),
        tr!("Koala"),
        tr!("Dog"),
        tr!("Mouse"),
        tr!("Monkey"),
        tr!("Sheep"),
        tr!("Octopus"),
    ]
}
