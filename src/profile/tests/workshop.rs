use std::collections::BTreeSet;

use super::*;
use crate::deck::packed;
use crate::deck::samples;
use crate::rules::Dice;

fn sixteen() -> Draft {
    Draft::from(samples::sixteen().roster())
}

fn with_sixteen() -> Workshop {
    let mut workshop = Workshop::default();
    workshop.put(1, sixteen());
    workshop
}

#[test]
fn undoing_removals_keeps_the_edits_made_since() {
    let mut workshop = with_sixteen();
    workshop.overwrite(1, |it| it.card_mut(0).unwrap().image.clear());
    workshop.overwrite(1, |it| it.fill(1, 0, &[vec!["X".into(), "9".into()]]));
    for what in [
        Removal::Attribute(1),
        Removal::Card(3),
        Removal::Attribute(2),
    ] {
        workshop.remove(1, what).unwrap();
    }
    workshop.get_mut(1).unwrap().title = "Later".to_owned();
    workshop.remove(1, Removal::Deck);
    // Simulates leaving the page and coming back.
    let mut workshop: Workshop = decode(&encode(&workshop)).unwrap();
    assert!(workshop.drafts.is_empty());
    while workshop.undo().is_some() {}
    let title = "Later".to_owned();
    assert_eq!(workshop.drafts, [(1, Draft { title, ..sixteen() }.into())]);
}

#[test]
fn an_undo_entry_says_what_was_done() {
    let mut workshop = with_sixteen();
    workshop.get_mut(1).unwrap().card_mut(0).unwrap().image = "kept/old".into();
    for image in ["kept/new", ""] {
        workshop.overwrite(1, |it| it.card_mut(0).unwrap().image = image.into());
    }
    workshop.overwrite(1, |it| it.fill(0, 0, &[vec![String::new()]]));
    for what in [Removal::Card(0), Removal::Attribute(0), Removal::Deck] {
        workshop.remove(1, what);
    }
    let said = workshop
        .removed
        .iter()
        .map(|it| it.description().to_string());
    assert_eq!(
        said.collect::<Vec<_>>(),
        [
            "Replaced a picture.",
            "Removed the picture.",
            "Pasted over some cells.",
            "Removed Unnamed.",
            "Removed Enemies.",
            "Removed Untitled deck."
        ]
    );
}

#[test]
fn undo_leaves_a_picture_that_was_chosen_since() {
    let mut workshop = with_sixteen();
    for image in ["", "kept/new"] {
        workshop.overwrite(1, |it| it.card_mut(0).unwrap().image = image.into());
    }
    workshop.undo().unwrap();
    assert_eq!(workshop.get(1).unwrap().cards[0].image, "kept/new");
}

#[test]
fn no_order_of_adding_removing_and_undoing_makes_a_ninth_attribute_or_two_of_a_name() {
    let (mut most, mut obstacles) = (0, 0);
    for seed in 0..100 {
        let (mut dice, mut workshop) = (Dice::new(seed), with_sixteen());
        for _ in 0..60 {
            match dice.below(6) {
                0 => _ = workshop.remove(1, Removal::Attribute(dice.index(8))),
                1 => _ = workshop.undo(),
                2 => workshop
                    .get_mut(1)
                    .unwrap()
                    .fill(0, 1 + dice.index(8), &[vec!["1".into()]]),
                _ => workshop.get_mut(1).unwrap().add_attribute(),
            }
            let draft = workshop.get(1).unwrap();
            let names: BTreeSet<&String> = draft.attributes.iter().map(|it| &it.name).collect();
            assert_eq!(names.len(), draft.attributes.len(), "seed {seed}");
            most = most.max(names.len());
            obstacles += usize::from(workshop.undo_obstacle().is_some());
        }
    }
    assert!(most == 8 && obstacles > 0);
}

#[test]
fn a_deck_is_found_by_its_fingerprint() {
    let deck = samples::sixteen();
    assert_eq!(
        with_sixteen().find(&deck.fingerprint()),
        Some((1, (*deck).clone()))
    );
    assert_eq!(with_sixteen().find("0123"), None);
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
            .to_string()
            .contains("repeated")
    );
    assert!(
        sixteen()
            .with_detective(&alone("Ada", ["a", "b", "c", "d"]))
            .unwrap_err()
            .to_string()
            .contains("Enemies, Cases")
    );
    assert_eq!(
        Draft::blank("Attribute").with_detective(&alone("Ada", stats)),
        Ok(alone("Ada", stats))
    );
}

