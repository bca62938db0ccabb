//! Links and past Daily Cases identify cards by position, name and numbers, so none of these may
//! change once a card is released.

use std::process::Command;

use serde_json::Value;

const DECK: &str = include_str!("../static/detectives.json");
/// A line for each card, as [`lines`] writes them. CI checks later cards too.
const RELEASED: &str = include_str!("fixtures/released.txt");

/// The data that affects play, as one line for each card.
fn lines(deck: &str) -> Vec<String> {
    let reading = sleuth::read(deck.as_bytes()).expect("see `deck check static/detectives.json`");
    let clean: Value = serde_json::from_str(&reading.to_json()).unwrap();
    assert!(
        clean["lowestWins"].is_null() && clean["units"].is_null(),
        "\"lowestWins\" or \"units\" could change every shared link. Take it out again."
    );
    let line = |card: &Value| {
        let facts = card["facts"].as_array().unwrap().iter();
        let numbers: Vec<String> = facts.map(|fact| fact["result"].to_string()).collect();
        format!("{}: {}", card["name"].as_str().unwrap(), numbers.join(", "))
    };
    let cards = clean.as_array().or(clean["detectives"].as_array());
    cards.unwrap().iter().map(line).collect()
}

/// A message for the contributor, if the current deck does not start with the released one.
fn breakage(released: &[String], today: &[String]) -> Option<String> {
    let place = (0..released.len()).find(|&at| today.get(at) != Some(&released[at]))?;
    let (name, numbers) = released[place].rsplit_once(": ").unwrap();
    let is_named = |line: &String| line.rsplit_once(": ").is_some_and(|it| it.0 == name);
    let mend = match today.iter().position(is_named) {
        Some(now) if now == place => format!("has new numbers. Put them back to {numbers}"),
        Some(now) => format!(
            "has moved from place {} to {}. Put the card back, and add new ones at the very end",
            place + 1,
            now + 1
        ),
        None => format!(
            "has been removed or renamed. Put the card back at place {}",
            place + 1
        ),
    };
    Some(format!(
        "In static/detectives.json, {name} {mend}. Otherwise shared links and past Daily Cases \
         would deal other games. A biography, a creator or a picture can be changed freely."
    ))
}

/// The deck as it was at a commit. A commit that git cannot show fails the test, since otherwise a
/// shallow clone would quietly check less.
fn deck_at(commit: &str) -> String {
    let file = format!("{commit}:static/detectives.json");
    let output = Command::new("git")
        .args(["show", &file])
        .output()
        .expect("git should run");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "git cannot show {file}: {error}");
    String::from_utf8(output.stdout).unwrap()
}

/// The deck before this change, if the CI workflow names a commit with a valid deck.
fn before_this_change() -> Option<String> {
    let commit = std::env::var("SLEUTH_BASE_COMMIT").ok()?;
    // A manual run names no commit, and a branch's first push names one of all zeros.
    let deck = commit.contains(|it| it != '0').then(|| deck_at(&commit));
    deck.filter(|deck| sleuth::read(deck.as_bytes()).is_ok())
}

#[test]
#[should_panic(expected = "git cannot show")]
fn a_commit_that_cannot_be_shown_is_a_failure() {
    deck_at("no-such-commit");
}

#[test]
fn released_cards_keep_their_places_names_and_numbers() {
    let listed = RELEASED.lines().map(str::to_owned).collect();
    let merged = before_this_change();
    for released in [listed].into_iter().chain(merged.as_deref().map(lines)) {
        if let Some(message) = breakage(&released, &lines(DECK)) {
            panic!("{message}");
        }
    }
}

#[test]
fn each_kind_of_break_is_named_and_growth_is_none() {
    let after = |edit: fn(&mut Vec<Value>)| {
        let sixteen = include_str!("fixtures/sixteen.json");
        let mut cards: Vec<Value> = serde_json::from_str(sixteen).unwrap();
        edit(&mut cards);
        breakage(&lines(sixteen), &lines(&Value::from(cards).to_string()))
    };
    let harmless = after(|cards| {
        (cards[0]["biography"], cards[0]["image"]) = ("Mended.".into(), "new.svg".into());
        cards.push(cards[1].clone());
        cards[16]["name"] = "Somebody New".into();
    });
    assert_eq!(harmless, None);
    for (message, expected) in [
        (
            after(|cards| cards[2]["facts"][1]["result"] = 38.into()),
            "Miss Marple has new numbers. Put them back to 3, 37, 7, 3.",
        ),
        (
            after(|cards| cards.swap(2, 3)),
            "Miss Marple has moved from place 3 to 4.",
        ),
        (
            after(|cards| _ = cards.pop()),
            "Theo Kojak has been removed or renamed.",
        ),
    ] {
        assert!(
            message.as_ref().is_some_and(|it| it.contains(expected)),
            "{message:?}"
        );
    }
}
