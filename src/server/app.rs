use super::hub::Handle;
use super::limiter::Limiter;
use super::options::Options;
use super::permits::Permits;
use super::site::Site;

/// The state that all requests share.
pub struct App {
    pub options: Options,
    pub site: Site,
    pub limiter: Limiter,
    pub sockets: Permits,
    pub hub: Handle,
}
