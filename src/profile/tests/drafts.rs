//! Tests for typing in the grid, and for exporting and importing drafts.

use super::*;
use crate::deck::import::{Import, pasted_cells};
use crate::deck::read;

fn typed(rows: &[[&str; 3]]) -> Draft {
    let mut draft = Draft::blank();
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
    let shown = [0, 1, 2].map(|card| [0, 1].map(|at| deck.value_text(card, at)));
    assert_eq!(
        shown,
        [["3.5", "642 BC"], ["1.2", "50 BC"], ["1.25", "n/a"]]
    );
}

#[test]
fn each_problem_is_said_once_and_in_the_grids_own_terms() {
    let problems = |draft: Draft| draft.check().unwrap_err();
    assert_eq!(
        problems(Draft::blank()),
        ["A deck needs two cards at least."]
    );
    assert_eq!(
        problems(typed(&[["A", "1", "2"], ["", "3", ""]])),
        ["Row 2 needs a name."]
    );
    assert_eq!(
        problems(typed(&[["A", "1,200", "2 km"], ["B", "lots", "5 m"]])),
        [
            "A, Attribute 1: 1,200 could be 1200 or 1.2. Type the one that you mean.",
            "B, Attribute 1: lots is not a number. Leave it blank if it is unknown.",
            "B, Attribute 2: 5 m is not in km.",
        ]
    );
    assert_eq!(
        problems(typed(&[["A", "64,25", "12o"], ["B", "1.450", "5"]])),
        [
            "A, Attribute 2: 12o is not a number. \
             If that is its unit, put it at the top of the column.",
            "B, Attribute 1: 1.450 is in doubt beside a decimal comma. Write the column one way.",
        ]
    );
}

#[test]
fn a_pasted_blank_keeps_its_row_and_what_falls_off_is_counted() {
    let mut draft = Draft::blank();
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
        ["=1+1", "-1.234", "642 BC"],
        ["'@x, \"y\"", "", "1990"],
        ["1984", "7", ""],
    ]);
    (draft.attributes[0].unit, draft.attributes[0].lowest_wins) = ("km".to_owned(), true);
    draft.card_mut(0).unwrap().biography = "-A line,\nand another".to_owned();
    let csv = draft.to_csv();
    assert!(csv.contains("\r\n'=1+1,-1.234,-642,\"'-A line"), "{csv}");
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
