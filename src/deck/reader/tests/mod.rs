mod mutations;

use super::*;
use crate::deck::samples::SIXTEEN;

const CLEAN: &str = r#"[
{"name": "Zoë", "facts": [{"stat": "Café", "result": 12}, {"stat": "Wit", "result": 0.1}]},
{"name": "Bo", "facts": [{"stat": "Café", "result": 3}, {"stat": "Wit", "result": 0}]},
{"name": "Cy", "facts": [{"stat": "Café", "result": 5}, {"stat": "Wit", "result": 7}]}
]"#;

fn roster(file: impl AsRef<[u8]>) -> Roster {
    read(file.as_ref()).unwrap().roster
}

fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replacen(from, to, 1)
}

fn lines(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(ToString::to_string).collect()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    lines(&read(file.as_ref()).unwrap_err()).join("\n")
}

#[test]
fn files_as_people_save_them_give_the_same_deck() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let marked = format!("\u{FEFF}{CLEAN}");
    let encodings = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ];
    let cafe = r#"{"stat": "Café", "result": 12}"#;
    let spellings = [
        CLEAN.replace('\n', "\r\n"),
        format!("// mine\r{}", CLEAN.replace('\n', "\r")),
        format!("Here is the deck:\n```json\n{CLEAN}\n```\nEnjoy!"),
        edited("[\n", "/* three */ [ // cards\n").replace("}]", "},],"),
        CLEAN.replace("\"name\"", "name").replace('"', "'"),
        edited("12", "\" 12 \""),
        edited("12", "12.0"),
        edited("Wit", "Ｗｉｔ"),
        edited("0}", "-0}"),
        edited(
            &format!(r#""name": "Zoë", "facts": [{cafe}, {{"stat": "Wit", "result": 0.1}}]"#),
            &format!(r#""facts": [{{"result": 0.1, "stat": "Wit"}}, {cafe}], "Name": "Zoë""#),
        ),
        edited("Café", " CAFÉ  "),
        edited("Café", "Cafe\u{301}").replace('ë', "e\u{308}"),
        edited("12", "12, \"relStrength\": 99"),
        format!("{{\"$schema\": \"x\", \"detectives\": {CLEAN}}}"),
    ];
    for file in encodings
        .into_iter()
        .chain(spellings.map(String::into_bytes))
    {
        let reading = read(&file).unwrap_or_else(|problems| panic!("{:?}", lines(&problems)));
        assert_eq!(reading.roster.to_json(), roster(CLEAN).to_json());
        assert_eq!(reading.warnings, []);
    }
}

#[test]
fn refusals_name_the_line_the_detective_the_field_and_the_cause() {
    let wit = r#", {"stat": "Wit", "result": 0}"#;
    for (file, expected) in [
        (
            edited(wit, ""),
            "line 3: Bo, Wit: This attribute is missing. Add",
        ),
        (
            edited(wit, &wit.repeat(2)),
            "line 3: Bo, Wit: This attribute is repeated.",
        ),
        (
            edited("Wit", "Wot"),
            "line 2: Zoë, Wot: The other cards lack this attribute. \
             Remove it, or add it to them. Did you mean \"Wit\"?",
        ),
        (
            edited("\"Cy\"", "\" bo\""),
            "line 4: bo, name: This name is repeated: detective 2",
        ),
        (
            edited("\"Cy\"", "\" \u{200B}\""),
            "line 4: Detective 3, name: The name is empty",
        ),
        (
            edited("\"Cy\"", "\"Cy\", \"name\": \"Di\""),
            "line 4: Cy, name: This key is given twice.",
        ),
        (
            edited("12", "true"),
            "line 2: Zoë, Café: The result is not a number.",
        ),
        (
            edited("12", "1887-1927"),
            "line 2: This is not valid JSON. A value there is not one",
        ),
        (
            edited("12", "NaN"),
            "line 2: Zoë, Café: The result is not a finite number.",
        ),
        (
            edited("12", "\"inf\""),
            "line 2: Zoë, Café: The result is not a finite number.",
        ),
        (
            edited("12", "1e999"),
            "line 2: Zoë, Café: The result is not a finite number.",
        ),
        (
            edited("12", "1e15"),
            "line 2: Zoë, Café: The number has more than 15 digits.",
        ),
        (
            edited("12", "\"1,200\""),
            "line 2: Zoë, Café: \"1,200\" is not a number.",
        ),
        (
            edited("\"Bo\"", "“Bo”"),
            "line 3: This is not valid JSON. Replace the curly quotes",
        ),
        (
            CLEAN.repeat(2),
            "line 5: This is not valid JSON. Put all the detectives",
        ),
        (CLEAN[..60].to_owned(), "The file stops short"),
        (
            edited("Cy", "\\u001b[32mCy"),
            "name: The name has a terminal's colour codes",
        ),
        (
            "[]".to_owned(),
            "A game needs at least two cards, and the deck has 0.",
        ),
        (" \n".to_owned(), "The file is empty."),
        (
            "name,cases\nHolmes,3".to_owned(),
            "line 1: This is not valid JSON",
        ),
        ("42".to_owned(), "This is JSON, but not a deck."),
        (
            format!("{{lowestWins: ['Wt'], detectives: {CLEAN}}}"),
            "no attribute \"Wt\". Did you mean \"Wit\"?",
        ),
    ] {
        let refusal = refusal(file);
        assert!(
            refusal.contains(expected),
            "{refusal}\nshould say: {expected}"
        );
    }
    assert!(
        refusal(b"[\n{\"name\": \"Zo\xEB\"}]")
            .starts_with("line 2: This is not JSON text in UTF-8")
    );
    assert!(refusal(b"[\0]\0").ends_with("Save the deck as UTF-8."));
}

#[test]
fn every_problem_is_reported_at_once() {
    let file = edited("12", "true")
        .replace("\"Bo\"", "\"\"")
        .replace(": 7", ": []");
    let at: Vec<_> = read(file.as_bytes())
        .unwrap_err()
        .iter()
        .map(|it| it.place.line)
        .collect();
    assert_eq!(at, [Some(2), Some(3), Some(4)]);
}

#[test]
fn limits_are_refused_by_name() {
    let deck_of = |count: usize| {
        let card = |n| {
            format!(
                "{{name: 'N{n}', facts: [{{stat: 'a', result: {n}}}, {{stat: 'b', result: 1}}]}}"
            )
        };
        format!("[{}]", (0..count).map(card).collect::<Vec<_>>().join(","))
    };
    assert_eq!(roster(deck_of(500)).detectives.len(), 500);
    assert!(refusal(deck_of(501)).contains("501 cards, and the limit is 500"));
    assert!(refusal(deck_of(1)).contains("at least two cards"));
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("100 MB"));
    assert!(refusal("[".repeat(1_000_000)).contains("nested more than 16 levels"));
    assert!(refusal(format!("[{}]", "1,".repeat(300_000))).contains("far more than the limit"));
}

