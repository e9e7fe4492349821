//! How to join: the QR code, the address and the code.

use std::net::SocketAddr;

use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};
use tables::qr_modules;

use super::party::Party;
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{InvitationData, Phones};

pub fn connect(app: &App) {
    on!(app, Phones::on_next_address, |app| {
        let Some(party) = Party::of(app) else { return };
        if let Some(addresses) = party.line.server().map(|server| server.addresses()) {
            let shown = models::index_of(&addresses, &shown_address(&party, &addresses)) as usize;
            party.chosen_address.set(Some(addresses[(shown + 1) % addresses.len()]));
            show(app, &party);
            app.say(&in_words(app));
        }
    });
    on!(app, Phones::on_copied, |app| app.mention(tr!("The link is copied.")));
}

/// The likeliest, unless the host has chosen another that the computer still has.
fn shown_address(party: &Party, addresses: &[SocketAddr]) -> SocketAddr {
    party.chosen_address.get().filter(|chosen| addresses.contains(chosen)).unwrap_or(addresses[0])
}

pub fn show(app: &App, party: &Party) {
    let mut data = InvitationData::default();
    if let Some(server) = party.line.server() {
        let addresses = server.addresses();
        let address = shown_address(party, &addresses);
        (data.address, data.link) = (address.to_string().into(), server.url(address).into());
        (data.port, data.has_others, data.is_local) =
            (address.port().into(), addresses.len() > 1, address.ip().is_loopback());
    } else if let Some((address, link)) = party.line.link() {
        (data.address, data.link) = (address.into(), link.into());
    }
    data.code = data.link.rsplit('#').next().unwrap_or_default().into();
    let screen = app.ui.global::<Phones>();
    let shown = screen.get_invitation();
    data.picture = if shown.link == data.link { shown.picture } else { picture(&qr_modules(&data.link)) };
    screen.set_invitation(data);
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
