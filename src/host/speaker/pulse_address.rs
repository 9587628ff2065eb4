//! Where a PulseAudio server is, by the rules of its own client library.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_PORT: u16 = 4713;

/// One place where a server may be listening.
#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Socket(PathBuf),
    /// A host and a port.
    Network(String, u16),
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The user's folders for PulseAudio's settings, the usual one first.
fn user_folders() -> Vec<PathBuf> {
    let home = variable("HOME");
    let settings = variable("XDG_CONFIG_HOME").or_else(|| Some(home.as_ref()?.join(".config")));
    [
        settings.map(|folder| folder.join("pulse")),
        home.map(|home| home.join(".pulse")),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The text of the `client.conf` that is in force, followed by the files in its `.d` folder.
fn client_settings() -> String {
    let folders = user_folders().into_iter().chain([PathBuf::from("/etc/pulse")]);
    let mut files = variable("PULSE_CLIENTCONFIG")
        .into_iter()
        .chain(folders.map(|folder| folder.join("client.conf")));
    let Some(main_file) = files.find(|file| file.exists()) else {
        return String::new();
    };
    let entries = fs::read_dir(main_file.with_extension("conf.d"))
        .into_iter()
        .flatten()
        .flatten();
    let mut additions: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    additions.retain(|file| file.extension().is_some_and(|ending| ending == "conf"));
    additions.sort();
    let texts: Vec<String> = [main_file]
        .iter()
        .chain(&additions)
        .flat_map(fs::read_to_string)
        .collect();
    texts.join("\n")
}

/// The last value that some settings give to a key.
fn setting(settings: &str, key: &str) -> Option<String> {
    let lines = settings
        .lines()
        .filter_map(|line| line.split([';', '#']).next()?.split_once('='));
    let (_, value) = lines.rev().find(|(name, _)| name.trim() == key)?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn machine_id() -> String {
    let id = fs::read_to_string("/etc/machine-id").or_else(|_| fs::read_to_string("/var/lib/dbus/machine-id"));
    id.unwrap_or_default().trim().to_owned()
}

/// Reads one address of a list such as `{machine}unix:/run/pulse tcp:studio:4713`.
fn parse(mut address: &str, this_machine: &str) -> Option<Address> {
    if let Some(guarded) = address.strip_prefix('{') {
        let (machine, rest) = guarded.split_once('}')?;
        if machine != this_machine {
            return None;
        }
        address = rest;
    }
    if let Some(path) = address.strip_prefix("unix:") {
        return Some(Address::Socket(path.into()));
    }
    if address.starts_with('/') {
        return Some(Address::Socket(address.into()));
    }
    let address = ["tcp:", "tcp4:", "tcp6:"]
        .iter()
        .find_map(|kind| address.strip_prefix(kind))
        .unwrap_or(address);
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if !address.ends_with(']') => (host, port.parse().ok()?),
        _ => (address, USUAL_PORT),
    };
    Some(Address::Network(host.trim_matches(['[', ']']).to_owned(), port))
}

/// The addresses to try, in order.
pub fn addresses() -> Vec<Address> {
    let named = env::var("PULSE_SERVER").ok().filter(|list| !list.trim().is_empty());
    if let Some(list) = named.or_else(|| setting(&client_settings(), "default-server")) {
        let this_machine = machine_id();
        return list
            .split_whitespace()
            .filter_map(|address| parse(address, &this_machine))
            .collect();
    }
    let runtime_folder = variable("PULSE_RUNTIME_PATH")
        .or_else(|| Some(variable("XDG_RUNTIME_DIR")?.join("pulse")))
        .or_else(|| Some(user_folders().first()?.join(format!("{}-runtime", machine_id()))));
    let folders = runtime_folder.into_iter().chain([PathBuf::from("/var/run/pulse")]);
    folders.map(|folder| Address::Socket(folder.join("native"))).collect()
}

/// The secret that a server may ask for.
pub fn cookie() -> Option<Vec<u8>> {
    let named = variable("PULSE_COOKIE").or_else(|| setting(&client_settings(), "cookie-file").map(PathBuf::from));
    let name = named.as_deref().unwrap_or(Path::new("cookie"));
    // Joining an absolute path gives that path.
    let in_settings = user_folders().into_iter().map(|folder| folder.join(name));
    let oldest = variable("HOME").map(|home| home.join(".pulse-cookie"));
    in_settings.chain(oldest).find_map(|file| fs::read(file).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_an_address_is_read() {
        let network = |host: &str, port| Some(Address::Network(host.into(), port));
        for (written, address) in [
            ("/tmp/s", Some(Address::Socket("/tmp/s".into()))),
            ("{here}unix:/tmp/s", Some(Address::Socket("/tmp/s".into()))),
            ("{there}unix:/tmp/s", None),
            ("studio", network("studio", 4713)),
            ("tcp:studio:99", network("studio", 99)),
            ("tcp6:[::1]", network("::1", 4713)),
            ("[::1]:99", network("::1", 99)),
        ] {
            assert_eq!(parse(written, "here"), address, "{written}");
        }
    }

    #[test]
    fn the_last_setting_counts_and_comments_do_not() {
        let settings = "default-server = a\n default-server=b ; ours\n; default-server = c\ncookie-file =";
        assert_eq!(setting(settings, "default-server").as_deref(), Some("b"));
        assert_eq!(setting(settings, "cookie-file"), None);
    }
}
