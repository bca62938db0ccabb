//! A workbook gives what its owner sees.

use super::*;

#[test]
fn hidden_sheets_rows_and_columns_are_left_out() {
    let mut import = Import::read(&fixture("hidden.xlsx")).unwrap();
    assert_eq!(
        outline(&import),
        "Knots, Crew | Puffin: 10, 5 | Tern: 30, 3 | Eider: 40, 2"
    );
    let said = in_english(&import.notes()).join(" ");
    assert!(said.contains("Hidden rows and columns are left out") && said.contains("(hidden)"));
    let hidden = import.sheets()[0].name.clone();
    import.choose_sheet(&hidden).unwrap();
    assert!(outline(&import).contains("Rope"));
}

#[test]
fn a_workbook_with_no_rows_is_not_said_to_be_hidden() {
    let empty = repacked("formats.xlsx", |part| {
        let text = String::from_utf8_lossy(&part);
        match (text.find("<sheetData>"), text.find("</sheetData>")) {
            (Some(start), Some(end)) => [&text[..start], "<sheetData>", &text[end..]]
                .concat()
                .into(),
            _ => part,
        }
    });
    assert!(refusal(empty).starts_with("It needs two cards"));
}

#[test]
fn a_cell_is_what_its_format_shows() {
    assert!(imported(fixture("formats.xlsx")).starts_with(
        "Knots, Crew, Races won, Lap, Fare, Ratio | Puffin: 10, 5, 10%, 01:22, £7, 0.7 | \
         Skua: 20, 4, 15%, 01:23, £10.50, 1"
    ));
    let fare_as = |format: &str| {
        let file = replaced("formats.xlsx", "&quot;£&quot;#,##0.00", format);
        let deck = Import::read(&file)
            .unwrap()
            .finish()
            .unwrap()
            .into_deck()
            .unwrap();
        deck.value_in_english(1, 4)
    };
    for (format, shown) in [
        ("0.000", "10.5"),
        ("0", "11"),
        ("#,##0.0%", "1050%"),
        ("0.0&quot; kg&quot;", "10.5 kg"),
        ("#,##0.00\\ [$€-407]", "€10.50"),
        ("_($* #,##0.00_)", "$10.50"),
        ("# ?/?", "10.5"),
        ("dd/mm/yyyy", "1900-01-10"),
        ("[h]:mm:ss", "252:00:00"),
    ] {
        assert_eq!(fare_as(format), shown, "{format}");
    }
    let red = repacked("formats.xlsx", |part| {
        let part = String::from_utf8_lossy(&part).replace("<v>7<", "<v>-7<");
        part.replace("&quot;£&quot;#,##0.00", "0.0;[Red]0.0")
            .into_bytes()
    });
    assert!(imported(red).contains("01:22, −7,"));
}

#[test]
fn no_number_format_makes_it_panic() {
    const PIECES: [&str; 24] = [
        "0",
        "#",
        "?",
        ".",
        ",",
        "%",
        "/",
        "E+",
        ";",
        "[h]",
        "mm",
        "ss",
        "yyyy",
        "d",
        "é",
        "\\",
        "_",
        "*",
        "&quot;",
        "[&gt;5]",
        "[$€-407]",
        "0000000000",
        "AM/PM",
        "B2",
    ];
    let mut dice = crate::rules::Dice::new(1);
    for _ in 0..1000 {
        let format: String = (0..=dice.below(8)).map(|_| *dice.pick(&PIECES)).collect();
        let value = dice.pick(&[
            "0",
            "-7",
            "1e-300",
            "0.99999999",
            "123456789012345",
            "1e300",
        ]);
        let file = repacked("formats.xlsx", |part| {
            let part = String::from_utf8_lossy(&part).replace("<v>7<", &format!("<v>{value}<"));
            part.replace("&quot;£&quot;#,##0.00", &format).into_bytes()
        });
        assert!(
            Import::read(&file).unwrap().finish().is_ok(),
            "{format} {value}"
        );
    }
}

#[test]
fn a_formula_that_was_never_calculated_is_unknown() {
    for (flag, stored, shown) in [
        ("1", "<v>0</v>", "n/a"),
        ("0", "<v/>", "n/a"),
        ("0", "<v>0</v>", "0"),
    ] {
        let file = repacked("formats.xlsx", |part| {
            let part =
                String::from_utf8_lossy(&part).replace("<v>10</v>", &format!("<f>1-1</f>{stored}"));
            part.replace("fullCalcOnLoad=\"1", &format!("fullCalcOnLoad=\"{flag}"))
                .into_bytes()
        });
        assert!(
            imported(file).contains(&format!("Puffin: {shown}, 5")),
            "{flag} {stored}"
        );
    }
}

#[test]
fn a_merged_cell_fills_its_area() {
    assert_eq!(
        imported(fixture("merged.xlsx")),
        "Length, Height, Crew | Puffin: 10, 5, 7 | Skua: 20, 4, 7 | Tern: 30, 3, 9"
    );
}

#[test]
fn one_long_sheet_or_a_stray_cell_refuses_no_workbook() {
    let mut import = Import::read(&fixture("long-second-sheet.xlsx")).unwrap();
    assert!(
        in_english(&import.notes()).concat().contains("Tides")
            && outline(&import).contains("Eider")
    );
    import.choose_sheet("Tides").unwrap();
    assert!(import.is_too_long());
    for place in ["r=\"XFD4\"", "r=\"B1048576\""] {
        assert!(imported(replaced("waters.xlsx", "r=\"B4\"", place)).contains("Nile: n/a, 11"));
    }
}

#[test]
fn an_ods_file_gives_what_it_shows_too() {
    let text = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let number = |more, value, shown| {
        format!(
            "<table:table-cell {more} office:value='{value}'>\
             <text:p>{shown}</text:p></table:table-cell>"
        )
    };
    let row = |more, cells: &[String]| {
        format!(
            "<table:table-row {more}>{}</table:table-row>",
            cells.concat()
        )
    };
    let note = "<office:annotation><text:p>Private</text:p></office:annotation>";
    let date = "<table:table-cell office:date-value='1969-07-20'>\
                <text:p>20.07.69</text:p></table:table-cell>";
    let rows = [
        row("", &["Name", "Notes", "Won", "Length", "Built"].map(text)),
        row(
            "",
            &[
                text("R&amp;<text:span>D</text:span><text:s/>1")
                    .replace("<text:p>", &format!("{note}<text:p>")),
                text("Private"),
                number("", "0.944", "94%"),
                number("table:number-rows-spanned='3'", "6650", "6.650 km"),
                date.to_owned(),
            ],
        ),
        row(
            "table:visibility='filter'",
            &[text("Hidden"), text(""), number("", "1", "100%")],
        ),
        row(
            "",
            &[
                text("Skua"),
                text("Private"),
                number("", "0.1", "10%"),
                "<table:covered-table-cell/>".into(),
                date.into(),
            ],
        ),
    ]
    .concat();
    let content = format!(
        "<office:document-content><style:style style:name='h'>\
         <style:table-properties table:display='false'/></style:style>\
         <table:table table:name='Accounts' table:style-name='h'>{rows}</table:table>\
         <table:table table:name='Boats'><table:table-column/>\
         <table:table-column table:visibility='collapse'/>{rows}</table:table>\
         </office:document-content>"
    );
    let file = repacked("waters.ods", |_| content.clone().into_bytes());
    assert_eq!(
        imported(file),
        "Won, Length, Built | R&D 1: 94%, 6650 km, 1969-07-20 | Skua: 10%, 6650 km, 1969-07-20"
    );
}
