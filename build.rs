fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "screens")]
    compile_screens();
    #[cfg(feature = "screens")]
    link_compactly();
    #[cfg(feature = "window")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
}

/// Packed relocations and merged functions make the program smaller, on disk and in memory.
/// Not every linker and C library has them, so each is tried on an empty program first.
#[cfg(feature = "screens")]
fn link_compactly() {
    use std::process::Command;

    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    if variable("PROFILE") != "release"
        || variable("TARGET") != variable("HOST")
        || !cfg!(target_os = "linux")
    {
        return;
    }
    let program = std::path::Path::new(&variable("OUT_DIR")).join("trial");
    let source = program.with_extension("rs");
    std::fs::write(&source, "fn main() {}").expect("the build directory is writable");
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    for flag in ["-Wl,-z,pack-relative-relocs", "-Wl,--icf=all"] {
        let mut rustc = Command::new(variable("RUSTC"));
        rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
        rustc.args(std::env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
        rustc.arg(format!("-Clink-arg={flag}")).arg(&source).arg("-o").arg(&program);
        if succeeds(&mut rustc) && succeeds(&mut Command::new(&program)) {
            println!("cargo::rustc-link-arg={flag}");
        }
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
