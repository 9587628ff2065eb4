//! Bringing a `.po` file up to date with its story.

use foldhash::{HashMap, HashSet};

use super::{ENGINE, PluralForms, PoEntry, escaped};
use crate::base::id::{TextId, unified};
use crate::base::text::{Language, Phrase, TERMS, is_same_tag};
use crate::story::{Story, Tables};

/// How alike a text must be to one that is gone, for that one's translation to be offered.
const ALIKE: f64 = 0.7;
/// The most pairs of texts that are compared, beyond those of one event and speaker.
const COMPARISONS: usize = 200_000;

type Key = (Option<String>, String);

/// One place where a text stands.
pub struct Use {
    pub text: TextId,
    /// Which use it is of these words in this context, from 1.
    pub nth: usize,
    context: String,
    source: String,
}

impl Use {
    /// The key of the entry for the `nth` use of its words. One that has no translation takes the first's.
    pub fn key(&self, nth: usize) -> Key {
        (
            Some(if nth == 1 {
                self.context.clone()
            } else {
                format!("{} #{nth}", self.context)
            }),
            self.source.clone(),
        )
    }
}

/// Every text, in the order written.
pub fn uses(tables: &Tables) -> Vec<Use> {
    let mut texts: Vec<TextId> = tables.catalog.texts.ids().collect();
    texts.sort_by_key(|&text| tables.origins[text].span);
    let mut latest = HashMap::default();
    let used = |text: TextId| {
        let (context, source) = (
            tables.context_of(text),
            unified(tables.catalog.texts[text].source()).into_owned(),
        );
        let span = tables.origins[text].span;
        // An alias makes several texts of one place, and a value or a code is one thing wherever it stands.
        let (place, nth) = latest.entry((context.clone(), source.clone())).or_insert((span, 1));
        *nth += usize::from(std::mem::replace(place, span) != span && !matches!(&*context, "(values)" | super::CODES));
        Use {
            text,
            nth: *nth,
            context,
            source,
        }
    };
    texts.into_iter().map(used).collect()
}

/// The entries of a file as it was.
struct Old<'a> {
    by_key: HashMap<Key, &'a PoEntry>,
    by_source: HashMap<String, &'a PoEntry>,
    /// The translated ones whose text is no longer in the story, by their context.
    gone: std::collections::BTreeMap<Option<&'a str>, Vec<&'a PoEntry>>,
    comparisons: usize,
}

impl<'a> Old<'a> {
    fn new(mut ranked: Vec<&'a PoEntry>, uses: &[Use]) -> Self {
        // Of two with one key, the later in this list wins: a live one over an obsolete one, a translated one over both.

        ranked.sort_by_key(|entry| (!entry.translation.is_empty(), !entry.is_obsolete));
        let translated = ranked.iter().copied().filter(|entry| !entry.translation.is_empty());
        let (wanted, mut gone): (HashSet<Key>, _) = (
            uses.iter().map(|used| used.key(used.nth)).collect(),
            std::collections::BTreeMap::<_, Vec<_>>::new(),
        );
        for entry in translated.clone().filter(|entry| !wanted.contains(&entry.key())) {
            gone.entry(entry.context.as_deref()).or_default().push(entry);
        }
        let by_source = translated.map(|entry| (entry.key().1, entry)).collect();
        Self {
            by_key: ranked.iter().map(|&entry| (entry.key(), entry)).collect(),
            by_source,
            gone,
            comparisons: 0,
        }
    }

    /// What the file has for a use, of which there are `count` in all.
    fn entry_for(&mut self, used: &Use, count: usize) -> PoEntry {
        let twins: Vec<&PoEntry> = (1..)
            .map_while(|nth| {
                self.by_key
                    .get(&used.key(nth))
                    .copied()
                    .filter(|entry| !entry.is_obsolete)
            })
            .take(count + 1)
            .take(20)
            .collect();
        // When uses that are translated apart have come or gone, nobody can tell which is which.
        let is_shifted =
            twins.len() != count.min(20) && twins.iter().any(|twin| twin.translation != twins[0].translation);
        match [used.nth, 1]
            .into_iter()
            .find_map(|nth| self.by_key.get(&used.key(nth)))
        {
            Some(&entry) if is_shifted => fuzzy(entry, None),
            Some(&entry) => entry.clone(),
            None => match self.by_source.get(&used.source) {
                Some(moved) => fuzzy(moved, None),
                None => self
                    .most_like(used)
                    .map(|like| fuzzy(like, Some(&like.source)))
                    .unwrap_or_default(),
            },
        }
    }

