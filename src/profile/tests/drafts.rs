//! Tests for typing in the grid, and for exporting and importing drafts.

use super::*;
use crate::deck::import::{Import, pasted_cells, pasted_rows};
use crate::deck::read;
use crate::deck::samples::in_english;

fn typed(rows: &[[&str; 3]]) -> Draft {
    let mut draft = Draft::blank("Attribute");
    let rows: Vec<Vec<String>> = rows.iter().map(|it| it.map(str::to_owned).into()).collect();
    draft.fill(0, 0, &rows);
    draft
}

#[test]
fn the_grid_takes_numbers_as_people_type_them() {
    let draft = typed(&[
        ["A", "3,5", "642 BC"],
        ["", "", ""],
        ["B", "1,200", "−50"],
        ["C", "1,25", ""],
    ]);
    let deck = draft.check().unwrap();
    let shown = [0, 1, 2].map(|card| [0, 1].map(|at| deck.value_in_english(card, at)));
    assert_eq!(
        shown,
        [["3.5", "642 BC"], ["1.2", "50 BC"], ["1.25", "n/a"]]
    );
}

#[test]
fn each_problem_is_said_once_and_in_the_grids_own_terms() {
    let problems = |draft: Draft| in_english(&draft.check().unwrap_err());
    assert_eq!(
        problems(Draft::blank("Attribute")),
        ["A deck needs two cards at least."]
    );
    assert_eq!(
        problems(typed(&[["A", "1", "2"], ["", "3", ""]])),
        ["Row 2 needs a name."]
    );
    assert_eq!(
        problems(typed(&[["A", "1,200", "2 km"], ["B", "lots", "5 kg"]])),
        [
            "A, Attribute 1: 1,200 could be 1200 or 1.2. Say which you mean.",
            "B, Attribute 1: lots is not a number. Leave it blank if it is unknown.",
            "B, Attribute 2: 5 kg is not in km.",
        ]
    );
    assert_eq!(
        problems(typed(&[["A", "64,25", "12o"], ["B", "1.450", "5"]])),
        ["A, Attribute 2: 12o is not a number. \
             If that is its unit, put it at the top of the column.",]
    );
}

#[test]
fn a_pasted_blank_keeps_its_row_and_what_falls_off_is_counted() {
    let mut draft = Draft::blank("Attribute");
    let rows = pasted_cells("\r\n5\t6\t\r\n\r\n7\r\n");
    assert_eq!([1, 2].map(|left| draft.surplus(0, left, &rows)), [0, 1]);
    assert_eq!(draft.surplus(498, 1, &rows), 1);
    draft.fill(0, 1, &rows);
    let column: Vec<&str> = draft.cards.iter().map(|it| it.value(0)).collect();
    assert_eq!(column, ["", "5", "", "7"]);
}

#[test]
fn csv_keeps_formulas_as_text_and_comes_back_as_the_same_deck() {
    let mut draft = typed(&[
        ["=1+1", "-1.2340", "642 BC"],
        ["'@x, \"y\";=1+1", "", "1990"],
        ["1984", "7", ""],
        ["Nobody", "", ""],
    ]);
    (draft.attributes[0].unit, draft.attributes[0].lowest_wins) = ("km".to_owned(), true);
    draft.attributes[1].unit = "year".to_owned();
    draft.card_mut(0).unwrap().biography = "-A line,\nand another".to_owned();
    let csv = draft.to_csv();
    assert!(
        csv.contains("\r\n\"'=1+1\",-1.234,-642,\"'-A line"),
        "{csv}"
    );
    let again = Import::read(csv.as_bytes()).unwrap().finish().unwrap();
    assert_eq!(again.into_deck().unwrap(), draft.check().unwrap());
}

