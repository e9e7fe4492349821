//! What winit knows and Slint does not pass on: a key's place, the focus, and a Mac's sudden exit.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use slint::ComponentHandle;
use slint::winit_030::winit::event::{KeyEvent, StartCause, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};

use super::frame_log::FrameLog;
use crate::app::shell::{App, Handle};
use crate::app::ui::Shell;

pub struct Events {
    /// Empty until the app exists, which is after the back end.
    app: Rc<OnceCell<Handle>>,
    frames: Option<FrameLog>,
    /// Keys that went down in another window, and are still down.
    brought_along: HashSet<PhysicalKey>,
}

impl Events {
    pub fn new(app: Rc<OnceCell<Handle>>) -> Self {
        Self { app, frames: FrameLog::from_environment(), brought_along: HashSet::new() }
    }

    fn tell(&self, act: impl FnOnce(&mut App) + 'static) {
        if let Some(handle) = self.app.get() {
            handle.with(act);
        }
    }

    fn key(&mut self, event: &KeyEvent, is_synthetic: bool) -> EventResult {
        use NamedKey::{Alt, AltGraph, Control, Shift, Super};
        let is_modifier = matches!(event.logical_key, Key::Named(Alt | AltGraph | Control | Shift | Super));
        if !event.state.is_pressed() {
            self.brought_along.remove(&event.physical_key);
        } else if is_synthetic && !is_modifier {
            self.brought_along.insert(event.physical_key);
        } else if self.brought_along.contains(&event.physical_key) {
            return EventResult::PreventDefault;
        }
        let place = place(event.physical_key);
        self.tell(move |app| app.ui.global::<Shell>().set_key_place(place.into()));
        EventResult::Propagate
    }
}

/// What the key types on a US keyboard, if that is something that the app listens for.
fn place(key: PhysicalKey) -> String {
    match key {
        PhysicalKey::Code(KeyCode::BracketLeft) => "[".into(),
        PhysicalKey::Code(KeyCode::BracketRight) => "]".into(),
        PhysicalKey::Code(KeyCode::Comma) => ",".into(),
        PhysicalKey::Code(code) => {
            let name = format!("{code:?}").to_lowercase();
            let rest = name.strip_prefix("key").or(name.strip_prefix("digit"));
            rest.filter(|rest| rest.len() == 1).unwrap_or_default().into()
        }
        PhysicalKey::Unidentified(_) => String::new(),
    }
}

impl CustomApplicationHandler for Events {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) -> EventResult {
        self.frames.iter_mut().for_each(FrameLog::wake);
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        _: Option<&Window>,
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => return self.key(event, *is_synthetic),
            #[cfg(target_os = "linux")]
            WindowEvent::MouseInput { button, .. }
                if *button == slint::winit_030::winit::event::MouseButton::Middle =>
            {
                let may_paste = |app: &mut App| app.may_paste(super::clipboard::selected_bytes());
                if self.app.get().and_then(|app| app.ask(may_paste)) != Some(true) {
                    return EventResult::PreventDefault;
                }
            }
            WindowEvent::Focused(true) => self.tell(App::regain_focus),
            WindowEvent::Focused(false) => self.brought_along.clear(),
            WindowEvent::RedrawRequested => self.frames.iter_mut().for_each(FrameLog::draw),
            _ => {}
        }
        EventResult::Propagate
    }

    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        self.frames.iter_mut().for_each(FrameLog::sleep);
        EventResult::Propagate
    }

    /// On a Mac, the menu's Quit ends the process inside the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        self.tell(App::close);
        EventResult::Propagate
    }
}
