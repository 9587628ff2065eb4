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

#[test]
fn a_module_imports_only_from_rows_above_its_own_and_only_host_and_below_touch_the_machine() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let table = page
        .split_once("## Modules")
        .unwrap()
        .1
        .lines()
        .skip_while(|line| !line.starts_with("| `"))
        .take_while(|line| line.starts_with('|'));
    let rows: Vec<Vec<&str>> = table
        .map(|line| line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect())
        .collect();
    let row = |module: &str| {
        rows.iter()
            .position(|row| row.contains(&module))
            .unwrap_or_else(|| panic!("`{module}` is not in the table"))
    };
    for path in files(&root().join("src"))
        .iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
    {
        let module = path
            .strip_prefix(root().join("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if matches!(module, "lib" | "main") {
            continue;
        }
        let code = fs::read_to_string(path).unwrap();
        for import in code
            .split("crate::")
            .skip(1)
            .map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap())
        {
            assert!(
                import == module || row(import) < row(module),
                "{} imports `{import}`",
                path.display()
            );
        }
        let impure = [
            "std::fs",
            "std::env",
            "::now()",
            "crossterm::",
            "println!",
            "std::thread",
            "stdout",
        ]
        .into_iter()
        .find(|name| code.contains(name));
        assert!(
            row(module) >= row("host") || impure.is_none(),
            "{} uses {impure:?}",
            path.display()
        );
    }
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
