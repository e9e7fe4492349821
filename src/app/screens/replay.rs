//! The one replay, for every game.

use slint::ComponentHandle;

use crate::app::ui::{self, NoteData, Playback, Screen, Tone};
use crate::app::{App, games, models, table};
use crate::engine::game::Viewer;
use crate::engine::record::Record;
use crate::engine::replay::{Invalid, Timeline};
use crate::engine::seat::Seat;

/// Milliseconds from one step to the next, at normal speed.
const STEP: u64 = 1300;
/// Each speed's name, and its rate in percent.
const SPEEDS: [(&str, u64); 4] = [("1×", 100), ("2×", 200), ("4×", 400), ("½×", 50)];
const VIEWERS: [Viewer; 3] = [Viewer::Referee, Viewer::Seat(Seat::First), Viewer::Seat(Seat::Second)];

/// How one game looks in the replay.
pub trait Scene {
    fn new(record: &Record) -> Result<Self, Invalid>
    where
        Self: Sized;
    fn timeline(&self) -> &dyn Timeline;
    fn show(&self, app: &App, position: usize, viewer: Viewer);
    /// The step that led to `position`, for a screen reader.
    fn news(&self, position: usize, viewer: Viewer) -> String;
    fn describe(&self, position: usize, viewer: Viewer) -> String;

    fn has_secrets(&self) -> bool {
        false
    }

    fn coaching(&self) -> Option<Coaching> {
        None
    }
}

/// Slow work that comments on a match's steps.
pub type Coaching = Box<dyn FnOnce() -> Vec<Remark> + Send>;

pub struct Remark {
    pub position: usize,
    pub is_key: bool,
    pub notes: Vec<NoteData>,
}

pub struct State {
    record: Record,
    scene: Box<dyn Scene>,
    remarks: Vec<Remark>,
    position: usize,
    playing: bool,
    speed: usize,
    viewer: usize,
}

pub fn connect(app: &App) {
    on!(app, Playback::on_go_to, |app, position| change(app, |state| state.go_to(position.max(0) as usize)));
    on!(app, Playback::on_step_round, |app, direction| change(app, |state| {
        let starts = state.scene.timeline().round_starts().into_iter();
        state.go_to(if direction < 0 {
            starts.rev().find(|&start| start < state.position).unwrap_or(0)
        } else {
            starts.into_iter().find(|&start| start > state.position).unwrap_or(usize::MAX)
        });
    }));
    on!(app, Playback::on_toggle, |app| change(app, |state| match (state.playing, state.is_at_end()) {
        (true, _) => state.playing = false,
        (false, true) => (state.position, state.playing) = (0, state.position > 0),
        (false, false) => state.advance(),
    }));
    on!(app, Playback::on_next_speed, |app| change(app, |state| state.speed =
        (state.speed + 1) % SPEEDS.len()));
    on!(app, Playback::on_next_viewer, |app| {
        change(app, |state| state.viewer = (state.viewer + 1) % VIEWERS.len());
        app.say(&models::sentences([app.ui.global::<Playback>().get_viewer().into(), super::describe(app)]));
    });
}

/// Opens at `position`, or at the first step if that is 0.
pub fn open(app: &mut App, record: Record, position: usize) {
    match (games::named(&record.game).scene)(&record) {
        Ok(scene) => {
            let position = position.max(1).min(scene.timeline().last());
            let state =
                State { record, scene, remarks: vec![], position, playing: false, speed: 0, viewer: 0 };
            app.screens.replay = Some(state);
            app.open(Screen::Replay);
        }
        Err(invalid) => app.warn(invalid.to_string()),
    }
}

pub fn enter(app: &mut App) {
    change(app, |state| state.playing = false);
    if let Some(coaching) = app.screens.replay.as_ref().and_then(|state| state.scene.coaching()) {
        app.work(coaching, |app, remarks| {
            let Some(state) = &mut app.screens.replay else { return };
            state.remarks = remarks;
            app.screens.replay.iter().for_each(|state| state.show(app));
        });
    }
}

fn change(app: &mut App, edit: impl FnOnce(&mut State)) {
    let Some(state) = &mut app.screens.replay else { return };
    edit(state);
    if state.playing {
        let wait = STEP * 100 / SPEEDS[state.speed].1;
        app.after(wait, |app| {
            if app.screens.replay.as_ref().is_some_and(|state| state.playing) {
                change(app, State::advance);
            }
        });
    }
    if let Some(state) = &app.screens.replay {
        state.show(app);
        app.say(&state.with_notes(state.scene.news(state.position, VIEWERS[state.viewer])));
    }
}

impl State {
    fn is_at_end(&self) -> bool {
        self.position == self.scene.timeline().last()
    }

    fn go_to(&mut self, position: usize) {
        self.position = position.min(self.scene.timeline().last());
        self.playing = false;
    }

    /// Plays one step, and pauses there if it is a key moment.
    fn advance(&mut self) {
        self.go_to(self.position + 1);
        let is_key = self.remark().is_some_and(|remark| remark.is_key)
            || !self.scene.timeline().moments(self.position).is_empty();
        self.playing = !is_key && !self.is_at_end();
    }

    fn remark(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.position == self.position)
    }

    fn notes(&self) -> Vec<NoteData> {
        let timeline = self.scene.timeline();
        let moments = timeline.moments(self.position).into_iter();
        let mut notes: Vec<_> = moments.map(|it| models::note(it.title, it.detail, Tone::Plain)).collect();
        if self.scene.has_secrets() && timeline.is_secret(self.position) {
            let detail = tr!("This round is not over, so its dice stay under the cups.");
            notes.push(models::note(tr!("Still in play"), detail, Tone::Plain));
        }
        notes.extend(self.remark().iter().flat_map(|remark| remark.notes.clone()));
        notes
    }

    fn with_notes(&self, opening: String) -> String {
        let notes = self.notes().into_iter().flat_map(|note| [note.title, note.detail]).map(String::from);
        models::sentences(std::iter::once(opening).chain(notes))
    }

    pub fn describe(&self) -> String {
        self.with_notes(self.scene.describe(self.position, VIEWERS[self.viewer]))
    }

    fn show(&self, app: &App) {
        let (timeline, viewer, names) = (self.scene.timeline(), VIEWERS[self.viewer], self.record.names());
        app.ui.global::<ui::Table>().set_game(games::named(&self.record.game).kind);
        self.scene.show(app, self.position, viewer);
        table::show_log(app, timeline.log(self.position), &names);
        let playback = app.ui.global::<Playback>();
        playback.set_position(self.position as i32);
        playback.set_last(timeline.last() as i32);
        playback.set_round_starts(models::list(timeline.round_starts().into_iter().map(|at| at as i32)));
        playback.set_playing(self.playing);
        playback.set_speed(SPEEDS[self.speed].0.into());
        playback.set_viewer(match viewer {
            _ if !self.scene.has_secrets() => "".into(),
            Viewer::Seat(seat) => tr!("As {0}", names[seat]).into(),
            _ => tr!("All dice open").into(),
        });
        let mut notes = self.notes();
        if notes.is_empty() {
            notes.push(models::note(
                tr!("Step {0} of {1}", self.position, timeline.last()),
                self.scene.news(self.position, viewer),
                Tone::Plain,
            ));
        }
        playback.set_notes(models::list(notes));
    }
}
