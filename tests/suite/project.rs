//! The project's own order: its modules, and the examples in its docs.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{folder, run};

pub fn files(path: &Path) -> Vec<PathBuf> {
    fs::read_dir(path).map_or(vec![path.to_owned()], |entries| {
        entries.flat_map(|entry| files(&entry.unwrap().path())).collect()
    })
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The table of layers in `docs/architecture.md`: each module, such as `rules::games`, with the number of its row.
fn layers() -> Vec<(String, usize)> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let (_, section) = page.split_once("## Layers").unwrap();
    let rows = section
        .lines()
        .skip_while(|line| !line.starts_with("| `"))
        .take_while(|line| line.starts_with('|'));
    let mut layers = Vec::new();
    for (number, row) in rows.enumerate() {
        let first_cell = row.split('|').nth(1).unwrap();
        for folder in first_cell.split('`').skip(1).step_by(2) {
            layers.push((folder.replace('/', "::"), number));
        }
    }
    layers
}

/// The entry of that table which a path such as `base::text::wrap` lies in.
fn layer_of<'a>(layers: &'a [(String, usize)], path: &str) -> Option<&'a (String, usize)> {
    layers
        .iter()
        .find(|(module, _)| format!("{path}::").starts_with(&format!("{module}::")))
}

#[test]
fn a_module_imports_only_from_rows_above_its_own_and_only_the_host_touches_the_machine() {
    let layers = layers();
    let source = root().join("src");
    let mut breaches = Vec::new();
    for file in files(&source) {
        let relative = file
            .strip_prefix(&source)
            .unwrap()
            .to_str()
            .unwrap()
            .replace(['/', '\\'], "::");
        let Some(path) = relative.strip_suffix(".rs") else {
            continue;
        };
        let code = fs::read_to_string(&file).unwrap();
        let Some((module, row)) = layer_of(&layers, path) else {
            // The roots of the crate and of a folder of layers only list their modules.
            assert!(
                matches!(path, "lib" | "main") || !code.contains("fn "),
                "{path} is not in the table"
            );
            continue;
        };
        for rest in code.split("crate::").skip(1) {
            let import = rest
                .split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .next()
                .unwrap();
            match layer_of(&layers, import) {
                Some((imported, imported_row)) if imported == module || imported_row < row => {}
                _ => breaches.push(format!("{path} imports `{import}`")),
            }
        }
        for impure in [
            "std::fs",
            "std::env",
            "::now()",
            "crossterm::",
            "println!",
            "std::thread",
            "stdout",
        ] {
            let is_allowed = module == "host" || (module.as_str(), impure) == ("base::parallel", "std::thread");
            if code.contains(impure) && !is_allowed {
                breaches.push(format!("{path} uses `{impure}`"));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

/// The blocks of one language in the docs.
fn blocks(language: &str) -> Vec<String> {
    let pages = files(&root().join("docs"))
        .into_iter()
        .chain([root().join("README.md")])
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let pages: String = pages.map(|path| fs::read_to_string(path).unwrap()).collect();
    pages
        .split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0.to_owned())
        .collect()
}

/// The stories in the docs.
pub fn examples() -> Vec<String> {
    blocks("yaml")
}

#[test]
fn every_yaml_example_in_the_docs_is_a_sound_story() {
    let examples = examples();
    assert!(!examples.is_empty());
    for (example, args) in examples
        .iter()
        .flat_map(|example| [(example, &["check", "--strict", "."][..]), (example, &["test", "."])])
    {
        let folder = folder(example);
        for name in example.lines().filter_map(|line| line.trim().strip_prefix("script: ")) {
            let parts = blocks("rust")
                .into_iter()
                .filter(|block| block.starts_with(&format!("// {name}")));
            fs::write(folder.path().join(name), parts.collect::<String>()).unwrap();
        }
        let (code, _, complaint) = run(folder.path(), args, "");
        assert_eq!(code, 0, "{example}\n{complaint}");
    }
}
