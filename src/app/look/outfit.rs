//! The colours of each tavern's cup, dice and cloth.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use store::settings::Rgb;

use super::colour;
use crate::app::ui::{ClothColours, Outfit, Paints};

#[derive(Deserialize)]
struct Written {
    cup: WrittenPaints,
    dice: WrittenPaints,
    cloth: WrittenCloth,
}

#[derive(Clone, Copy, Deserialize)]
struct WrittenPaints {
    light: Rgb,
    body: Rgb,
    shade: Rgb,
    mark: Rgb,
}

/// Each has its centre and its edge.
#[derive(Deserialize)]
struct WrittenCloth {
    dark: [Rgb; 2],
    light: [Rgb; 2],
}

static OUTFITS: LazyLock<HashMap<String, Written>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/outfits.json")).expect("the tests wear each")
});

pub fn outfit(tavern: &str) -> Outfit {
    let Some(Written { cup, dice, cloth }) = OUTFITS.get(tavern) else { return Outfit::default() };
    let [cup, dice] = [cup, dice].map(|it| {
        let [light, body, shade, mark] = [it.light, it.body, it.shade, it.mark].map(colour);
        Paints { light, body, shade, mark }
    });
    let [[dark, dark_edge], [light, light_edge]] = [cloth.dark, cloth.light].map(|it| it.map(colour));
    Outfit { cup, dice, cloth: ClothColours { dark, dark_edge, light, light_edge }, emblem: 0 }
}
