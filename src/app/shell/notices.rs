//! What the app tells and asks the player: questions, notices and speech.

use std::time::Duration;

use slint::{ComponentHandle, Timer};

use super::clock::Continuation;
use super::{App, Place};
use crate::app::ui::{self, Answer, Question};

type Reply = Box<dyn FnOnce(&mut App, Answer)>;

const READING_TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct State {
    reply: Option<Reply>,
    /// These stay until they are dismissed.
    warnings: Vec<String>,
    /// The latest confirmation, and how to undo what it confirms.
    news: Option<(String, Option<Continuation>)>,
    news_timer: Timer,
}

pub fn connect(app: &App) {
    on!(app, Shell::on_answer, |app, answer| app.answer(answer));
    on!(app, Shell::on_notice_closed, |app, undo| app.close_notice(undo));
    on!(app, Shell::on_say, |app, text| app.say(&text));
    on!(app, Shell::on_read_state, |app| {
        let question = app.ui.global::<ui::Shell>().get_question();
        app.at_any(|screen, app| {
            app.say(&if app.is_asking() { in_words(&question) } else { screen.describe(app) });
        });
    });
}

fn in_words(question: &Question) -> String {
    format!("{} {}", question.title, question.body)
}

impl App {
    /// Returns to the front door with no question, notice or trail left.
    pub fn start_over(&mut self) {
        self.notices = State::default();
        self.ui.global::<ui::Shell>().set_question(Question::default());
        self.show_notice();
        self.go(Place::HOME);
    }

    pub fn is_asking(&self) -> bool {
        self.notices.reply.is_some()
    }

    /// Stops the screen until the answer, though not a host. After a no, the screen goes on by itself.
    pub fn ask(&mut self, question: Question, reply: impl FnOnce(&mut App, Answer) + 'static) {
        self.interrupt();
        self.say(&in_words(&question));
        self.notices.reply = Some(Box::new(reply));
        self.ui.global::<ui::Shell>().set_question(question);
        self.settle();
    }

    /// For a question that events have overtaken.
    #[cfg(feature = "phones")]
    pub fn withdraw_question(&mut self) {
        self.notices.reply = None;
        self.ui.global::<ui::Shell>().set_question(Question::default());
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        self.ui.global::<ui::Shell>().set_question(Question::default());
        self.settle();
        match self.notices.reply.take() {
            Some(reply) if answer != Answer::No => reply(self, answer),
            _ => self.enter(),
        }
        self.ui.global::<ui::Kiosk>().invoke_touched();
    }

    /// Speaks through a screen reader.
    pub fn say(&self, text: &str) {
        let shell = self.ui.global::<ui::Shell>();
        // Only a change is spoken, so a repeat has to differ.
        let repeat = if shell.get_announcement() == text { "\u{a0}" } else { "" };
        shell.set_announcement(format!("{text}{repeat}").into());
    }

    pub fn warn(&mut self, text: String) {
        self.notices.news = None;
        self.notices.warnings.retain(|earlier| *earlier != text);
        self.notices.warnings.push(text);
        self.show_notice();
    }

    /// Says that what the warnings were about is over.
    pub fn give_all_clear(&mut self, text: String) {
        self.notices.warnings.clear();
        self.confirm(text, None);
    }

    pub fn confirm(&mut self, text: String, undo: Option<Continuation>) {
        self.notices.news = Some((text, undo));
        self.notices.news_timer.stop();
        self.show_notice();
    }

    /// News that goes by itself, for a screen that nobody stands at.
    pub fn mention(&mut self, text: String) {
        self.confirm(text, None);
        self.start_timer(&self.notices.news_timer, READING_TIME, |app| {
            app.drop_news();
            app.await_pause();
        });
    }

    pub(super) fn drop_news(&mut self) {
        self.notices.news = None;
        self.show_notice();
    }

    fn close_notice(&mut self, undo: bool) {
        match self.notices.news.take() {
            Some((_, Some(act))) if undo => act(self),
            Some(_) => {}
            None => self.notices.warnings.clear(),
        }
        self.show_notice();
        self.settle();
    }

    fn show_notice(&self) {
        let (text, action) = match &self.notices.news {
            Some((text, undo)) => (text.clone(), undo.as_ref().map(|_| tr!("Undo")).unwrap_or_default()),
            None => (self.notices.warnings.join("\n"), String::new()),
        };
        self.ui.global::<ui::Shell>().set_notice(ui::Notice { text: text.into(), action: action.into() });
    }
}
