use super::*;
use crate::deck::samples;

fn sixteen() -> Draft {
    Draft::from(samples::sixteen().roster())
}

fn with_sixteen() -> Workshop {
    let mut workshop = Workshop::default();
    workshop.add(1, sixteen());
    workshop
}

#[test]
fn a_draft_reads_back_as_its_deck() {
    let deck = samples::sixteen();
    assert_eq!(
        with_sixteen().find(&deck.fingerprint()).as_ref(),
        Some(&*deck)
    );
    let problems = Draft::blank().read().unwrap_err();
    assert!(
        problems
            .iter()
            .any(|it| it.to_string().starts_with("Detective 1, name:"))
    );
}

#[test]
fn undoing_removals_keeps_the_edits_made_since() {
    let mut workshop = with_sixteen();
    let removals = [
        Removal::Picture(0),
        Removal::Attribute(1),
        Removal::Card(3),
        Removal::Attribute(2),
    ];
    let mut removed: Vec<Removed> = removals.map(|what| workshop.remove(what).unwrap()).into();
    workshop.open_mut().unwrap().title = "Later".to_owned();
    removed.extend(workshop.remove(Removal::Deck));
    assert!(workshop.drafts.is_empty());
    removed
        .iter()
        .rev()
        .for_each(|removed| workshop.restore(removed));
    assert_eq!(
        workshop.drafts,
        [(
            1,
            Draft {
                title: "Later".to_owned(),
                ..sixteen()
            }
        )]
    );
}

#[test]
fn one_detective_joins_a_deck_with_the_same_attributes() {
    let alone = |name: &str, stats: [&str; 4]| {
        let facts = (1..)
            .zip(stats)
            .map(|(value, stat)| serde_json::json!({"stat": stat, "result": value}));
        let file = serde_json::json!({"name": name, "facts": facts.collect::<Vec<_>>()});
        Draft::from(
            &crate::deck::read(file.to_string().as_bytes())
                .unwrap()
                .roster,
        )
    };
    let stats = ["style", "CASES", "Enemies", "Assistants"];
    let joined = sixteen().with_detective(&alone("Ada", stats)).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|at| joined.cards[16].value(at)),
        ["3", "2", "1", "4"]
    );
    assert!(
        sixteen()
            .with_detective(&alone("columbo", stats))
            .unwrap_err()
            .contains("repeated")
    );
    assert!(
        sixteen()
            .with_detective(&alone("Ada", ["a", "b", "c", "d"]))
            .unwrap_err()
            .contains("Enemies, Cases")
    );
    assert_eq!(
        Draft::blank().with_detective(&alone("Ada", stats)),
        Ok(alone("Ada", stats))
    );
}

#[test]
fn importing_an_edited_deck_keeps_both_versions() {
    let mut workshop = with_sixteen();
    workshop.open_mut().unwrap().cards.pop();
    (0..2).for_each(|_| workshop.merge(with_sixteen()));
    assert_eq!(
        workshop
            .drafts
            .iter()
            .map(|(_, draft)| draft.cards.len())
            .collect::<Vec<_>>(),
        [15, 16]
    );
}

#[test]
fn only_pictures_that_nothing_mentions_are_swept() {
    let storage = Memory::default();
    let [used, unused] = ["AAAA", "BBBB"]
        .map(|data| keep_picture(&storage, &format!("data:image/png;base64,{data}")).0);
    let mut workshop = with_sixteen();
    workshop.open_mut().unwrap().cards[0]
        .image
        .clone_from(&used);
    workshop.save(&Workshop::default(), &storage).unwrap();
    sweep_pictures(&storage);
    assert_eq!(
        [used, unused].map(|name| kept_picture(&storage, &name).is_some()),
        [true, false]
    );
}
