//! Files that are too large, damaged or not tables at all.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::rules::Dice;

fn refusal(file: impl AsRef<[u8]>) -> String {
    let finished = Import::read(file.as_ref()).map(|import| import.finish());
    finished.map_or_else(|cause| cause, |it| it.unwrap_err().join("\n"))
}

/// Applies `change` to each file inside a spreadsheet's zip archive.
fn repacked(name: &str, mut change: impl FnMut(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(fixture(name))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(&change(bytes)).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn replaced(name: &str, from: &str, to: &str) -> Vec<u8> {
    repacked(name, |part| {
        String::from_utf8_lossy(&part)
            .replacen(from, to, 1)
            .into_bytes()
    })
}

#[test]
fn each_limit_is_refused_by_name() {
    let rows = |count| {
        (0..count)
            .map(|n| format!("N{n},{},1\n", n % 7))
            .collect::<String>()
    };
    let ods_cell = "<table:table-cell office:value-type=\"float\"";
    let repeated = format!("{ods_cell} table:number-columns-repeated=\"9999\"");
    let spaces = "<text:s text:c=\"99999999\"/>Nile";
    for (file, expected) in [
        (rows(501).into_bytes(), "501 cards, and the limit is 500"),
        (rows(100_000).into_bytes(), "past row 2,000"),
        (
            format!("{0}\n{0}", "1,".repeat(101)).into_bytes(),
            "100 columns",
        ),
        ("a,1,2\n".repeat(1_000_000).into_bytes(), "5 MB"),
        (
            replaced("waters.xlsx", "Nile", &"x".repeat(21 << 20)),
            "20 MB",
        ),
        (
            replaced("waters.xlsx", "r=\"B4\"", "r=\"XFD4\""),
            "100 columns",
        ),
        (
            replaced("waters.xlsx", "r=\"B4\"", "r=\"B1048576\""),
            "past row 2,000",
        ),
        (replaced("waters.ods", ods_cell, &repeated), "100 columns"),
        (replaced("waters.ods", "Nile", spaces), "20 MB"),
    ] {
        assert!(refusal(&file).contains(expected), "{}", refusal(&file));
    }
    let noisy: String = (0..200)
        .map(|n| format!("N{n},1,{}\n", ["x", "1", "2"][n % 3]))
        .collect();
    assert_eq!(notes(noisy).lines().count(), 21);
}

#[test]
fn what_is_no_table_is_told_so_in_plain_words() {
    for (file, expected) in [
        (&b" \n"[..], "The file is empty."),
        (b"\xFF\xD8\xFF\xE0", "This is a picture."),
        (b"\xD0\xCF\x11\xE0", "an old or locked Office file"),
        (&fixture("waters.xlsx")[..900], "not a whole .xlsx"),
        (
            b"Dear Ada,\nhow are you?\nI am well.",
            "two to eight columns of numbers",
        ),
        (
            b"[{name: 'A', life: 1887-1927}]",
            "line 1: This is not valid JSON. A value there",
        ),
        (
            b"let a;\nconst b = [{name: 'A', n: run()}];",
            "line 2: This is not valid JSON.",
        ),
        (b"Name,A,B\n,1,2\n,3,4", "No column holds the names."),
        (b"{\"a\": 1}", "No list of cards"),
    ] {
        assert!(refusal(file).contains(expected), "{}", refusal(file));
    }
}

fn mutated(mut bytes: Vec<u8>, dice: &mut Dice) -> Vec<u8> {
    const PIECES: [&str; 24] = [
        ",",
        ";",
        "\t",
        "\n",
        " ",
        "\"",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        "-",
        ".",
        "e",
        "=",
        "é",
        "\0",
        "−",
        "BC",
        "999999999999",
        "0",
        "null",
        "<",
    ];
    for _ in 0..=dice.below(4) {
        let from = dice.index(bytes.len() + 1);
        let to = bytes.len().min(from + dice.index(4) * dice.index(12));
        let piece = match dice.below(8) {
            0 => vec![dice.below(256) as u8],
            1 => bytes[dice.index(from + 1)..to].to_vec(),
            _ => dice.pick(&PIECES).as_bytes().to_vec(),
        };
        bytes.splice(from..to, piece);
    }
    bytes
}

#[test]
fn no_bytes_make_it_panic_and_whatever_it_makes_is_a_deck() {
    let files = std::fs::read_dir("tests/fixtures/import").unwrap();
    let mut names: Vec<String> = files
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    let (mut decks, mut refusals) = (0, 0);
    for seed in 0..2500 {
        let mut dice = Dice::new(seed);
        let name = dice.pick(&names);
        let file = match dice.below(8) {
            0 => (0..dice.below(40)).map(|_| dice.below(256) as u8).collect(),
            1..5 if name.starts_with("waters") => repacked(name, |part| match dice.below(4) {
                0 => mutated(part, &mut dice),
                _ => part,
            }),
            _ => mutated(fixture(name), &mut dice),
        };
        let import = Import::read(&file).inspect(|it| assert!(it.notes().len() <= 21));
        match import.ok().and_then(|it| it.finish().ok()) {
            Some(reading) => decks += usize::from(read(reading.to_json().as_bytes()).is_ok()),
            None => refusals += 1,
        }
    }
    assert!(
        decks > 500 && refusals > 500 && decks + refusals == 2500,
        "{decks} {refusals}"
    );
}
