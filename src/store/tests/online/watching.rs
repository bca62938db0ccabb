use super::*;
use crate::protocol::{Record, Watcher};
use crate::store::online::replay_of;

fn two_people(variant: Variant, seed: u64) -> Game {
    let setup = protocol::room_setup(
        vec![Occupant::Person; 2],
        Length::Quick,
        Calling::Turns,
        seed,
    );
    Game::new(variant, samples::sixteen(), setup.unwrap())
}

fn step(game: &mut Game) -> bool {
    (game.move_by(Player::ODDS)).is_some_and(|next| game.play(next).is_ok())
}

impl Page<'_> {
    fn show_watcher(&mut self, game: &Game) {
        let mut news = room(Some(Transcript::for_watchers(game)));
        news.watchers.push(Watcher::default());
        self.receive(news);
    }
}

#[test]
fn a_watcher_sees_every_round_and_never_a_card_in_a_hand_or_a_move_to_make() {
    for (variant, seed) in Variant::ALL.into_iter().cycle().zip(0..6) {
        let storage = Memory::default();
        let (mut tab, mut game, mut reveals) = (joined(&storage), two_people(variant, seed), 0);
        // Two moves at a time, so that the transcript is ahead of the screen.
        while step(&mut game) | step(&mut game) {
            tab.show_watcher(&game);
            loop {
                let (step, you, own_card) = match tab.session().board.as_ref().unwrap() {
                    AnyBoard::Classic(it) => (it.step, it.you, it.view.card),
                    AnyBoard::Wits(it) => (
                        it.step,
                        it.you,
                        it.view.seen.hand.iter().next().or(it.view.seen.laid),
                    ),
                };
                assert!(step != Step::Choosing && you.is_none() && own_card.is_none());
                reveals += usize::from(step == Step::Revealed);
                if !tab.act(BoardAction::Continue) {
                    break;
                }
            }
        }
        assert_eq!(reveals, game.progress().rounds);
        assert_eq!(tab.session().moment().unwrap().1.1, Step::Over);
        assert!(tab.tab.state.records.is_empty() && tab.tab.state.notices.is_empty());
    }
}

#[test]
fn a_watcher_keeps_up_with_players_who_skip_their_waits() {
    let storage = Memory::default();
    let (mut tab, mut game) = (joined(&storage), two_people(Variant::Classic, 1));
    tab.show_watcher(&game);
    (0..5).for_each(|_| assert!(step(&mut game)));
    tab.show_watcher(&game);
    (0..2).for_each(|_| assert!(tab.act(BoardAction::Continue)));
    assert_eq!(
        tab.session().moment().unwrap().1,
        crate::profile::Revision(5, Step::Called)
    );
}

#[test]
fn a_finished_game_is_rebuilt_from_its_record_for_the_debrief() {
    for variant in Variant::ALL {
        let mut game = two_people(variant, u64::MAX);
        while step(&mut game) {}
        let mut news = Room {
            players: vec![person(0, ""), person(1, "")],
            variant,
            length: Length::Quick,
            calling: Calling::Turns,
            ..room(Some(transcript(&game)))
        };
        let mut rebuild = |moves: &[Move]| {
            let (seed, moves) = (u64::MAX, moves.to_vec());
            news.game.as_mut().unwrap().record = Some(Record { seed, moves });
            replay_of(&news, game.deck(), DeckSource::Site).map(|it| it.game().score(Seat(1)))
        };
        assert_eq!(rebuild(&game.log()), Some(game.score(Seat(1))));
        assert_eq!(rebuild(&game.log()[..3]), None);
    }
}