#[test]
fn any_draft_exports_with_its_pictures_and_counts_those_that_are_missing() {
    let picture = Picture::of("data:image/png;base64,AAAA".to_owned());
    let pictures = [(picture.name.clone(), picture.data.clone())].into();
    for second in ["2", "not yet"] {
        let mut draft = typed(&[["A", "1", "2"], ["B", second, "1"]]);
        draft.cards.truncate(2);
        draft.card_mut(0).unwrap().image = picture.name.clone();
        let (file, missing) = draft.to_file(&pictures);
        let finished = || Draft::from(&read(file.as_bytes()).unwrap().roster);
        let mut again = Draft::of_unfinished(file.as_bytes()).unwrap_or_else(finished);
        assert_eq!((again.take_pictures(), missing), (vec![picture.clone()], 0));
        assert_eq!(again, draft);
        assert_eq!(draft.to_file(&BTreeMap::new()).1, 1);
    }
}

#[test]
fn the_first_format_of_an_unfinished_deck_opens_whole() {
    let file = include_str!("../../../tests/fixtures/unfinished-v1.json");
    let draft = Draft::of_unfinished(file.as_bytes()).unwrap();
    assert_eq!(draft.to_file(&BTreeMap::new()).0, file);
}

#[test]
fn an_unfinished_deck_must_be_within_the_workshops_limits() {
    let opens = |cards, attributes| {
        let mut draft = typed(&[["A", "not yet", "2"]]);
        draft.cards.resize(cards, draft.cards[0].clone());
        draft
            .attributes
            .resize(attributes, draft.attributes[0].clone());
        Draft::of_unfinished(draft.to_file(&BTreeMap::new()).0.as_bytes()).is_some()
    };
    assert_eq!(
        [opens(500, 8), opens(501, 8), opens(500, 9)],
        [true, false, false]
    );
}

#[test]
fn photos_find_their_cards_by_name() {
    let names = [
        "Nile",
        "Blue Nile",
        "Río Paraná",
        "St. Lawrence",
        "River Exe",
        "River Axe",
    ];
    let draft = typed(&names.map(|name| [name, "1", "2"]));
    for (files, cards) in [
        (["nile.jpg", "03 the blue_nile.PNG"], [Some(0), Some(1)]),
        (["rio-parana.jpeg", "StLawrence.png"], [Some(2), Some(3)]),
        (["exe.png", "river.png"], [Some(4), None]),
        (["nile at dusk.jpg", "Nile.jpg"], [None, Some(0)]),
        (["IMG_0001.jpg", "juvenile.jpg"], [None, None]),
    ] {
        assert_eq!(
            draft.cards_for_files(&files.map(str::to_owned)),
            cards,
            "{files:?}"
        );
    }
}

#[test]
fn the_grid_reads_a_column_just_as_the_importer_does() {
    for cells in [
        ["6.650", "652", "980"],
        ["6.650", "3,5", "7"],
        ["6.650", "2.5", "7"],
        ["17m", "520k", "7m"],
        ["20 g", "4 kg", "6 t"],
        ["01:22", "1:02:03", "00:59"],
        ["6.650", "7", "8"],
    ] {
        let rows = [0, 1, 2].map(|at| [["A", "B", "C"][at], cells[at], "1"]);
        let text = rows.map(|it| it.join("\t")).join("\n");
        let imported = Import::read(text.as_bytes()).unwrap().finish().ok();
        let shown = |deck: crate::deck::Deck| [0, 1, 2].map(|card| deck.value_in_english(card, 0));
        let in_grid = typed(&rows).check().ok().map(shown);
        assert_eq!(in_grid, imported.map(|it| shown(it.into_deck().unwrap())));
        assert_eq!(in_grid.is_none(), cells[1] == "7");
    }
    assert_eq!(
        typed(&[["A", "6.650", "1"], ["B", "652", "1"]])
            .check()
            .unwrap()
            .value(0, 0),
        Some(6650.0)
    );
}

#[test]
fn a_draft_from_an_earlier_release_or_a_file_keeps_its_numbers_through_an_edit() {
    let mut old = typed(&[["A", "1.234", "5 hats"], ["B", "652", "7"]]);
    old.is_upgraded = false;
    let deck = old.check().unwrap();
    assert_eq!(
        [0, 1].map(|at| deck.value_in_english(0, at)),
        ["1.234", "5 hats"]
    );
    let mut metres = typed(&[["A", "17m", "1"], ["B", "20m", "2"], ["C", "150000", "3"]]);
    metres.is_upgraded = false;
    assert_eq!(metres.check().unwrap().value_in_english(0, 0), "17 m");
    for draft in [old, Draft::from(deck.roster())] {
        let mut workshop = Workshop::default();
        workshop.put(1, draft);
        assert_eq!(workshop.get_mut(1).unwrap().check().as_ref(), Ok(&deck));
    }
}

