//! The actions in a room. A refused action changes nothing.

use std::mem::{replace, take};
use std::rc::Rc;

use super::{Attendance, Deal, Member, Room};
use crate::deck::Deck;
use crate::protocol::{Action, Play, PlayerId, Refusal, may_remove};
use crate::rules::sleuth::{Level, Move, Occupant, Player, Variant};

/// The level of a computer that takes a person's seat.
const STAND_IN: Level = Level::Medium;

/// What an action needs from outside the room.
pub struct Context<'a> {
    pub attendance: &'a mut Attendance,
    pub site_deck: &'a Rc<Deck>,
    pub random: &'a mut dyn FnMut() -> u64,
}

fn only_if(allowed: bool) -> Result<(), Refusal> {
    allowed.then_some(()).ok_or(Refusal::NotNow)
}

impl Room {
    pub fn use_deck(
        &mut self,
        by: PlayerId,
        deck: Rc<Deck>,
        attendance: &Attendance,
    ) -> Result<(), Refusal> {
        only_if(self.game.is_none() && self.host(attendance) == Some(by))?;
        (self.deck, self.state.has_own_deck) = (deck, true);
        self.state.touched = attendance.now;
        Ok(())
    }

    pub fn act(&mut self, by: PlayerId, action: Action, context: Context) -> Result<(), Refusal> {
        let Context {
            attendance,
            site_deck,
            random,
        } = context;
        self.person(by).ok_or(Refusal::NoSeat)?;
        let is_seated = !self.is_watching(by);
        let is_host = self.host(attendance) == Some(by);
        let may_arrange = is_host && self.game.is_none();
        let is_over = self.game.is_some() && self.to_move().is_none();
        match action {
            Action::SetGame(variant, length) if may_arrange => {
                (self.state.variant, self.state.length) = (variant, length);
            }
            Action::SetCalling(calling) if may_arrange => self.state.calling = calling,
            Action::UseSiteDeck if may_arrange => {
                (self.deck, self.state.has_own_deck) = (site_deck.clone(), false);
            }
            Action::AddComputer(level) if may_arrange && !self.is_full() => {
                let computer = self.new_member(Occupant::Computer(level));
                self.state.members.push(computer);
            }
            Action::Remove(id) if is_host => self.remove(by, id)?,
            Action::AllowWatching(is_allowed) if is_host => self.allow_watching(by, is_allowed),
            Action::Unseat(id) if self.game.is_none() => {
                only_if(id == by || (is_host && may_remove(by, id, Occupant::Person)))?;
                self.unseat(id, attendance)?;
            }
            Action::WantSeat(wants_seat) if !is_seated => self.want_seat(by, wants_seat),
            Action::Deal if may_arrange && self.people().next().is_some() => {
                let present = self
                    .people()
                    .filter(|it| !self.presence(it, attendance).is_missing());
                self.deal(present.map(|it| it.id).collect(), random)?;
            }
            Action::BackToLobby if is_host && is_over => self.back_to_lobby(),
            Action::Play(Play { game, after, next }) => {
                let deal = self.state.deal.as_ref();
                only_if(deal.is_some_and(|it| it.id == game && it.moves.len() == after))?;
                only_if(self.to_move().is_some_and(|it| it.id == by))?;
                self.play(next)?;
                self.add_entrant(by);
                self.record_results();
            }
            Action::Collect(game) => {
                self.forget_result(by, game);
                return Ok(());
            }
            Action::Rematch if is_over => return self.ask_for_rematch(by, attendance, random),
            Action::StandIn(player) if player != by && self.to_move().is_some() => {
                only_if(is_seated || is_host)?;
                let seat = self.seat_of(player).ok_or(Refusal::NotNow)?;
                only_if(
                    self.presence(&self.state.members[seat.0], attendance)
                        .is_missing(),
                )?;
                self.state.members[seat.0].has_stand_in = true;
            }
            Action::TakeSeatBack => {
                let seat = self.seat_of(by).ok_or(Refusal::NotNow)?;
                self.state.members[seat.0].has_stand_in = false;
                attendance.wake(by);
            }
            Action::React(reaction) if is_seated => {
                attendance.react(by, reaction);
                return Ok(());
            }
            Action::Leave => self.leave(by, attendance, site_deck),
            _ => return Err(Refusal::NotNow),
        }
        if self.game.is_none() {
            self.seat_waiting_watchers(attendance);
        }
        // A watcher's coming and going must not give a slow player more time.
        if is_seated || is_host {
            self.state.touched = attendance.now;
        }
        Ok(())
    }