#[test]
fn importing_an_edited_deck_keeps_both_versions() {
    let mut workshop = with_sixteen();
    workshop.get_mut(1).unwrap().cards.pop();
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
fn a_picture_is_in_use_until_its_deck_is_past_undoing() {
    let storage = Memory::default();
    let names = vec!["kept/used".to_owned(), "kept/other".to_owned()];
    edit(&storage, |workshop: &mut Workshop| {
        workshop.put(1, sixteen());
        workshop.get_mut(1).unwrap().card_mut(0).unwrap().image = "kept/used".to_owned();
        workshop.remove(1, Removal::Deck);
    });
    assert_eq!(unused_pictures(&storage, names.clone()), ["kept/other"]);
    edit(&storage, |workshop: &mut Workshop| workshop.removed.clear());
    assert_eq!(unused_pictures(&storage, names.clone()), names);
}

#[test]
fn letting_one_removal_go_leaves_none_that_would_come_back_in_the_wrong_place() {
    let mut workshop = with_sixteen();
    workshop.put(2, sixteen());
    workshop.remove(2, Removal::Card(0));
    workshop.remove(1, Removal::Attribute(0));
    workshop.remove(1, Removal::Card(0));
    workshop.forget();
    let left = workshop.get(1).cloned();
    while workshop.undo().is_some() {}
    assert_eq!(workshop.get(1).cloned(), left);
    assert_eq!(**workshop.get(2).unwrap(), sixteen());
}

#[test]
fn two_tabs_that_both_changed_the_workshop_lose_neither_change() {
    let storage = Memory::default();
    edit(&storage, |it: &mut Workshop| it.put(1, sixteen()));
    storage
        .overtaken
        .replace(Some(encode(&Draft::blank("Attribute"))));
    for _ in ["merged", "stored"] {
        let drafts = opened::<Workshop>(&storage).drafts;
        assert_eq!(
            drafts,
            [(1, sixteen().into()), (2, Draft::blank("Attribute").into())]
        );
    }
}

#[test]
fn a_deck_from_a_link_is_added_unless_the_workshop_has_all_of_it() {
    let whole = samples::sixteen();
    let mut renamed = sixteen();
    renamed.title = "Corrected".to_owned();
    let renamed = renamed.deck().unwrap();
    let mut described = sixteen();
    described.card_mut(0).unwrap().biography = "A violinist.".to_owned();
    let described = described.deck().unwrap();

    let mut workshop = Workshop::default();
    for (id, (sent, shown, decks)) in (0..).zip([
        (&whole.without_prose(), &whole.without_prose(), 1),
        (&described, &described, 1),
        (&described.without_prose(), &described, 1),
        (&described, &described, 1),
        (&renamed, &renamed, 2),
    ]) {
        assert_eq!(workshop.receive(id, sent.clone()), *shown, "{id}");
        assert_eq!(workshop.drafts.len(), decks, "{id}");
    }
}

#[test]
fn decks_that_differ_only_in_title_or_biographies_each_have_their_own_link() {
    let mut workshop = with_sixteen();
    let (mut retitled, mut rewritten) = (sixteen(), sixteen());
    retitled.title = "Another".to_owned();
    rewritten.card_mut(0).unwrap().biography.push('!');
    workshop.put(2, retitled);
    workshop.put(3, rewritten);
    for (id, deck) in workshop.decks() {
        assert_eq!(workshop.find(&deck.exact_fingerprint()), Some((id, deck)));
    }
}

#[test]
fn a_link_and_then_its_file_make_one_deck() {
    let mut file = sixteen();
    file.card_mut(0).unwrap().image = "kept/0".to_owned();
    let mut workshop = Workshop::default();
    workshop.receive(1, file.deck().unwrap().portable().without_prose());
    assert_eq!(workshop.put_imported(2, file.clone()), 1);
    assert_eq!(workshop.drafts, [(1, file.clone().into())]);
    file.card_mut(0).unwrap().biography.clear();
    assert_eq!(workshop.put_imported(3, file), 3);
}

#[test]
fn a_decks_sources_outlast_its_own_link_and_an_earlier_export() {
    let mut own = sixteen();
    own.sources = "The public library.".to_owned();
    let mut workshop = Workshop::default();
    workshop.put(1, own.clone());
    let link = packed::pack(&own.deck().unwrap()).unwrap();
    workshop.receive(2, packed::unpack(&link).unwrap().unwrap());
    assert_eq!(workshop.drafts, [(1, own.clone().into())]);
    assert_eq!(workshop.put_imported(3, sixteen()), 3);
    assert_eq!(workshop.drafts[0], (1, own.into()));
}

#[test]
fn an_edit_stores_only_its_own_deck_and_another_tab_reads_only_that() {
    let storage = Memory::default();
    edit(&storage, |it: &mut Workshop| {
        [7, 30, 2].into_iter().for_each(|id| it.put(id, sixteen()))
    });
    let mut other: Workshop = opened(&storage);
    storage.written.take();
    edit(&storage, |it: &mut Workshop| {
        it.get_mut(30).unwrap().title.push('!')
    });
    assert_eq!(storage.written.take(), ["workshop/30"]);
    other.load(&storage, Some("workshop/30"));
    assert_eq!(other, opened(&storage));
    assert_eq!(
        other.drafts.iter().map(|it| it.0).collect::<Vec<_>>(),
        [7, 30, 2]
    );
}

#[test]
fn a_workshop_under_one_key_is_split_whole_however_little_room_there_is() {
    let mut split = 0;
    for room in 0..200 {
        let storage = Memory::holding(VERSION_5);
        let mut expected: Workshop = opened(&storage);
        let id = expected.drafts[0].0;
        expected.get_mut(id).unwrap().title = "A longer title. ".repeat(10);
        storage.quota.set(Some(storage.size() + room));
        let before: Workshop = opened(&storage);
        let is_saved = expected.save(&before, &storage).is_ok();
        assert_eq!(
            opened::<Workshop>(&storage),
            if is_saved { expected } else { before }
        );
        split += usize::from(storage.get("workshop").is_none());
    }
    assert!((1..200).contains(&split), "{split}");
}
