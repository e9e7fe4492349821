//! The manual pages of both programs. Making them in a test keeps `clap_mangen` out of the programs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use system::cli::WindowArguments;

use super::Arguments;

/// The name and the text of each file in a folder.
type Files = BTreeMap<String, String>;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../packaging/linux").join(name)
}

fn read(folder: &Path) -> Files {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())).collect()
}

/// The notes' first lines carry on the description, and their sections end the page.
fn page(name: &str, command: Command, notes: &str) -> String {
    let man = Man::new(command).title(name.to_uppercase()).section("6");
    let mut page = Vec::new();
    // An empty date would be left out, and the next field taken for it.
    man.date("\"\"").source("Dice Duel").manual("Games").render(&mut page).unwrap();
    let mut page = String::from_utf8(page).unwrap();
    let (description, sections) = notes.split_at(notes.find(".SH ").unwrap_or(notes.len()));
    if !description.is_empty() {
        page.insert_str(page.find(".SH OPTIONS").unwrap(), &format!(".PP\n{description}"));
    }
    format!(".\\\" Made by scripts/manual. Do not edit.\n{page}{sections}")
}

fn pages() -> Files {
    let mut notes = read(&folder("man-notes"));
    let mut pages = Files::new();
    let mut add = |name: &str, command: Command, ending: &str| {
        let notes = notes.remove(&format!("{name}.roff")).unwrap_or_default() + ending;
        pages.insert(format!("{name}.6"), page(name, command, &notes));
    };
    // The kiosk's package has the same page.
    add("dice-duel", WindowArguments::command().display_name("dice-duel, dice-duel-kiosk"), "");
    let mut lab = Arguments::command().disable_help_subcommand(true);
    lab.build();
    for command in lab.get_subcommands() {
        let name = format!("dice-lab-{}", command.get_name());
        add(&name, command.clone(), ".SH SEE ALSO\n.BR dice\\-lab (6)\n");
    }
    add("dice-lab", lab, "");
    assert!(notes.is_empty(), "no page is named like {:?}", notes.keys());
    pages
}

#[test]
fn the_pages_are_up_to_date() {
    let (pages, folder) = (pages(), folder("man"));
    if env::var_os("REMAKE_MANUAL").is_some() {
        read(&folder).keys().for_each(|name| fs::remove_file(folder.join(name)).unwrap());
        pages.iter().for_each(|(name, page)| fs::write(folder.join(name), page).unwrap());
    }
    assert!(read(&folder) == pages, "the manual pages are out of date: run scripts/manual");
}