    fn most_like(&mut self, used: &Use) -> Option<&'a PoEntry> {
        let best = |entries: &mut dyn Iterator<Item = &'a PoEntry>| {
            let (length, mut best) = (used.source.chars().count(), None::<(f64, &PoEntry)>);
            for entry in entries {
                // Pairs of letters are quick to count, but say little of a short text.
                let measure = if length.max(entry.source.len() / 4) < 40 {
                    strsim::normalized_damerau_levenshtein
                } else {
                    strsim::sorensen_dice
                };
                let likeness = measure(&entry.source, &used.source);
                best = best
                    .filter(|&(most, _)| most >= likeness)
                    .or((likeness >= ALIKE).then_some((likeness, entry)));
            }
            best.map(|(_, entry)| entry)
        };
        let near = self
            .gone
            .get(&Some(used.context.as_str()))
            .into_iter()
            .flatten()
            .copied()
            .take(500);
        best(&mut near.into_iter()).or_else(|| {
            let left = COMPARISONS.saturating_sub(self.comparisons);
            best(
                &mut self
                    .gone
                    .values()
                    .flatten()
                    .copied()
                    .take(left)
                    .inspect(|_| self.comparisons += 1),
            )
        })
    }
}

/// An entry that its translator should look at again, perhaps with the text that it was made for.
fn fuzzy(entry: &PoEntry, previous: Option<&str>) -> PoEntry {
    let notes = entry
        .comments
        .iter()
        .filter(|comment| !comment.starts_with("#,") && !comment.starts_with("#|"))
        .cloned();
    let previous = previous.map(|source| format!("#| msgid \"{}\"", escaped(source)));
    PoEntry {
        comments: notes.chain(["#, fuzzy".into()]).chain(previous).collect(),
        ..entry.clone()
    }
}

/// A refreshed file, and how far along it is.
pub struct Refreshed {
    pub text: String,
    /// The story's texts.
    pub wanted: usize,
    /// Those that have a translation that is not fuzzy.
    pub done: usize,
}

impl Refreshed {
    fn add(&mut self, entry: &PoEntry, reference: Option<&str>) {
        entry.write(reference, &mut self.text);
        self.wanted += 1;
        self.done += usize::from(!entry.translation.is_empty() && !entry.is_fuzzy());
    }
}

/// The entry for one of the engine's phrases, with what the file had for it.
fn engine_entry(Phrase(wording): Phrase, old: &[&PoEntry], plural_forms: &PluralForms) -> PoEntry {
    let source = wording.built_in[0];
    let known = old.iter().filter(|entry| entry.phrase() == Some(wording.id));
    let mut entry = match known.max_by_key(|entry| (!entry.translation.is_empty(), entry.source == source)) {
        Some(entry) if entry.source != source && !entry.translation.is_empty() => fuzzy(entry, Some(&entry.source)),
        Some(&entry) => entry.clone(),
        None => {
            let term = TERMS.iter().find(|term| source.contains(&format!("{{{term}:")));
            let help = term.map(|term| format!("#. Keep {{{term}:…}}, and translate only the word after the colon."));
            PoEntry {
                comments: help.into_iter().collect(),
                ..PoEntry::default()
            }
        }
    };
    if wording.counted.is_some() && plural_forms.count > 1 && entry.plurals.is_empty() {
        // A translation that has only one form says the same as before in all of them.
        entry.plurals = (1..plural_forms.count)
            .map(|form| (format!("msgstr[{form}]"), entry.translation.clone()))
            .collect();
        entry.plurals.insert(0, ("msgid_plural".into(), source.into()));
    }
    PoEntry {
        context: Some(format!("{ENGINE}{}", wording.id)),
        source: source.into(),
        is_obsolete: false,
        ..entry
    }
}