#[test]
fn rows_fill_a_deck_that_is_being_set_up_and_match_its_attributes_by_name() {
    let mut draft = Draft::blank("Attribute");
    draft.title = "Rivers".to_owned();
    (draft.attributes[0].name, draft.attributes[0].unit) = ("Length".into(), "km".into());
    let mut rows =
        pasted_cells("River\tBridges\tLength\tDepth (m)\nNile\t9\t6650\t8\nPo\t4\t652\t3");
    assert!(draft.is_being_set_up());
    draft.make_room_for(0, &mut rows);
    draft.fill(0, 0, &rows);
    let deck = draft.check().unwrap();
    let facts = [0, 1, 2].map(|at| {
        format!(
            "{} {}",
            deck.attribute_name(at),
            deck.value_in_english(0, at)
        )
    });
    assert_eq!(facts, ["Length 6650 km", "Bridges 9", "Depth 8 m"]);
    assert_eq!(
        (deck.roster().title.as_str(), deck.card_count()),
        ("Rivers", 2)
    );
}

#[test]
fn pasted_rows_lose_no_card_heading_or_unit() {
    let filled = |text| {
        let mut draft = Draft::blank("Attribute");
        draft.attributes[0].name = "Weight".to_owned();
        draft.attributes[0].unit = "kg".to_owned();
        draft.attributes[1].name = "Speed".to_owned();
        let mut rows = pasted_rows(text);
        draft.make_room_for(0, &mut rows);
        draft.fill(0, 0, &rows);
        let deck = draft.check().unwrap();
        let fact = |at| {
            format!(
                "{} {}",
                deck.attribute_name(at),
                deck.value_in_english(0, at)
            )
        };
        let facts: Vec<String> = (0..deck.attributes().len()).map(fact).collect();
        format!("{}: {}", deck.card_name(0), facts.join(", "))
    };
    assert_eq!(
        filled("Name,Weight (g),100m\nMouse,20,8\nCat,4000,9\n\n"),
        "Mouse: Weight 0.02 kg, Speed n/a, 100m 8"
    );
    assert_eq!(filled("Ant\t?\t?\nCat\t4\t9"), "Ant: Weight n/a, Speed n/a");
}

#[test]
fn a_card_with_any_name_or_no_numbers_comes_back_from_csv() {
    let draft = typed(&[
        ["Nobody", "", ""],
        ["A", "1", "2"],
        ["Total", "3", "4"],
        ["Z", "", ""],
    ]);
    let again = Import::read(draft.to_csv().as_bytes())
        .unwrap()
        .finish()
        .unwrap();
    assert_eq!(again.into_deck().unwrap(), draft.check().unwrap());
}

#[test]
fn decimal_commas_change_no_number_and_settle_what_is_typed_next() {
    let deck = typed(&[["A", "12.5", "01:22.5"], ["B", "1.234", "00:59"]])
        .check()
        .unwrap();
    let mut draft = Draft::from(deck.roster());
    draft.use_decimal_commas();
    assert_eq!(draft.check().unwrap(), deck);
    draft.card_mut(0).unwrap().set_cell(1, "15.000".to_owned());
    assert_eq!(draft.check().unwrap().value(0, 0), Some(15_000.0));
}

#[test]
fn any_heading_comes_back_from_csv_as_it_went() {
    for name in [
        "ID",
        "Name",
        "Year",
        "Notes",
        "Biography",
        "Weight (est.)",
        "2024",
        "a;b",
    ] {
        let mut draft = typed(&[["A", "1990", "01:22"], ["B", "2001", "00:59"]]);
        draft.attributes[0].name = name.to_owned();
        draft.card_mut(0).unwrap().biography = "1".to_owned();
        let again = Import::read(draft.to_csv().as_bytes())
            .unwrap()
            .finish()
            .unwrap();
        assert_eq!(again.into_deck().unwrap(), draft.check().unwrap(), "{name}");
    }
}
