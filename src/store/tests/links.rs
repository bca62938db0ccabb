use super::*;
use crate::rules::sleuth::{Calling, DealSize, Length, Level, Opponent, Setup, Variant};

/// Reads a query with the crate that the router uses.
fn request(query: &str) -> Result<Request, String> {
    Request::read(
        &serde_urlencoded::from_str(query).unwrap(),
        Variant::Classic,
    )
    .map_err(|it| it.to_string())
}

fn hard(length: Length, seed: u64, deck: Option<&str>) -> Deal {
    Deal {
        variant: Variant::Classic,
        setup: Setup::against(Opponent::Computer(Level::Hard), length, seed),
        deck: deck.map(str::to_owned),
    }
}

#[test]
fn a_deal_is_written_as_it_always_was_and_reads_back() {
    for (deal, query) in [
        (hard(Length::Full, 7, None), "level=hard&seed=7"),
        (
            hard(Length::Quick, u64::MAX, Some("d189fd421638205d")),
            "level=hard&seed=18446744073709551615&length=quick&deck=d189fd421638205d",
        ),
    ] {
        let written = serde_urlencoded::to_string(Query::from(deal.clone()));
        assert_eq!(written.unwrap(), query);
        assert_eq!(request(query), Ok(Request::Exact(deal, None)));
    }
}

#[test]
fn a_table_is_written_seat_by_seat_and_reads_back() {
    let query = "seats=person-hard-person&seed=7&length=family";
    let Ok(Request::Exact(deal, None)) = request(query) else {
        panic!()
    };
    assert_eq!(deal.setup.seats.people().count(), 2);
    assert_eq!(
        serde_urlencoded::to_string(Query::from(deal)).unwrap(),
        query
    );
    assert_eq!(
        request("seats=person-hard&seed=7"),
        request("level=hard&seed=7")
    );
}

#[test]
fn only_a_link_that_says_so_takes_turns() {
    let read = |query| match request(query) {
        Ok(Request::Exact(deal, _) | Request::Shuffle(deal)) => deal,
        other => panic!("{other:?}"),
    };
    for query in [
        "level=friend",
        "level=friend&seed=7",
        "level=hard&calling=winner",
    ] {
        assert_eq!(read(query).setup.calling, Calling::Winner);
    }
    let query = "seats=person-person-hard&seed=7&length=quick&calling=turns";
    assert_eq!(read(query).setup.calling, Calling::Turns);
    let written = serde_urlencoded::to_string(Query::from(read(query)));
    assert_eq!(written.unwrap(), query);
}

#[test]
fn order_capitals_repeats_and_strangers_are_forgiven() {
    for query in [
        "seed=7&level=HARD",
        "level=hard&seed=%37&length=full",
        "level=hard&seed=+007&seed=8&level=easy",
        "utm_source=mail&level=hard&&flag&seed=7",
        "level=hard&seed=7).",
        "level=hard&amp;seed=7%E2%80%9D%20",
        "seed=7&level=hard>,",
        "level=hard&seed=7&length=full!",
        "level=hard&seed=7&length=Full&calling=WINNER&cards=All",
    ] {
        let deal = hard(Length::Full, 7, None);
        assert_eq!(request(query), Ok(Request::Exact(deal, None)), "{query}");
    }
}

#[test]
fn punctuation_is_no_part_of_a_fingerprint_or_an_id() {
    let deal = hard(Length::Full, 7, Some("d189"));
    assert_eq!(
        request("level=hard&seed=7&deck=d189)."),
        Ok(Request::Exact(deal.clone(), None))
    );
    assert_eq!(
        request("level=hard&seed=7&deck=d189&game=3."),
        Ok(Request::Exact(deal, Some(3)))
    );
}

#[test]
fn no_level_resumes_and_no_seed_shuffles() {
    assert_eq!(request(""), Ok(Request::Resume(None)));
    assert_eq!(request("deck=abc"), Ok(Request::ChooseRival));
    assert_eq!(request("game=3"), Ok(Request::Resume(Some(3))));
    let deal = hard(Length::Quick, 0, None).with_deal_size(DealSize::EightEach);
    assert_eq!(
        request("level=hard&length=quick"),
        Ok(Request::Shuffle(deal))
    );
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (query, cause) in [
        ("seed=7", "a seed but no level"),
        ("level=nightmare", "no level called “nightmare”"),
        ("level=%FF%", "no level called “\u{FFFD}%”"),
        ("level=hard&length=long", "length “long” is neither"),
        (
            "level=friend&calling=me",
            "“me”, is neither turns nor winner",
        ),
        ("seats=person", "seats “person” make no table"),
        ("seats=hard-easy-wild", "make no table"),
        ("seats=person-ghost", "make no table"),
        ("seats=person-hard-hard-hard-hard", "make no table"),
        ("level=hard&cards=12", "cards, “12”, is neither 16 nor all"),
        ("level=hard&seed=-1", "seed “-1” is not a whole number"),
        ("level=hard&seed=7.5", "seed “7.5” is not"),
        ("level=hard&seed=", "seed “” is not"),
        ("level=hard&seed=18446744073709551616", "is not a whole"),
    ] {
        let error = request(query).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let long = request(&format!("level={}", "x".repeat(5000)));
    assert!(long.unwrap_err().len() < 200);
}

#[test]
fn a_listing_reads_back_from_its_address_and_forgives_nonsense() {
    let read = |query| Listing::of(&serde_urlencoded::from_str(query).unwrap());
    let address = "q=world%27s+first&sort=2&more=1";
    let written = serde_urlencoded::to_string(read(address).to_query(None));
    assert_eq!(written.unwrap(), address);
    assert_eq!(
        read("sort=-1&more=99999999999999999999"),
        Listing::default()
    );
}
