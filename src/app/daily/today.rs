//! The day's score, the streak and the calendar.

use daily::{Diary, POSITIONS, streak_in_words};
use jiff::ToSpan;
use jiff::civil::Date;
use liars::coach::Ruleset;
use liars::rules::Preset;
use slint::ComponentHandle;

use super::{diary, expedition};
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, DayCell, Month};
use crate::app::{felt, games, models};

#[derive(Default)]
pub struct Today {
    /// The calendar shows the month so many before this one.
    months_back: u16,
    /// Whose positions were opened last. Their score shows on the way back, though midnight may have passed.
    dealt: Option<Date>,
}

pub fn connect(app: &App) {
    on!(app, Daily::on_play, |it: Today, app| {
        it.dealt = Some(app.today());
        app.go(Place::Deal(app.today()));
    });
    on!(app, Daily::on_set_out, |app| expedition::open(app));
    on!(app, Daily::on_copied, |app| app.confirm(tr!("Copied. It gives no answer away."), None));
    on!(app, Daily::on_turn_month, |it: Today, app, by| {
        it.months_back = it.months_back.saturating_add_signed(-by.signum() as i16);
        app.ui.global::<ui::Daily>().set_month(it.month(&diary(app), app.today()));
    });
}

impl Screen for Today {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Daily
    }

    fn title(&self) -> String {
        tr!("Daily deal")
    }

    fn enter(&mut self, app: &mut App) {
        let (diary, today) = (diary(app), app.today());
        let date = self.dealt.take().filter(|&dealt| diary.day(dealt).is_done()).unwrap_or(today);
        let (day, rules, screen) = (diary.day(date), daily::rules(date), app.ui.global::<ui::Daily>());
        let game = games::of(felt::kind_of(rules));
        game.select(app);
        felt::explain(app, rules);
        let preset = Preset::of(rules).filter(|_| !rules.is_duel());
        let sentence = preset.map_or_else(game.tagline, |preset| (preset.sentence)());
        let points =
            |number: usize| day.answers.get(number).map(|it| it.points.to_string()).unwrap_or_default();
        let (summary, action) = match day.answers.len() {
            _ if date != today => (tr!("{0} of 100 points", day.points()), tr!("Play today's deal")),
            0 => (
                tr!(
                    "Five positions, the same for everyone today. The coach gives each move up to 20 points."
                ),
                tr!("Play today's deal"),
            ),
            _ if day.is_done() => (
                tr!("{0} of 100 points. Tomorrow brings five more.", day.points()),
                tr!("See the answers again"),
            ),
            answered => (tr!("{0} of {1} answered", answered, POSITIONS), tr!("Continue")),
        };
        let best = diary.best_streak();
        screen.set_today(ui::Today {
            date: daily::date_in_words(date).into(),
            art: preset.map_or_else(|| game.emblem(), |preset| format!("preset-{}", preset.name)).into(),
            rules: format!("{}: {sentence}", Ruleset::of(rules).title()).into(),
            points: models::texts((0..POSITIONS).map(points)),
            summary: summary.into(),
            line: if day.is_done() { diary.share_line(date) } else { String::new() }.into(),
            action: action.into(),
            streak: match diary.streak(today) {
                0 => tr!("A streak starts today"),
                days => streak_in_words(days),
            }
            .into(),
            best: if best > diary.streak(today) {
                tr!("Your best: {0}", streak_in_words(best))
            } else {
                String::new()
            }
            .into(),
        });
        screen.set_month(self.month(&diary, today));
        expedition::offer(app);
        app.say(&self.describe(app));
    }

    fn describe(&self, app: &App) -> String {
        let ui::Today { date, rules, summary, streak, .. } = app.ui.global::<ui::Daily>().get_today();
        models::sentences([self.title().into(), date, rules, summary, streak])
    }
}

impl Today {
    fn month(&self, diary: &Diary, today: Date) -> Month {
        let shown = today.saturating_sub(i32::from(self.months_back).months());
        let cell = |date: Date| {
            let day = diary.day(date);
            let (points, spoken) = match day.answers.len() {
                0 => Default::default(),
                _ if day.is_done() => (day.points().to_string(), tr!("{0} of 100 points", day.points())),
                given => ("…".to_owned(), tr!("{0} of {1} answered", given, POSITIONS)),
            };
            DayCell {
                number: date.day().to_string().into(),
                points: points.into(),
                spoken: format!("{}: {spoken}", daily::date_in_words(date)).into(),
                is_today: date == today,
            }
        };
        Month {
            title: daily::month_title(shown).into(),
            weekdays: models::texts(daily::weekday_initials()),
            days: models::list(
                daily::month(shown).into_iter().map(|date| date.map(cell).unwrap_or_default()),
            ),
            has_earlier: diary.first_day().is_some_and(|first| first < shown.first_of_month()),
            has_later: self.months_back > 0,
        }
    }
}
