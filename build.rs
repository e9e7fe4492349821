fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "window")]
    compile_screens();
}

#[cfg(feature = "window")]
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
