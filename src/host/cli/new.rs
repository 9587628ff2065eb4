//! `madang new`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::{Done, Failure};
use crate::base::diagnostic::printable;
use crate::base::text::typed;
use crate::base::yaml::quoted;
use crate::host::Folder;

const STARTER: &str = include_str!("starter.yaml");
const RECOMMENDATION: &str = "{ \"recommendations\": [\"madang.madang\"] }\n";

#[derive(clap::Args)]
pub struct NewArgs {
    /// The folder to make it in
    dir: PathBuf,
}

pub fn run(NewArgs { dir }: &NewArgs) -> Done {
    let cannot = |fault: std::io::Error| Failure::Said(format!("cannot make a story in {}: {fault}", dir.display()));
    let name = dir
        .canonicalize()
        .unwrap_or_else(|_| dir.clone())
        .file_name()
        .map(|name| typed(&name.to_string_lossy()));
    let name = name.filter(|name| !name.trim().is_empty()).unwrap_or("my-story".into());
    // Games on one website share its storage, so two authors who both call their folder `game` must get two ids.
    let id = quoted(&format!("{name}-{:010x}", crate::host::entropy() >> 24));
    let files = [
        ("story.yaml", STARTER.replacen("my-story", &id, 1)),
        ("madang.schema.json", super::schema::text() + "\n"),
    ];
    // Any other YAML file there would become part of the story.
    if Folder::open(dir).is_ok() || files.iter().any(|(name, _)| dir.join(name).symlink_metadata().is_ok()) {
        return Err(Failure::Said(format!(
            "{} is there already with files of its own, and nothing is overwritten; name another folder",
            dir.display()
        )));
    }
    fs::create_dir_all(dir).map_err(cannot)?;
    files
        .iter()
        .try_for_each(|(name, text)| File::create_new(dir.join(name))?.write_all(text.as_bytes()))
        .map_err(cannot)?;
    // A folder that has settings for the editor keeps them as they are.
    if fs::create_dir(dir.join(".vscode")).is_ok() {
        fs::write(dir.join(".vscode/extensions.json"), RECOMMENDATION).map_err(cannot)?;
    }
    let shown = printable(&dir.display().to_string()).into_owned();
    let path = if shown.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        shown
    } else {
        format!("\"{shown}\"")
    };
    super::print(&format!(
        "Made a story in {path}. Open its story.yaml in an editor, and run:\n\n    madang play {path} --watch\n\n\
         To see mistakes as you type, install Madang's extension in VS Code: madang.vsix.\n\
         For other editors, see docs/editor.md."
    ));
    Ok(())
}
