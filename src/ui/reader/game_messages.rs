//! What a game and the story have said while the game is on screen.

use std::time::Duration;

use crate::ui::games::SpokenLine;

/// How many lines of the log, and of past speech, are remembered. No view falls so far behind.
const REMEMBERED_LINES: usize = 64;

/// What the game and the story have said lately.
#[derive(Clone, Default)]
pub struct GameMessages {
    pub log: Vec<String>,
    /// How many lines came before the first that `log` still holds.
    pub log_start: usize,
    /// Whether the log's last line has come since the player's last move.
    pub has_news: bool,
    /// The lines said beside the game, in the order in which they show. Some may not have shown yet.
    pub speech: Vec<SpokenLine>,
    /// When the latest line of speech came.
    last_speech_time: Duration,
}

impl GameMessages {
    pub fn add_to_log(&mut self, sentence: String) {
        if self.log.len() >= REMEMBERED_LINES {
            self.log.remove(0);
            self.log_start += 1;
        }
        self.log.push(sentence);
        self.has_news = true;
    }

    /// Adds a line that has just come. Lines that come together are shown in turn, and cut off any older ones still waiting.
    pub fn add_speech(&mut self, mut line: SpokenLine) {
        let now = line.since;
        if now != self.last_speech_time {
            self.speech.retain(|earlier| earlier.since <= now);
        } else if let Some(previous) = self.speech.last() {
            line.since = previous.since + previous.reading_time();
        }
        self.last_speech_time = now;

        let already_shown = self.speech.partition_point(|earlier| earlier.since < now);
        let surplus = self.speech.len().saturating_sub(REMEMBERED_LINES);
        self.speech.drain(..surplus.min(already_shown));
        self.speech.push(line);
    }

    /// Takes note that the game has moved on. What was said before may no longer be true, so it goes once it has been read.
    pub fn outdate_speech(&mut self, now: Duration) {
        let said_together = self.last_speech_time == now;
        for line in &mut self.speech {
            let is_new = said_together && line.since >= now;
            line.is_outdated |= !is_new;
        }
    }

    pub fn news(&self) -> &str {
        match self.log.last() {
            Some(line) if self.has_news => line,
            _ => "",
        }
    }
}
