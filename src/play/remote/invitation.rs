//! What a host sends a friend: `HOST:PORT/CODE`.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use super::code::Code;
use crate::game::notation::normalize;

const LONGEST_HOST_NAME: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invitation {
    /// `HOST:PORT`. It has only the characters of a name or an address, so it is safe to print.
    pub(crate) address: String,
    pub(crate) code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InvitationError {
    /// Nothing in the text has the form `HOST:PORT/`.
    NoAddress,
    BadCode,
}

impl Invitation {
    /// The first one in a text, whatever words a chat or a mail has put around it.
    pub(crate) fn find_in(text: &str) -> Result<Self, InvitationError> {
        let text = normalize(text).replace('。', ".");
        let mut error = InvitationError::NoAddress;
        for (slash, _) in text.match_indices('/') {
            let Some(address) = address_at_the_end_of(text[..slash].trim_end()) else { continue };
            match Code::read(&text[slash + 1..]) {
                Some(code) => return Ok(Self { address: address.to_owned(), code }),
                None => error = InvitationError::BadCode,
            }
        }
        Err(error)
    }

    pub(crate) fn is_for_this_machine(&self) -> bool {
        self.address.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback())
    }

    /// The command that joins.
    pub(crate) fn as_command(&self) -> String {
        let (address, code) = (&self.address, self.code.spelt_out());
        // A shell would take the brackets of an IPv6 address for a pattern.
        let quote = if address.starts_with('[') { "\"" } else { "" };
        format!("tictactoe join {quote}{address}/{code}{quote}")
    }
}

fn address_at_the_end_of(text: &str) -> Option<&str> {
    let before_port = text.trim_end_matches(|c: char| c.is_ascii_digit());
    text[before_port.len()..].parse::<NonZeroU16>().ok()?;
    let with_host = before_port.strip_suffix(':')?;
    let is_in_a_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    let before_host = match with_host.strip_suffix(']') {
        Some(rest) => rest.trim_end_matches(|c| is_in_a_name(c) || c == ':').strip_suffix('[')?,
        None => with_host.trim_end_matches(is_in_a_name),
    };
    let host_length = with_host.len() - before_host.len();
    (1..=LONGEST_HOST_NAME).contains(&host_length).then(|| &text[before_host.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "cfgh-jkmp-qrst-wxyz-cfgh-jkmp";

    fn code() -> Code {
        Code::from_random_bytes(std::array::from_fn(|index| index as u8))
    }

    #[test]
    fn it_is_found_however_it_was_sent_or_typed() {
        let wanted = Ok(Invitation { address: "10.0.0.2:13335".into(), code: code() });
        for text in [
            format!("tictactoe join 10.0.0.2:13335/{CODE}"),
            format!("> 1/2 an hour? Run:`tictactoe join 10.0.0.2:13335/{CODE}`.\r\n"),
            format!("来下棋：１０。０。０。２：１３３３５／{CODE}吧"),
            format!("10.0.0.2:13335/{}", CODE.to_uppercase().replace('-', "")),
            format!("10.0.0.2:13335 / {}", CODE.replace('-', " ")),
            format!("10.0.0.2:13335/{}", CODE.replace('-', "‑\n")),
            format!("tictactoe join 10.0.0.2:13335/{CODE}\ntictactoe join 127.0.0.1:13335/{CODE}"),
        ] {
            assert_eq!(Invitation::find_in(&text), wanted, "{text}");
        }
        for address in ["[fd00::1]:80", "anns-laptop.local:65535"] {
            let invitation = Invitation { address: address.into(), code: code() };
            assert_eq!(Invitation::find_in(&invitation.as_command()), Ok(invitation));
        }
    }

    #[test]
    fn a_mistake_is_put_down_to_the_address_or_the_code() {
        for address in ["", "host", ":80", "host:0", "host:65536", "host:", "::1]:80", "\x1b:80"] {
            let found = Invitation::find_in(&format!("{address}/{CODE}"));
            assert_eq!(found, Err(InvitationError::NoAddress), "{address}");
        }
        for code in ["", &CODE[1..], &format!("{CODE}c"), &CODE.replace('c', "a")] {
            let found = Invitation::find_in(&format!("host:80/{code}"));
            assert_eq!(found, Err(InvitationError::BadCode), "{code}");
        }
    }

    #[test]
    fn every_letter_counts_towards_the_key_and_none_is_in_the_debug_form() {
        for index in 0..Code::LENGTH {
            let with = |byte| {
                let bytes = std::array::from_fn(|at| if at == index { byte } else { 0 });
                Code::from_random_bytes(bytes).key()
            };
            assert_eq!(std::collections::BTreeSet::from_iter((0..=255).map(with)).len(), 16);
        }
        assert_eq!(format!("{:?}", code()), "Code(..)");
    }
}
