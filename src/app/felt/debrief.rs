//! What an adaptive opponent brings to a match, and what it says on the result.

use engine::player::Computer;
use engine::random::Random;
use engine::record::Record;
use engine::seat::{BySeat, Seat};
use liars::players::adaptive::Debrief;
use liars::rules::{Step, View};
use slint::ComponentHandle;
use store::Archive;

use crate::app::shell::App;
use crate::app::ui::MatchResult;

/// More would not fit a small screen.
const MOST_ADDRESSED: usize = 2;

pub fn mind(
    archive: Archive,
    record: &Record,
) -> impl Fn(Computer, &View, &mut Random) -> Vec<Step> + Send + Sync + use<> {
    let record = record.clone();
    liars::players::mind(move || archive.dossier(&record))
}

/// Adds its words to the result's remark, once they are worked out.
pub(super) fn give(app: &mut App, record: &Record, view: View, speaker: Seat, names: BySeat<String>) {
    let (archive, record) = (app.store().archive(), record.clone());
    let study = move || {
        let of = |dossier| {
            Vec::from_iter(
                record.people().into_iter().map(|it| (it, Debrief::of(&dossier, &view, speaker, it))),
            )
        };
        archive.dossier(&record).map(of).unwrap_or_default()
    };
    app.work(study, move |app, debriefs| {
        let (screen, words) = (app.ui.global::<MatchResult>(), in_words(debriefs, &names[speaker], &names));
        let mut result = screen.get_data();
        result.remark = format!("{}\n{words}", result.remark).trim().into();
        screen.set_data(result);
        app.say(&words);
    });
}

/// Of several people, it first takes those whose habits it used.
fn in_words(mut debriefs: Vec<(Seat, Debrief)>, speaker: &str, names: &BySeat<String>) -> String {
    if let [(_, only)] = debriefs[..] {
        return tr!("{0}: “{1}”", speaker, only.in_words());
    }
    debriefs.retain(|(_, debrief)| !matches!(debrief, Debrief::NoHabit { .. }));
    if debriefs.is_empty() {
        return tr!("{0}: “{1}”", speaker, tr!("I have found no clear habit in any of you yet."));
    }
    debriefs.sort_by_key(|(_, debrief)| !matches!(debrief, Debrief::Used(_)));
    let addressed =
        |&(person, it): &(Seat, Debrief)| tr!("{0} to {1}: “{2}”", speaker, names[person], it.in_words());
    debriefs.iter().take(MOST_ADDRESSED).map(addressed).collect::<Vec<_>>().join("\n")
}
