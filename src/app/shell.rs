//! What all screens share: navigation, questions, notices and speech.

use std::time::Duration;

use slint::{ComponentHandle, Timer};

use super::clock::Continuation;
use super::ui::{self, Answer, Question, Screen};
use super::{App, screens, table};

/// Longer than the gap in a double tap, and shorter than it takes to read a new control.
const SETTLING: Duration = Duration::from_millis(350);

type Reply = Box<dyn FnOnce(&mut App, Answer)>;

#[derive(Default)]
pub struct State {
    trail: Vec<Screen>,
    reply: Option<Reply>,
    /// These stay until they are dismissed.
    warnings: Vec<String>,
    /// The latest confirmation, and how to undo what it confirms.
    news: Option<(String, Option<Continuation>)>,
    settle_timer: Timer,
}

pub fn connect(app: &App) {
    on!(app, Shell::on_open, |app, screen| app.open(screen));
    on!(app, Shell::on_back, |app| app.go_back());
    on!(app, Shell::on_answer, |app, answer| app.answer(answer));
    on!(app, Shell::on_notice_closed, |app, undo| app.close_notice(undo));
    on!(app, Shell::on_say, |app, text| app.say(&text));
    on!(app, Shell::on_read_state, |app| {
        let question = app.ui.global::<ui::Shell>().get_question();
        app.say(&if question.title.is_empty() { screens::describe(app) } else { in_words(&question) });
    });
    on!(app, Shell::on_toggle_mute, |app| {
        app.change_settings(|settings| settings.muted ^= true);
        app.say(&if app.settings.muted { tr!("Sound is off") } else { tr!("Sound is on") });
        screens::settings::show(app);
    });
}

fn in_words(question: &Question) -> String {
    format!("{} {}", question.title, question.body)
}

impl App {
    pub(super) fn screen(&self) -> Screen {
        self.shell.trail.last().copied().unwrap_or_default()
    }

    /// Goes on to `screen`, or back to it if the way here led through it.
    pub(super) fn open(&mut self, screen: Screen) {
        if let Some(earlier) = self.shell.trail.iter().position(|&visited| visited == screen) {
            self.shell.trail.truncate(earlier);
        }
        self.shell.trail.push(screen);
        self.enter();
    }

    /// Opens `screen` so that Back leads to the lobby.
    pub(super) fn open_from_lobby(&mut self, screen: Screen) {
        self.shell.trail.truncate(1);
        self.shell.news = None;
        self.show_notice();
        self.open(screen);
    }

    /// Returns to the lobby with no question, notice or trail left.
    pub(super) fn start_over(&mut self) {
        self.shell = State::default();
        self.ui.global::<ui::Shell>().set_question(Question::default());
        self.show_notice();
        self.open(Screen::Lobby);
    }

    pub(super) fn go_back(&mut self) {
        match self.screen() {
            _ if self.shell.reply.is_some() => self.answer(Answer::No),
            Screen::Lobby => {}
            Screen::Table => table::ask_to_leave(self),
            _ => {
                self.shell.trail.pop();
                self.enter();
            }
        }
    }

    fn enter(&mut self) {
        self.interrupt();
        let shell = self.ui.global::<ui::Shell>();
        // The lobby shares few pictures with the tables, nor they with each other.
        if (shell.get_screen() == Screen::Lobby) != (self.screen() == Screen::Lobby) {
            self.ui.global::<ui::Art>().invoke_forget();
        }
        shell.set_screen(self.screen());
        self.say(&screens::title(self));
        self.show_title();
        self.settle();
        screens::enter(self);
    }

    pub(super) fn show_title(&self) {
        self.ui.global::<ui::Shell>().set_title(screens::title(self).into());
    }

    /// For when the controls have changed: ignores presses for a moment, and resets the focus.
    pub(super) fn settle(&self) {
        let shell = self.ui.global::<ui::Shell>();
        // The computer's moves on the attract screen must not cost a visitor their first touch.
        shell.set_settling(!self.is_attracting());
        self.refocus();
        self.start_timer(&self.shell.settle_timer, SETTLING, |app| {
            app.ui.global::<ui::Shell>().set_settling(false);
        });
    }

    pub(super) fn refocus(&self) {
        let shell = self.ui.global::<ui::Shell>();
        shell.set_focus_requests(shell.get_focus_requests().wrapping_add(1));
    }

    /// Stops the screen until the answer. After a no, the screen goes on by itself.
    pub(super) fn ask(&mut self, question: Question, reply: impl FnOnce(&mut App, Answer) + 'static) {
        self.interrupt();
        self.say(&in_words(&question));
        self.shell.reply = Some(Box::new(reply));
        self.ui.global::<ui::Shell>().set_question(question);
        self.settle();
    }

    fn answer(&mut self, answer: Answer) {
        self.ui.global::<ui::Shell>().set_question(Question::default());
        self.settle();
        match self.shell.reply.take() {
            Some(reply) if answer != Answer::No => reply(self, answer),
            _ => self.enter(),
        }
        self.note_presence();
    }

    /// Speaks through a screen reader.
    pub(super) fn say(&self, text: &str) {
        let shell = self.ui.global::<ui::Shell>();
        // Only a change is spoken, so a repeat has to differ.
        let repeat = if shell.get_announcement() == text { "\u{a0}" } else { "" };
        shell.set_announcement(format!("{text}{repeat}").into());
    }

    pub(super) fn warn(&mut self, text: String) {
        self.shell.news = None;
        self.shell.warnings.retain(|earlier| *earlier != text);
        self.shell.warnings.push(text);
        self.show_notice();
    }

    /// Says that what the warnings were about is over.
    pub(super) fn give_all_clear(&mut self, text: String) {
        self.shell.warnings.clear();
        self.confirm(text, None);
    }

    pub(super) fn confirm(&mut self, text: String, undo: Option<Continuation>) {
        self.shell.news = Some((text, undo));
        self.show_notice();
    }

    fn close_notice(&mut self, undo: bool) {
        match self.shell.news.take() {
            Some((_, Some(act))) if undo => act(self),
            Some(_) => {}
            None => self.shell.warnings.clear(),
        }
        self.show_notice();
        self.settle();
    }

    fn show_notice(&self) {
        let (text, action) = match &self.shell.news {
            Some((text, undo)) => (text.clone(), undo.as_ref().map(|_| tr!("Undo")).unwrap_or_default()),
            None => (self.shell.warnings.join("\n"), String::new()),
        };
        self.ui.global::<ui::Shell>().set_notice(ui::Notice { text: text.into(), action: action.into() });
    }
}
