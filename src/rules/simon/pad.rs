#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Pad {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];
}
