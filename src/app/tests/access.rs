use std::iter::successors;

use i_slint_backend_testing::{AccessibleRole, ElementHandle};
use i_slint_core::accessibility::AccessibleStringProperty;
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::window::WindowInner;
use serde_json::{Value, json};
use slint::{ComponentHandle, SharedString};

use super::driver::{Driver, is_control};
use super::walk::walk;
use crate::app::ui::Screen;

/// Sizes are sums of fractions.
const SLACK: f32 = 0.5;

pub fn bounds(element: &ElementHandle) -> [f32; 4] {
    let (corner, size) = (element.absolute_position(), element.size());
    [corner.x, corner.y, corner.x + size.width, corner.y + size.height]
}

/// What a screen reader says of the keyboard's focus: the label of the nearest item that it knows.
fn name_of_focus(driver: &Driver) -> Option<SharedString> {
    let focus = WindowInner::from_pub(driver.ui.window()).focus_item.borrow().upgrade();
    let known = successors(focus, |it| it.parent_item(ParentItemTraversalMode::StopAtPopups))
        .find(ItemRc::is_accessible);
    known?.accessible_string_property(AccessibleStringProperty::Label).filter(|name| !name.is_empty())
}

fn check_view(screen: &str, driver: &Driver) {
    let width = driver.ui.window().size().width as f32;
    for element in driver.elements() {
        let (label, [left, _, right, _]) = (element.accessible_label().unwrap_or_default(), bounds(&element));
        let is_read = is_control(&element) || element.accessible_role() == Some(AccessibleRole::Text);
        assert!(
            !is_read || left >= -SLACK && right <= width + SLACK,
            "{screen}: {label:?} runs from {left} to {right}"
        );
    }
    let mut controls = driver.controls();
    // A page may scroll its controls away, but a table may not cut one.
    if driver.screen() == Screen::Table && !screen.ends_with("drawer") && !driver.app.borrow().is_asking() {
        let scrollers =
            driver.elements().into_iter().filter(|it| it.accessible_role() == Some(AccessibleRole::Groupbox));
        let scrollers: Vec<_> = scrollers
            .filter(|it| it.accessible_label() == Some(tr!("Your move").into()))
            .map(|it| bounds(&it))
            .collect();
        for control in &controls {
            let [left, top, right, bottom] = bounds(control);
            let cuts = |&[from, high, to, low]: &[f32; 4]| {
                left < to
                    && right > from
                    && [high, low].iter().any(|edge| (top + SLACK..bottom - SLACK).contains(edge))
            };
            let is_whole = bottom <= driver.ui.window().size().height as f32 && !scrollers.iter().any(cuts);
            assert!(is_whole, "{screen}: an edge cuts {:?}", control.accessible_label());
        }
    }
    // A drawer lies over the tray.
    if screen.ends_with("drawer") {
        controls.retain(|control| control.accessible_role() != Some(AccessibleRole::Checkbox));
    }
    // The keyboard lies over the page.
    if screen == "keyboard" {
        controls.retain(|control| control.type_name().is_some_and(|name| name == "KeyCap"));
        assert_eq!(controls.len(), 33);
    }
    for (index, control) in controls.iter().enumerate() {
        let (label, size) = (control.accessible_label().unwrap_or_default(), control.size());
        assert!(!label.is_empty(), "{screen}: a control has no name");
        assert!(size.width.min(size.height) >= 44.0 - SLACK, "{screen}: {label:?} is {size:?}");
        // Thrown dice lie as they fall, and a tap goes to the nearest.
        if control.accessible_role() == Some(AccessibleRole::Checkbox) {
            continue;
        }
        // What has scrolled under the top bar is clipped there.
        for other in controls[..index].iter().filter(|other| bounds(other)[1] > 44.0) {
            let ([left, top, right, bottom], near) = (bounds(control), bounds(other));
            let overlap =
                (right.min(near[2]) - left.max(near[0])).min(bottom.min(near[3]) - top.max(near[1]));
            assert!(overlap <= SLACK, "{screen}: {label:?} overlaps {:?}", other.accessible_label());
        }
    }
}

fn audit(settings: Value, size: (u16, u16)) {
    walk(settings, size, |screen, driver| {
        assert!(name_of_focus(driver).is_some(), "{screen}: the focus is on nothing that has a name");
        check_view(screen, driver);
        if matches!(
            screen,
            "home"
                | "profiles"
                | "presets"
                | "dudo-options"
                | "lobby"
                | "dudo-lobby"
                | "phones"
                | "night-standings"
                | "night-podium"
                | "analysis"
                | "options"
                | "settings"
                | "rules"
                | "progress"
                | "map"
                | "tavern"
                | "notebook"
                | "daily-done"
        ) {
            for _ in 0..4 {
                driver.scroll(-380.0);
                check_view(screen, driver);
            }
        }
    });
}

#[test]
fn controls_are_named_large_and_in_reach_at_double_text_on_the_smallest_screen() {
    audit(json!({"text_size": 200, "language": "de", "names": ["W".repeat(20), "Ж".repeat(20)]}), (800, 480));
}

#[test]
fn controls_are_named_large_and_in_reach_in_portrait() {
    audit(json!({"language": "es"}), (600, 1024));
}
