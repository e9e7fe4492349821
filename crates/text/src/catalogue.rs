//! The translations, from the same files that Slint bundles for the screens.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    German,
    Spanish,
}

/// From a context, which may be empty, and an English text to its singular and plural.
type Catalogue = HashMap<String, HashMap<String, Vec<String>>>;

static GERMAN: LazyLock<Catalogue> =
    LazyLock::new(|| parse(include_str!("../../../assets/translations/de/LC_MESSAGES/dice-duel.po")));
static SPANISH: LazyLock<Catalogue> =
    LazyLock::new(|| parse(include_str!("../../../assets/translations/es/LC_MESSAGES/dice-duel.po")));

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::English) };
}

impl Locale {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Holds for this thread alone.
    pub fn select(self) {
        CURRENT.set(self);
    }

    /// From a tag such as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::German, Self::Spanish].into_iter().find(|locale| locale.code() == language)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
        }
    }

    pub(super) fn form(self, context: Option<&str>, english: &str, form: usize) -> Option<&'static str> {
        let catalogue = match self {
            Self::English => return None,
            Self::German => &GERMAN,
            Self::Spanish => &SPANISH,
        };
        catalogue.get(context.unwrap_or_default())?.get(english)?.get(form).map(String::as_str)
    }
}

fn parse(po: &str) -> Catalogue {
    let parsed = polib::po_file::parse_from_reader(po.as_bytes()).expect("the tests parse each catalogue");
    let forms = |message: &dyn polib::message::MessageView| match message.msgstr() {
        Ok(only) => vec![only.to_owned()],
        Err(_) => message.msgstr_plural().cloned().unwrap_or_default(),
    };
    let mut catalogue = Catalogue::new();
    for message in parsed.messages().filter(|message| message.is_translated()) {
        let texts = catalogue.entry(message.msgctxt().unwrap_or_default().to_owned()).or_default();
        texts.insert(message.msgid().to_owned(), forms(message));
    }
    catalogue
}
