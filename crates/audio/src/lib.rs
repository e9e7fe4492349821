//! Music and effects. No call here waits or fails: without a device, nothing is heard.

#[cfg(feature = "output")]
mod output;
pub mod recordings;

use std::sync::mpsc::Sender;
use std::time::Instant;

/// Which music plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scene {
    #[default]
    Lobby,
    Table,
    MatchPoint,
    /// Sly and sparse. This and those below are short loops.
    Palifico,
    /// Tense.
    LastDie,
    /// A showdown.
    FinalTwo,
    /// Low and rueful, under the verdict that puts a player out.
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Shake,
    Dice,
    Bid,
    Challenge,
    Reveal,
    /// The die with this number, from 1, is counted. The pitch rises with the number.
    Count(u8),
    Win,
    Loss,
    /// `Win` and `Loss` end a round. These two end the match.
    MatchWon,
    MatchLost,
    /// The next round can decide the match.
    MatchPoint,
    /// A die hits something, with a strength from 0 to 1.
    Knock(f32),
    Step,
    Hit,
    Heal,
    /// A player is out, and their cup topples.
    Knockout,
    /// A turn's clock is running out.
    Hurry,
    /// A guest's reaction pops up.
    Reaction,
}

/// Each from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Levels {
    music: u8,
    effects: u8,
}

#[cfg_attr(not(feature = "output"), expect(dead_code, reason = "nothing listens in a build without sound"))]
enum Request {
    Scene(Scene),
    Levels(Levels),
    Cue(Cue, Instant),
}

/// The sound stops when the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Audio {
    requests: Option<Sender<Request>>,
}

impl Audio {
    /// Returns at once. Nothing is heard, and no device is opened, until [`Audio::set_levels`].
    pub fn start() -> Self {
        #[cfg(feature = "output")]
        return Self { requests: output::spawn() };
        #[cfg(not(feature = "output"))]
        Self::silent()
    }

    pub fn silent() -> Self {
        Self { requests: None }
    }

    /// Cross-fades, unless the scene is the same as before.
    pub fn set_scene(&self, scene: Scene) {
        self.send(Request::Scene(scene));
    }

    pub fn play(&self, cue: Cue) {
        self.send(Request::Cue(cue, Instant::now()));
    }

    /// Volumes are from 0 to 100.
    pub fn set_levels(&self, music: u8, effects: u8, muted: bool) {
        let [music, effects] = [music, effects].map(|level| if muted { 0 } else { level.min(100) });
        self.send(Request::Levels(Levels { music, effects }));
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }
}