    pub fn awaits_computer(&self) -> bool {
        let is_computer = |it: &Member| it.occupant != Occupant::Person || it.has_stand_in;
        self.to_move().is_some_and(is_computer) && !self.is_deserted()
    }

    /// Makes one move for a computer, and returns whether there was one to make.
    pub fn move_computer(&mut self) -> bool {
        let game = self.game.as_ref().filter(|_| self.awaits_computer());
        let next = game.and_then(|it| {
            it.computer_move()
                .or_else(|| it.move_by(Player::at(STAND_IN)))
        });
        let person = self
            .to_move()
            .filter(|it| it.has_stand_in && next.is_some())
            .map(|it| it.id);
        if let Some(deal) = &mut self.state.deal {
            deal.helped.extend(person);
        }
        let has_moved = next.is_some_and(|next| self.play(next).is_ok());
        self.record_results();
        has_moved
    }

    fn play(&mut self, next: Move) -> Result<(), Refusal> {
        let (game, deal) = self
            .game
            .as_mut()
            .zip(self.state.deal.as_mut())
            .ok_or(Refusal::NotNow)?;
        only_if(game.play(next).is_ok())?;
        deal.moves.push(next);
        Ok(())
    }

    fn deal(
        &mut self,
        entrants: Vec<PlayerId>,
        random: &mut dyn FnMut() -> u64,
    ) -> Result<(), Refusal> {
        let deal = Deal {
            // The id has 53 bits, so that JavaScript tools can read it exactly.
            id: random() >> 11,
            seed: random(),
            moves: Vec::new(),
            entrants,
            helped: Vec::new(),
            is_counted: false,
        };
        self.game = Some(self.new_game(deal.seed).ok_or(Refusal::NotNow)?);
        (self.state.deal, self.state.has_dealt) = (Some(deal), true);
        Ok(())
    }

    /// Deals again once nobody is left to wait for.
    fn ask_for_rematch(
        &mut self,
        by: PlayerId,
        attendance: &Attendance,
        random: &mut dyn FnMut() -> u64,
    ) -> Result<(), Refusal> {
        let seat = self.seat_of(by).ok_or(Refusal::NotNow)?;
        let is_reminder = replace(&mut self.state.members[seat.0].wants_rematch, true);
        // Each player's first request restarts the idle timer for the others.
        if !is_reminder {
            self.state.touched = attendance.now;
        }
        let is_content = |it: &Member| {
            it.wants_rematch || it.has_stand_in || self.presence(it, attendance).is_missing()
        };
        if !self.people().all(is_content) {
            return Ok(());
        }
        self.state.touched = attendance.now;
        let entrants = self.seat_for_rematch(attendance);
        self.deal(entrants, random)
    }

    /// Returns the people who have agreed to play.
    fn seat_for_rematch(&mut self, attendance: &Attendance) -> Vec<PlayerId> {
        let asked = self.people().filter(|it| it.wants_rematch);
        let entrants = asked.map(|it| it.id).collect();
        for member in &mut self.state.members {
            // A player who did not ask keeps their seat. The game counts for them if they move.
            member.has_stand_in = !take(&mut member.wants_rematch) && member.key.is_some();
            if member.occupant == Occupant::Person && member.key.is_none() {
                (member.occupant, member.name) = (Occupant::Computer(STAND_IN), String::new());
                member.wins = 0;
            }
        }
        // A watcher may have asked long ago, so the game counts for them only if they move.
        self.seat_waiting_watchers(attendance);
        // Swap seats, since the first seat has one more call than the second.
        if self.state.variant == Variant::Wits {
            self.state.members.reverse();
        }
        entrants
    }

    fn back_to_lobby(&mut self) {
        (self.game, self.state.deal) = (None, None);
        let members = &mut self.state.members;
        members.retain(|it| it.key.is_some() || it.occupant != Occupant::Person);
        members
            .iter_mut()
            .for_each(|it| (it.has_stand_in, it.wants_rematch) = (false, false));
    }
}
