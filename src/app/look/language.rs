//! Which language the player has asked for.

use store::settings::Language;
use text::Locale;

pub fn locale(language: Language) -> Locale {
    match language {
        Language::System if cfg!(all(unix, not(target_os = "macos"))) => {
            first_known(by_gettexts_order(|name| std::env::var(name).ok()))
        }
        Language::System => first_known(sys_locale::get_locales()),
        Language::En => Locale::English,
        Language::De => Locale::German,
        Language::Es => Locale::Spanish,
    }
}

fn first_known(tags: impl IntoIterator<Item = String>) -> Locale {
    tags.into_iter().find_map(|tag| Locale::from_tag(&tag)).unwrap_or(Locale::English)
}

/// The first variable that is set names the locale. `LANGUAGE` comes before it, unless that is C.
fn by_gettexts_order(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
    if matches!(locale.as_str(), "" | "C" | "POSIX") {
        return Vec::new();
    }
    let tags = set("LANGUAGE").unwrap_or(locale);
    tags.split(':').filter_map(|tag| tag.split('@').next()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_is_read_as_gettext_reads_it() {
        for (environment, code) in [
            ("LANG=de_DE.UTF-8", "de"),
            ("LC_ALL=C LANG=de_DE.UTF-8", "en"),
            ("LC_ALL=C.UTF-8 LANG=de_DE.UTF-8", "en"),
            ("LC_ALL=POSIX LANGUAGE=es", "en"),
            ("LC_ALL= LC_MESSAGES=es_MX LANG=de_DE", "es"),
            ("LC_MESSAGES=fr_FR LANG=de_DE", "en"),
            ("LANGUAGE=fr:es:de LANG=de_DE", "es"),
            ("LANG=de@euro", "de"),
        ] {
            let variable = |name: &str| {
                environment.split(' ').find_map(|it| it.strip_prefix(&format!("{name}="))).map(String::from)
            };
            assert_eq!(first_known(by_gettexts_order(variable)).code(), code, "{environment}");
        }
    }
}