#[test]
fn warnings_leave_the_deck_playable() {
    let file = edited(
        "\"Bo\"",
        "\"Bo\", \"biograpy\": \"x\", \"image\": \"./portraits/bo.svg\"",
    );
    let reading = read(file.as_bytes()).unwrap();
    let warnings = lines(&reading.warnings(|_| false));
    assert_eq!(warnings.len(), 3);
    assert!(warnings[0].ends_with("Did you mean \"biography\"?"));
    assert!(warnings[1].starts_with("line 3: Bo, image: There is no picture at portraits/bo.svg."));
    assert!(warnings[2].starts_with("line 3: Bo, facts: This card can hardly win"));
    assert!(reading.into_deck().is_ok());
}

#[test]
fn a_picture_cannot_leave_the_site() {
    let with = |image: &str| {
        edited(
            "\"Bo\"",
            &format!("\"Bo\", \"image\": {}", serde_json::json!(image)),
        )
    };
    let outside = [
        "https://a.example/x.png",
        "//a.example/x",
        "\\\\a.example",
        "/x.png",
        "../x",
        "a/%2e%2e/x",
        "javascript:x",
        "data:text/html;base64,AA",
        "/\t/a.example",
    ];
    for image in outside {
        assert!(refusal(with(image)).contains("Bo, image:"), "{image}");
    }
    for image in ["portraits/Bo 2.png", "data:image/png;base64,AA=="] {
        assert_eq!(roster(with(image)).detectives[1].image, image);
    }
}

#[test]
fn every_name_gets_its_own_address() {
    let names = [
        "Arsène Lupin",
        "Arsene  Lupin!",
        "明智 小五郎",
        "ব্যোমকেশ",
        "O’Hara",
        "<b>",
        "???",
        "🕵",
        &"x".repeat(300),
    ];
    let card = |name| {
        format!("{{name: '{name}', facts: [{{stat: 'a', result: 1}}, {{stat: 'b', result: 1}}]}}")
    };
    let cards = roster(format!("[{}]", names.map(card).join(","))).detectives;
    let slugs: Vec<&str> = cards.iter().map(|card| card.slug.as_str()).collect();
    let long = "x".repeat(60);
    assert_eq!(
        slugs,
        [
            "arsene-lupin",
            "arsene-lupin-2",
            "明智-小五郎",
            "ব্যোমকেশ",
            "ohara",
            "b",
            "detective",
            "detective-2",
            &long
        ]
    );
}

#[test]
fn writing_keeps_everything_exactly() {
    assert_eq!(roster(SIXTEEN).to_json(), SIXTEEN.trim_end());
    let file = format!(
        "{{title: 'A \"deck\"', lowestWins: ['wit'], detectives: {}}}",
        edited("12", "1234567.89012345")
    );
    let json = roster(&file).to_json();
    assert!(json.contains("1234567.89012345 ") && json.contains("0.1 "));
    assert_eq!(roster(json), roster(&file));
    assert!(roster(file).attributes[1].lowest_wins);
}

#[test]
fn one_detective_reads_but_is_not_a_deck() {
    let alone = read(
        CLEAN
            .lines()
            .nth(1)
            .unwrap()
            .trim_end_matches(',')
            .as_bytes(),
    )
    .unwrap();
    assert_eq!(roster(alone.to_json()), alone.roster);
    assert!(
        alone
            .into_deck()
            .unwrap_err()
            .to_string()
            .contains("at least two cards")
    );
}
