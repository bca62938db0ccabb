//! How adding cards to the deck affects links, games and the casebook.

use std::rc::Rc;

use super::*;
use crate::deck::{CardId, samples};
use crate::profile::{DeckSource, SavedGame};
use crate::rules::Ending;
use crate::rules::sleuth::{DealSize, Level, Seat, Variant};

fn site(cards: usize, storage: &Memory) -> Tab<'_> {
    Tab::open(samples::grown(cards), storage)
}

impl Tab<'_> {
    /// Follows a link to a game with the site's deck, as the page would.
    fn follow(&mut self, link: &str, id: u64) -> Rc<SavedGame> {
        let query = serde_urlencoded::from_str(link).unwrap();
        let state = self.state.clone();
        let which = match state.look_up(
            Variant::Classic,
            Request::read(&query, Variant::Classic).unwrap(),
        ) {
            Lookup::Saved { id } => GameChoice::Saved { id },
            Lookup::Unplayed(deal) | Lookup::Shuffle(deal) => {
                let deck = state.site_deck(deal.deck.as_deref()).unwrap();
                GameChoice::New(deal.variant, deal.setup, Rc::new(deck), DeckSource::Site)
            }
            Lookup::NothingSaved => panic!("{link} leads nowhere"),
        };
        self.show(which, id);
        self.game()
    }
}

fn link(deal: Deal) -> String {
    serde_urlencoded::to_string(Query::from(deal)).unwrap()
}

fn new_link(cards: usize, seed: u64) -> String {
    let usual = Deal::usual(Variant::Classic, &samples::grown(cards), DeckSource::Site);
    link(usual.with_seats(HARD.seats()).with_seed(seed))
}

#[test]
fn every_link_deals_the_same_game_however_the_deck_grows() {
    let first_release = "level=hard&seed=11&deck=d189fd421638205d".to_owned();
    for (cards, link) in [
        (16, "level=easy&seed=11".to_owned()),
        (16, first_release),
        (17, new_link(17, 11)),
        (32, new_link(32, 11)),
        (32, new_link(32, 11).replace("cards=16", "cards=all")),
    ] {
        let [then, now] = [cards, 60].map(|it| site(it, &Memory::default()).follow(&link, 1));
        assert_eq!(then, now, "{link}");
        assert_eq!(now.game().deck().card_count(), cards);
    }
}

#[test]
fn a_saved_game_is_found_by_its_own_link_and_by_no_other_editions() {
    let storage = Memory::default();
    let links = [(16, 1), (32, 2)].map(|(cards, id)| {
        let mut page = site(cards, &storage);
        let game = page.follow(&new_link(cards, 7), id);
        assert_eq!(game.id, id);
        [link(Deal::of(&game)), link(Deal::to_share(&game))]
    });
    for (id, links) in (1..).zip(links) {
        for link in links {
            assert_eq!(site(33, &storage).follow(&link, 99).id, id, "{link}");
        }
    }
    assert_eq!(site(33, &storage).follow(&new_link(33, 7), 99).id, 99);
}

#[test]
fn a_new_game_deals_sixteen_of_everyone_and_says_which() {
    let mut seen = [false; 33];
    for seed in 0..20 {
        let game = site(33, &Memory::default()).follow(&new_link(33, seed), 1);
        let dealt = game.game().as_classic().unwrap().notebook().unseen();
        assert!(dealt.len() == 16 && dealt.is_sorted());
        assert!(
            dealt.contains(
                &game
                    .game()
                    .as_classic()
                    .unwrap()
                    .view(Seat::FIRST)
                    .card
                    .unwrap()
            )
        );
        dealt.iter().for_each(|&card| seen[card] = true);
    }
    assert_eq!(seen, [true; 33]);

    let dealt = |link: &str| {
        let game = site(40, &Memory::default()).follow(link, 1);
        (
            game.game().as_classic().unwrap().notebook().dealt(),
            game.game().deck().card_count(),
        )
    };
    assert_eq!(dealt("level=hard"), (16, 40));
    assert_eq!(dealt("level=hard&cards=all"), (40, 40));
}

#[test]
fn play_again_moves_on_to_todays_deck_and_keeps_a_choice_of_all() {
    let (today, all) = (samples::grown(33), new_link(32, 7).replace("=16", "=all"));
    for (link, deal_size) in [
        ("level=hard&seed=7", DealSize::EightEach),
        (&new_link(32, 7), DealSize::EightEach),
        (&all, DealSize::All),
    ] {
        let next = Deal::after(&site(33, &Memory::default()).follow(link, 1), &today);
        assert_eq!(
            (next.deck, next.setup.deal_size),
            (Some(today.fingerprint()), deal_size)
        );
    }
    let (large, source) = (samples::grown(60), DeckSource::Workshop);
    let own: SavedGame = SavedGame::new(1, Variant::Classic, &large, source, hard(7));
    assert_eq!(Deal::after(&own, &today), Deal::of(&own));
}

#[test]
fn the_casebook_has_the_cards_that_took_rounds_in_games_that_were_won() {
    let storage = Memory::default();
    let mut page = site(32, &storage);
    let (mut expected, mut wins) = ([0; 32], 0);
    for seed in 0..12 {
        page.follow(&new_link(32, seed).replace("hard", "easy"), seed);
        page.play_out();
        let saved = page.game();
        let won = saved.result().unwrap().ending == Ending::Won;
        let took_a_round = |card: CardId| {
            let mut rounds = saved.game().as_classic().unwrap().rounds().iter();
            rounds.any(|it| it.winner == Some(Seat::FIRST) && it.cards[Seat::FIRST] == Some(card))
        };
        wins += u32::from(won);
        (0..32).for_each(|card| expected[card] += usize::from(won && took_a_round(card)));
    }
    assert!((1..12).contains(&wins));
    let page = site(33, &storage);
    assert_eq!(
        std::array::from_fn(|card| page.state.records.wins_with(card)),
        expected
    );
    let beaten = [Level::Easy, Level::Hard].map(|it| page.state.records.wins_against(it));
    assert_eq!(beaten, [wins, 0]);
}

#[test]
fn every_tab_knows_the_game_in_progress() {
    let storage = Memory::default();
    let (mut page, mut other) = (site(32, &storage), site(32, &storage));
    let latest = |tab: &Tab| tab.state.games.unfinished().next().map(|it| it.id);
    page.follow(&new_link(32, 1), 1);
    page.follow(&new_link(32, 2), 2);
    other.sync(None);
    assert_eq!([&page, &other].map(latest), [Some(2); 2]);
    page.play_out();
    other.sync(Some("game/2"));
    assert_eq!([&page, &other].map(latest), [Some(1); 2]);
    assert_eq!(page.follow("game=1", 99).id, 1);
    let gone = page
        .state
        .look_up(Variant::Classic, Request::Resume(Some(3)));
    assert_eq!(gone, Lookup::NothingSaved);
}
