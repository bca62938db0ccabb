//! Enforces the rates in [`limits`] for each network address.

use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, RateLimiter};

use super::limits;
use crate::protocol::Refusal;

/// An address as the limits count it. An IPv6 /64 is one, since one subscriber has all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[derive(Clone, Copy)]
pub enum LimitedAction {
    NewSocket,
    NewRoom,
    TryCode,
}

pub struct Limiter {
    new_sockets: DefaultKeyedRateLimiter<Network>,
    new_rooms: DefaultKeyedRateLimiter<Network>,
    codes: DefaultKeyedRateLimiter<Network>,
}

impl Default for Limiter {
    fn default() -> Self {
        Self {
            new_sockets: RateLimiter::keyed(limits::NEW_SOCKETS),
            new_rooms: RateLimiter::keyed(limits::NEW_ROOMS),
            codes: RateLimiter::keyed(limits::CODES_TRIED),
        }
    }
}

impl Limiter {
    pub fn spend(&self, action: LimitedAction, network: Network) -> Result<(), Refusal> {
        let (limiter, refusal) = match action {
            LimitedAction::NewSocket => (&self.new_sockets, Refusal::TooFast),
            LimitedAction::NewRoom => (&self.new_rooms, Refusal::TooManyRooms),
            LimitedAction::TryCode => (&self.codes, Refusal::TooManyGuesses),
        };
        limiter.check_key(&network).or(Err(refusal))
    }

    /// Forgets, once a minute, each network that has its whole allowance back. It never returns.
    pub async fn keep_pruned(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            for limiter in [&self.new_sockets, &self.new_rooms, &self.codes] {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subscriber_is_one_network_however_it_is_written() {
        let network = |text: &str| Network::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(network("2001:db8::1"), network("2001:db8::ffff:2"));
        assert_ne!(network("2001:db8::1"), network("2001:db8:0:1::1"));
        assert_eq!(network("::ffff:192.0.2.1"), network("192.0.2.1"));
    }
}
