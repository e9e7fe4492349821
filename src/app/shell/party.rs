//! The table that is open to phones. It outlives its matches, until the front door shows again.

use std::net::SocketAddr;

use slint::ComponentHandle;

use super::App;
use crate::app::ui;

pub struct Hosting {
    pub listen: Option<SocketAddr>,
    #[cfg(feature = "phones")]
    pub party: Option<std::rc::Rc<Party>>,
}

#[cfg(feature = "phones")]
pub struct Party {
    pub server: tables::Server,
    /// The one of the server's addresses that the host has asked for, if any.
    pub chosen_address: std::cell::Cell<Option<SocketAddr>>,
    /// By how many seats the players have moved up since they gathered.
    pub turned: std::cell::Cell<usize>,
    /// As last seated. The room knows a computer by its name alone, which does not give its level.
    pub players: std::cell::RefCell<Vec<engine::player::Player>>,
    pub _awake: Box<dyn std::any::Any>,
    /// The unfinished match for which the guests' tickets are kept.
    pub kept_for: std::sync::Arc<std::sync::Mutex<Option<store::MatchId>>>,
}

impl Hosting {
    pub(super) fn at(listen: Option<SocketAddr>) -> Self {
        Self {
            listen,
            #[cfg(feature = "phones")]
            party: None,
        }
    }
}

impl App {
    pub fn offers_phones(&self) -> bool {
        cfg!(feature = "phones") && self.kiosk().is_none_or(|kiosk| kiosk.phones)
    }

    pub fn has_party(&self) -> bool {
        self.ui.global::<ui::Phones>().get_is_open()
    }

    pub fn close_party(&mut self) {
        self.hosting = Hosting::at(self.hosting.listen);
        let phones = self.ui.global::<ui::Phones>();
        phones.set_is_open(false);
        phones.set_request(Default::default());
    }
}
