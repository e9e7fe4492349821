//! The 3D tray as a picture, which the screen asks for whenever it needs a frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use roller::tray::{Look, Marks, Painter, Tray, Tumble};
use roller::{Dice, View};
use slint::{Color, ComponentHandle, Image, Rgba8Pixel, SharedPixelBuffer};

use crate::app::ui::{AppWindow, FightLayout, RollerStage, Spot, TrayLook};

/// A wider picture is drawn at this width and stretched, to keep the frames coming.
const WIDEST: i32 = 1600;
/// The height of the picture in which the dice are located.
const GAUGE: f32 = 1000.0;

pub struct Easel(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    tray: Option<Tray>,
    tumble: Option<Tumble>,
    marks: Marks,
    painter: Painter,
    /// The last two frames. The screen has let go of the older, which is painted over.
    frames: VecDeque<SharedPixelBuffer<Rgba8Pixel>>,
}

impl Easel {
    /// The screen draws from the newest easel, and does not keep its pictures alive.
    pub(super) fn new(ui: &AppWindow) -> Self {
        let easel = Self(Rc::default());
        let (stage, state) = (ui.global::<RollerStage>(), Rc::downgrade(&easel.0));
        stage.on_picture(move |_, seconds, width, height, look| {
            state.upgrade().map(|it| it.borrow_mut().paint(seconds, width, height, &look)).unwrap_or_default()
        });
        let state = Rc::downgrade(&easel.0);
        stage.on_spot(move |_, die, aspect| {
            state.upgrade().map(|it| it.borrow().spot(die as usize, aspect)).unwrap_or_default()
        });
        easel
    }

    /// The nearest die, if the place is on or just beside it.
    pub(super) fn die_at(&self, x: f32, y: f32, aspect: f32) -> Option<usize> {
        let distance = |die| {
            let spot = self.0.borrow().spot(die, aspect);
            (die, (spot.x - x).hypot(spot.y - y) / spot.side)
        };
        let near = (0..Dice::COUNT).map(distance).filter(|&(_, sides)| sides < 1.0);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(die, _)| die)
    }

    /// An empty tray in the shape that the screen has room for.
    pub(super) fn empty_tray(ui: &AppWindow) -> Tray {
        Tray::new(ui.global::<FightLayout>().get_aspect())
    }

    /// The dice of `view`, lined up in their groups.
    pub(super) fn at_rest(tray: Tray, view: &View) -> Tray {
        view.lying().map_or(tray, |score| tray.showing(score.dice).lined_up(&score.groups()))
    }

    pub(super) fn show(&self, ui: &AppWindow, tray: Tray, marks: Marks) {
        self.put(ui, tray, None, marks);
    }

    pub(super) fn start(&self, ui: &AppWindow, tumble: Tumble) {
        let stage = ui.global::<RollerStage>();
        stage.set_thrown_at(stage.invoke_now());
        self.put(ui, tumble.end, Some(tumble), Marks::default());
    }

    fn put(&self, ui: &AppWindow, tray: Tray, tumble: Option<Tumble>, marks: Marks) {
        let (stage, mut state) = (ui.global::<RollerStage>(), self.0.borrow_mut());
        if (state.tray, state.marks) != (Some(tray), marks) || tumble.is_some() || state.tumble.is_some() {
            stage.set_version(stage.get_version().wrapping_add(1));
        }
        stage.set_tumbling(tumble.is_some());
        (state.tray, state.tumble, state.marks) = (Some(tray), tumble, marks);
    }
}

impl State {
    fn spot(&self, die: usize, aspect: f32) -> Spot {
        let rects =
            self.tray.map(|tray| tray.rects(self.marks.picked, (GAUGE * aspect) as u32, GAUGE as u32));
        let rect = rects.and_then(|rects| *rects.get(die)?).unwrap_or_default();
        let [x, y, side] =
            [rect.x + rect.width / 2.0, rect.y + rect.height / 2.0, rect.width].map(|it| it / GAUGE);
        Spot { x, y, side }
    }

    fn paint(&mut self, seconds: f32, width: i32, height: i32, look: &TrayLook) -> Image {
        let Some(tray) = self.tumble.as_ref().map(|tumble| tumble.at(seconds)).or(self.tray) else {
            return Image::default();
        };
        let rgb = |colour: Color| [colour.red(), colour.green(), colour.blue()];
        let [felt, rim, die, mark, highlight, picked] =
            [look.felt, look.rim, look.die, look.mark, look.highlight, look.picked].map(rgb);
        let look = Look { felt, rim, die, mark, highlight, picked, numerals: look.numerals };
        let [width, height] = [width, height].map(|side| (side * WIDEST / width.max(WIDEST)).max(1) as u32);
        let spare = (self.frames.len() == 2).then(|| self.frames.pop_front()).flatten();
        let mut pixels = (spare.filter(|it| (it.width(), it.height()) == (width, height)))
            .unwrap_or_else(|| SharedPixelBuffer::new(width, height));
        self.painter.paint(&tray, &look, self.marks, width, pixels.make_mut_bytes());
        self.frames.push_back(pixels.clone());
        // Slint copies opaque pixels only where alpha is straight, and blends every premultiplied one.
        // The two differ on the tray's outline alone, as what lies beyond it is black.
        Image::from_rgba8(pixels)
    }
}