/// The file for a story as it is now, with all that the `old` entries had. A translation whose text has moved to
/// another event, or has changed a little, is offered there as fuzzy, and one whose text is gone is kept at the end.
/// The engine's `phrases` follow the story's texts, or for a language that is built in, those that the file rewords.
/// References to the story's files leave out the `folder` that those are shown with.
pub fn refresh(story: &Story, folder: &str, language: &str, old: &[PoEntry], phrases: &[Phrase]) -> Refreshed {
    let title = crate::base::text::typed(story.catalog.texts[story.header.title].source());
    let fields = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {language}\n\
         MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
    );
    let mut header = old.iter().find(|entry| entry.is_header()).cloned().unwrap_or(PoEntry {
        translation: fields,
        ..PoEntry::default()
    });
    // Whatever it was read as, it is written as UTF-8.
    let in_utf8 = |field| {
        if str::starts_with(field, "Content-Type:") {
            "Content-Type: text/plain; charset=UTF-8\n"
        } else {
            field
        }
    };
    header.translation = header.translation.split_inclusive('\n').map(in_utf8).collect();
    let plural_forms = PluralForms::of(old, language);
    header.translation = plural_forms.added_to(&header.translation);
    let mut out = Refreshed {
        text: String::new(),
        wanted: 0,
        done: 0,
    };
    header.write(None, &mut out.text);

    let mut uses = uses(story);
    uses.retain(|used| !used.source.trim().is_empty() && crate::base::text::clean(&used.source) == used.source);
    let (of_engine, of_story): (Vec<&PoEntry>, Vec<&PoEntry>) = old
        .iter()
        .filter(|entry| !entry.is_header())
        .partition(|entry| entry.phrase().is_some());
    if !Language::is_spoken(language) && is_same_tag(language, &story.header.language) && of_story.is_empty() {
        // The story is in this language already.
        uses.clear();
    }
    let counts: HashMap<Key, usize> = uses.iter().map(|used| (used.key(1), used.nth)).collect();
    let (mut known, mut written, mut in_use) = (Old::new(of_story, &uses), HashSet::default(), HashSet::default());
    for used in uses.iter().filter(|used| written.insert(used.key(used.nth))) {
        let (context, source) = (used.key(used.nth).0, story.catalog.texts[used.text].source().into());
        let entry = PoEntry {
            context,
            source,
            is_obsolete: false,
            ..known.entry_for(used, counts[&used.key(1)])
        };
        let place = story.sources.locate(story.origins[used.text].span);
        let file = place.file.strip_prefix(folder).unwrap_or(place.file);
        let file = file
            .replace('\\', "/")
            .replace(|c: char| c.is_whitespace() || c.is_control(), "_");
        out.add(&entry, Some(&format!("{file}:{}", place.line)));
        in_use.insert(entry.translation);
    }
    let is_reworded = |phrase: &Phrase| of_engine.iter().any(|entry| entry.phrase() == Some(phrase.0.id));
    for &phrase in phrases
        .iter()
        .filter(|phrase| !Language::is_spoken(language) || is_reworded(phrase))
    {
        let entry = engine_entry(phrase, &of_engine, &plural_forms);
        out.add(&entry, None);
        written.insert(entry.key());
        in_use.insert(entry.translation);
    }
    // What was only ever offered, and is still in the file, is nobody's work.
    let is_work =
        |entry: &&PoEntry| !(entry.translation.is_empty() || entry.is_fuzzy() && in_use.contains(&entry.translation));
    for entry in old
        .iter()
        .filter(is_work)
        .filter(|entry| !entry.is_header() && written.insert(entry.key()))
    {
        PoEntry {
            is_obsolete: true,
            ..entry.clone()
        }
        .write(None, &mut out.text);
    }
    out.text.pop();
    out
}
