//! What the people of the campaign tell a player about each fight, as the moves that follow from it.

/// The first foe of each boss's battle.
pub const BOSSES: [&str; 3] = ["centipede", "tiger", "bulgasari"];
/// The first fight, which the figures on balance leave out.
pub const FIRST: &str = "shoes";

/// What to try in a round against the battle that began with `foe`, the best first. Each is the ids to pick, in order.
pub fn advice(foe: &str, round: i64) -> &'static [&'static str] {
    match (foe, round) {
        ("shoes", _) => &["stir"],
        // The ringleader stands at the back.
        ("jar", _) => &["attack foe_3"],
        ("drowner", _) => &["say_no", "attack foe_1"],
        ("mitten" | "form", _) => &["skill flare", "item star", "item coal"],
        ("footmen", _) if round % 3 == 1 => &["defend"],
        ("stamp", ..=2) => &["defend"],
        ("magpie", 2) => &["skill headbutt foe_2"],
        ("loser", _) => &["dive", "defend"],
        ("centipede", _) => &["which_foot", "search", "last_pull", "pull", "defend"],
        ("tiger", _) => &["hush", "howl", "introduce", "defend"],
        ("bulgasari", _) => &["who_made", "sit_close", "listen", "defend"],
        ("footmen" | "stamp" | "magpie", _) => &[],
        _ => panic!("nobody has said how to fight `{foe}`"),
    }
}
