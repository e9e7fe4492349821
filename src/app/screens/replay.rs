//! The one replay, for every game.

use engine::game::Viewer;
use engine::record::Record;
use engine::seat::Seat;
use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::table::{self, Adapter, Remark, SIDE_LOG_ROUNDS, Scene, Speed};
use crate::app::ui::{self, NoteData, Tone};

/// Milliseconds from one step to the next, at normal speed.
const STEP: u64 = 1300;
/// More marks than this would run together on the timeline.
const MOST_TICKS: usize = 40;

pub struct Playback {
    game: &'static Adapter,
    record: Record,
    scene: Box<dyn Scene>,
    remarks: Vec<Remark>,
    position: usize,
    playing: bool,
    speed: Speed,
    /// The first is the one in use.
    viewers: Vec<Viewer>,
}

pub fn connect(app: &App) {
    on!(app, Playback::on_go_to, |it: Playback, app, position| it.go_to(app, position.max(0) as usize));
    on!(app, Playback::on_step_round, |it: Playback, app, direction| {
        let mut starts = it.scene.timeline().round_starts().iter().copied();
        let position = if direction < 0 {
            starts.rfind(|&start| start < it.position).unwrap_or(0)
        } else {
            starts.find(|&start| start > it.position).unwrap_or(usize::MAX)
        };
        it.go_to(app, position);
    });
    on!(app, Playback::on_toggle, |it: Playback, app| match (it.playing, it.is_at_end()) {
        (true, _) => it.go_to(app, it.position),
        (false, true) => {
            (it.position, it.playing) = (0, it.position > 0);
            it.present(app);
        }
        (false, false) => it.advance(app),
    });
    on!(app, Playback::on_next_speed, |it: Playback, app| {
        it.speed = it.speed.next();
        it.present(app);
    });
    on!(app, Playback::on_analyse, |it: Playback, app| {
        it.scene.setup(it.position, it.viewer()).into_iter().for_each(|it| app.go(Place::Analysis(it)));
    });
    on!(app, Playback::on_next_viewer, |it: Playback, app| {
        it.viewers.rotate_left(1);
        it.present(app);
        app.say(&models::sentences([app.ui.global::<ui::Playback>().get_viewer().into(), it.describe(app)]));
    });
}

impl Screen for Playback {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Replay
    }

    fn title(&self) -> String {
        tr!("Replay")
    }

    fn enter(&mut self, app: &mut App) {
        self.game.select(app);
        (self.game.explain)(app, &self.record);
        self.go_to(app, self.position);
        if let Some(coaching) = self.scene.coaching().filter(|_| self.remarks.is_empty()) {
            app.work(coaching, |app, remarks| {
                app.at(|it: &mut Self, app| {
                    it.remarks = remarks;
                    it.show(app, it.notes());
                });
            });
        }
    }

    fn describe(&self, _: &App) -> String {
        with_notes(self.scene.describe(self.position, self.viewer()), &self.notes())
    }
}

impl Playback {
    pub fn new(app: &App, game: &'static Adapter, record: &Record, position: usize) -> Result<Self, String> {
        let scene = (game.scene)(app, record).map_err(|invalid| invalid.to_string())?;
        let seats = Seat::among(if game.kind.entry().has_secrets { record.players.len() } else { 0 });
        let viewers = std::iter::once(Viewer::Referee).chain(seats.map(Viewer::Seat)).collect();
        Ok(Self {
            game,
            record: record.clone(),
            scene,
            remarks: vec![],
            position: position.max(1),
            playing: false,
            speed: Speed::default(),
            viewers,
        })
    }

    fn viewer(&self) -> Viewer {
        self.viewers[0]
    }

    fn is_at_end(&self) -> bool {
        self.position == self.scene.timeline().last()
    }

    fn go_to(&mut self, app: &mut App, position: usize) {
        (self.position, self.playing) = (position.min(self.scene.timeline().last()), false);
        self.present(app);
    }

    /// Plays one step, and pauses there if it is a key moment.
    fn advance(&mut self, app: &mut App) {
        self.position += 1;
        let is_key = self.remark().is_some_and(|remark| remark.is_key)
            || !self.scene.timeline().moments(self.position, self.viewer()).is_empty();
        self.playing = !is_key && !self.is_at_end();
        self.present(app);
    }

    fn present(&self, app: &mut App) {
        if self.playing {
            app.after(self.speed.scale(STEP), |app| {
                app.at(|it: &mut Self, app| {
                    if it.playing {
                        it.advance(app);
                    }
                });
            });
        }
        let notes = self.notes();
        app.say(&with_notes(self.scene.news(self.position, self.viewer()), &notes));
        self.show(app, notes);
    }

    fn remark(&self) -> Option<&Remark> {
        let here = self.remarks.iter().find(|remark| remark.position == self.position);
        here.filter(|remark| self.viewer().sees_secrets_of(remark.seat))
    }

    /// Only what the viewer knew at this step.
    fn notes(&self) -> Vec<NoteData> {
        let timeline = self.scene.timeline();
        let moments = timeline.moments(self.position, self.viewer()).into_iter();
        let mut notes: Vec<_> = moments.map(|it| models::note(it.title, it.detail, Tone::Plain)).collect();
        if timeline.is_secret(self.position) {
            let detail = tr!("This round is not over, so its dice stay under the cups.");
            notes.push(models::note(tr!("Still in play"), detail, Tone::Plain));
        }
        if let Some(remark) = self.remark() {
            notes.extend_from_slice(&remark.notes);
        }
        notes
    }

    fn show(&self, app: &App, mut notes: Vec<NoteData>) {
        let (timeline, viewer) = (self.scene.timeline(), self.viewer());
        self.scene.show(app, self.position, viewer);
        table::show_log(app, timeline.log(self.position, SIDE_LOG_ROUNDS));
        let playback = app.ui.global::<ui::Playback>();
        playback.set_position(self.position as i32);
        playback.set_last(timeline.last() as i32);
        let ticks = Some(timeline.round_starts()).filter(|starts| starts.len() <= MOST_TICKS);
        playback.set_round_starts(models::list(ticks.into_iter().flatten().map(|&at| at as i32)));
        playback.set_offers_analysis(self.scene.setup(self.position, viewer).is_some());
        playback.set_playing(self.playing);
        playback.set_speed(self.speed.name().into());
        playback.set_viewer(match viewer {
            _ if self.viewers.len() == 1 => "".into(),
            Viewer::Seat(seat) => tr!("As {0}", timeline.names(self.position)[seat]).into(),
            _ => tr!("All dice open").into(),
        });
        if notes.is_empty() {
            let title = tr!("Step {0} of {1}", self.position, timeline.last());
            notes.push(models::note(title, self.scene.news(self.position, viewer), Tone::Plain));
        }
        playback.set_notes(models::list(notes));
    }
}

fn with_notes(opening: String, notes: &[NoteData]) -> String {
    let notes = notes.iter().flat_map(|note| [note.title.as_str(), &note.detail]);
    models::sentences(std::iter::once(opening.as_str()).chain(notes))
}
