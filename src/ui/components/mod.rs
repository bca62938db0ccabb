//! What pages and games share. Markup with no state and no sheet of its own is a plain function.

mod card;
mod card_face;
mod confetti;
pub mod controls;
mod frame;
mod icon;
mod level_buttons;
mod link;
mod linked_deck;
mod message_page;
mod modal;
mod name_field;
mod portrait;
mod select;
mod settings_modal;
mod share;
mod shortcuts;
mod stats_modal;
pub mod tables;

pub use card::Card;
pub use card_face::{CardFace, Fact};
pub use confetti::Confetti;
pub use frame::{Frame, heading};
pub use icon::{Icon, icon_button};
pub use level_buttons::LevelButtons;
pub use link::{fresh_deal, link, use_go};
pub use linked_deck::{use_linked_deck, use_query};
pub use message_page::{dead_end, not_found, waiting};
pub use modal::{Modal, confirm};
pub use name_field::NameField;
pub use portrait::{Portrait, portrait};
pub use select::select;
pub use share::Share;
pub use shortcuts::Shortcuts;
pub use stats_modal::StatsModal;
