//! The yardstick of `scripts/bench`: one line of text, in a window of the game's size and Slint features.

slint::slint! {
    export component Minimal inherits Window {
        preferred-width: 1180px;
        preferred-height: 720px;
        background: #145043;
        Text {
            text: "Minimal";
            color: white;
        }
    }
}

fn main() -> Result<(), slint::PlatformError> {
    Minimal::new()?.run()
}
