/// What every page of a release shares.
pub struct Site {
    /// Trunk's `index.html`, once it has been prepared.
    pub template: String,
    /// A path such as `/sleuth/`, or a whole address.
    pub public_url: String,
    /// Where each page lies.
    pub folders: Vec<String>,
}
