use crate::deck::Deck;
use crate::profile::{DeckSource, SavedGame};
use crate::protocol::{Room, room_setup};

/// The room's game as if it had been played on this device, once the server has sent its record.
pub fn replay_of(room: &Room, deck: &Deck, source: DeckSource) -> Option<SavedGame> {
    let dealt = room.game.as_ref()?;
    let record = dealt.record.as_ref()?;
    room.variant.check_table(deck, room.players.len()).ok()?;
    let seats = room.players.iter().map(|it| it.occupant).collect();
    let setup = room_setup(seats, room.length, room.calling, record.seed)?;
    SavedGame::new(dealt.id, room.variant, deck, source, setup).played_out(&record.moves)
}
