//! The screens in `ui/`, as Slint generates them. The controller is the program, in `app`.

#![cfg(feature = "screens")]

slint::include_modules!();
