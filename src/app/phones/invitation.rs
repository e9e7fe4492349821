//! How to join: the QR code, the address and the code.

use std::net::SocketAddr;

use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};
use tables::qr_modules;

use crate::app::models;
use crate::app::shell::{App, Party};
use crate::app::ui::{InvitationData, Phones};

pub fn connect(app: &App) {
    on!(app, Phones::on_next_address, |app| {
        if let Some(party) = app.hosting.party.clone() {
            let addresses = party.server.addresses();
            let shown = models::index_of(&addresses, &shown_address(&party, &addresses)) as usize;
            party.chosen_address.set(Some(addresses[(shown + 1) % addresses.len()]));
            show(app, &party);
            app.say(&in_words(app));
        }
    });
}

/// The likeliest, unless the host has chosen another that the computer still has.
fn shown_address(party: &Party, addresses: &[SocketAddr]) -> SocketAddr {
    party.chosen_address.get().filter(|chosen| addresses.contains(chosen)).unwrap_or(addresses[0])
}

pub fn show(app: &App, party: &Party) {
    let (screen, server, addresses) = (app.ui.global::<Phones>(), &party.server, party.server.addresses());
    let (address, shown) = (shown_address(party, &addresses), screen.get_invitation());
    let is_unchanged = shown.address == address.to_string() && shown.code == server.code();
    screen.set_invitation(InvitationData {
        picture: if is_unchanged { shown.picture } else { picture(&qr_modules(&server.url(address))) },
        address: address.to_string().into(),
        port: address.port().into(),
        code: server.code().into(),
        has_others: addresses.len() > 1,
        is_local: address.ip().is_loopback(),
    });
}

pub fn in_words(app: &App) -> String {
    let InvitationData { address, code, .. } = app.ui.global::<Phones>().get_invitation();
    let letters: Vec<String> = code.chars().map(String::from).collect();
    tr!("To join, open {0} in a browser and type the code {1}.", address, letters.join(" "))
}

/// Black on white in every theme, as scanners expect. One pixel is one module.
fn picture(modules: &[Vec<bool>]) -> Image {
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(modules.len() as u32, modules.len() as u32);
    for (pixel, &is_dark) in pixels.make_mut_slice().iter_mut().zip(modules.iter().flatten()) {
        let shade = if is_dark { 0 } else { 255 };
        *pixel = Rgb8Pixel::new(shade, shade, shade);
    }
    Image::from_rgb8(pixels)
}
