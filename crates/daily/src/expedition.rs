//! Dice Roller's daily expedition. Chance follows from the date and the place in the run, and not from
//! a stream that runs on, so neither an earlier choice nor a restart changes what comes.

use engine::game::{Game, Viewer};
use engine::player::{Level, Player};
use engine::random::Random;
use engine::record::Record;
use engine::replay::play_through;
use engine::session::Session;
use jiff::Timestamp;
use jiff::civil::Date;
use rand::SeedableRng;
use roller::{Dice, Due, Mode, Options, Pick, Roller, Run, Scoring, Setup, Step, View};

use crate::calendar::day_number;
use crate::diary::Entry;

const EVENT: &str = "daily/";
const SETUP: Setup = Setup { difficulty: Level::Normal, scoring: Scoring::Added, mode: Mode::Expedition };

pub fn expedition(date: Date, person: Player, now: Timestamp) -> Record {
    let session = Session::<Roller>::new(SETUP.into(), vec![person], Some(now));
    Record { event: Some(format!("{EVENT}{date}")), ..session.record().clone() }
}

/// `None` unless `record` is a daily expedition.
pub fn date_of(record: &Record) -> Option<Date> {
    let date = record.event.as_ref()?.strip_prefix(EVENT)?.parse().ok();
    date.filter(|_| Roller::NAMES.contains(&record.game.as_str()))
}

/// `None` unless `record` is a daily expedition that is over.
pub fn returned(record: &Record) -> Option<Entry> {
    let date = date_of(record)?;
    let view = play_through::<Roller>(record).ok()?.view(Viewer::Onlooker);
    let (beaten, of) = (Run::of(&view)?.kills.try_into().ok()?, view.options.length().try_into().ok()?);
    Some(Entry::Returned { date, beaten, of })
}

/// For `Host::with_script`. Of any other run than a daily one, it settles nothing.
pub fn chance(record: &Record) -> impl Fn(&View) -> Option<Step> + Send + use<> {
    let date = date_of(record);
    move |view| match view.due() {
        Due::Line => Some(Roller::new(Options::clone(&view.options)).draw(&mut source(date?, 0, [0; 3]))),
        Due::Offer => Some(Step::Offer(view.offer_in_turn(&mut source(date?, 1, [0; 3])))),
        Due::Throw => {
            let place = [view.fight.kills as u32, view.fight.survived, view.throws.len() as u32];
            let Dice(faces) = Dice::roll(&mut source(date?, 2, place));
            let thrown = if view.throws.is_empty() { Pick::ALL } else { view.picked };
            Some(Step::Roll(thrown.dice().map(|die| faces[die]).collect()))
        }
        Due::Pick | Due::Charm | Due::Nothing => None,
    }
}

fn source(date: Date, purpose: u32, [fight, turn, throw]: [u32; 3]) -> Random {
    let mut seed = [0; 32];
    let words = [day_number(date) as u32, purpose, fight, turn, throw];
    seed.iter_mut().zip(words.into_iter().flat_map(u32::to_le_bytes)).for_each(|(byte, value)| *byte = value);
    Random::from_seed(seed)
}
