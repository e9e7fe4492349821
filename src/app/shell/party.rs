//! The games night that this window hosts or has joined. It lasts until the front door shows again.

use std::any::Any;
use std::net::SocketAddr;
use std::rc::Rc;

use slint::ComponentHandle;

use super::App;
use crate::app::ui;

pub struct Hosting {
    #[cfg_attr(not(feature = "phones"), expect(dead_code))]
    pub listen: Option<SocketAddr>,
    /// What it is, `phones` knows.
    pub party: Option<Rc<dyn Any>>,
}

impl App {
    pub fn offers_phones(&self) -> bool {
        cfg!(feature = "phones") && self.kiosk().is_none_or(|kiosk| kiosk.phones)
    }

    pub fn offers_online(&self) -> bool {
        cfg!(all(feature = "phones", feature = "window")) && self.kiosk().is_none()
    }

    pub fn has_party(&self) -> bool {
        self.hosting.party.is_some()
    }

    pub fn close_party(&mut self) {
        self.hosting.party = None;
        let phones = self.ui.global::<ui::Phones>();
        phones.set_is_open(false);
        phones.set_request(Default::default());
        phones.set_clock(Default::default());
        phones.set_asides(Default::default());
    }
}
