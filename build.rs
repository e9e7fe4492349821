fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "screens")]
    compile_screens();
    #[cfg(feature = "window")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
}

/// Explorer shows the icon and the version that the file itself holds.
#[cfg(feature = "window")]
fn embed_icon() {
    const ICON: &str = "packaging/windows/dice-duel.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Dice Duel").set("FileDescription", "Dice Duel");
    if let Err(error) = resources.compile() {
        println!("cargo::warning=The programs get no icon, since the resource compiler failed: {error}");
    }
}

#[cfg(feature = "screens")]
fn compile_screens() {
    use slint_build::{CompilerConfiguration, DefaultTranslationContext};

    println!("cargo::rerun-if-changed=assets/translations");
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations("assets/translations")
        // Rust shares the catalogues, and has no component to name as a context.
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(cfg!(feature = "window-tests"));
    slint_build::compile_with_config("ui/app.slint", configuration).expect("the screens compile");
}
