//! PulseAudio's own protocol, which PipeWire speaks too. It needs no library, to build or to run.

use std::io::{self, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use pulseaudio::protocol::{self, Command, CommandReply};

use super::pulse_address::{self, Address};
use crate::base::audio::{Mixer, SoundOrder, StereoSample};

const RATE: u32 = 44_100;
/// The bytes that the server keeps ahead of what is heard: about 80 ms.
const AHEAD: u32 = RATE / 12 * size_of::<StereoSample>() as u32;
/// A server that says nothing for so long is taken to be lost.
const TIMEOUT: Duration = Duration::from_secs(5);

pub fn rate() -> u32 {
    RATE
}

trait Socket: Read + Write {}

impl<T: Read + Write> Socket for T {}

fn dial(address: &Address) -> io::Result<Box<dyn Socket>> {
    match address {
        Address::Socket(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
        Address::Network(host, port) => {
            let socket = TcpStream::connect((host.as_str(), *port))?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            socket.set_nodelay(true)?;
            Ok(Box::new(socket))
        }
    }
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Server {
    fn connect(address: &Address) -> Option<Self> {
        let socket = dial(address).ok()?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        // A server that needs no cookie still wants one of the right length.
        let cookie = pulse_address::cookie().unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        server.version = server
            .ask::<protocol::AuthReply>(&Command::Auth(auth))?
            .version
            .min(server.version);
        let mut names = protocol::Props::new();
        names.set(protocol::Prop::ApplicationName, c"Madang");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(names))?;
        Some(server)
    }

    fn tell(&mut self, command: &Command) -> Option<()> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        self.tell(command)?;
        protocol::read_reply_message(&mut self.socket, self.version)
            .ok()
            .map(|(_, reply)| reply)
    }

    fn listen(&mut self) -> Option<Command> {
        let heard = protocol::read_command_message(&mut self.socket, self.version)
            .ok()
            .map(|(_, command)| command);
        heard.filter(|command| !matches!(command, Command::Error(_) | Command::PlaybackStreamKilled(_)))
    }
}

/// Plays until the mixer falls silent. `None` if there is no device, or it is lost.
pub fn play(mixer: &mut Mixer, orders: &Receiver<SoundOrder>) -> Option<()> {
    let mut server = pulse_address::addresses().iter().find_map(Server::connect)?;
    let format = if cfg!(target_endian = "big") {
        protocol::SampleFormat::Float32Be
    } else {
        protocol::SampleFormat::Float32Le
    };
    let stream = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format,
            channels: 2,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        cvolume: Some(protocol::ChannelVolume::norm(2)),
        buffer_attr: protocol::stream::BufferAttr {
            target_length: AHEAD,
            ..Default::default()
        },
        flags: protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(stream))?;
    let mut wanted = stream.requested_bytes as usize;
    while let Some(frames) = super::next_frames(mixer, orders, (wanted / size_of::<StereoSample>()).min(RATE as usize))
    {
        let bytes: &[u8] = bytemuck::cast_slice(&frames);
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, bytes, 0).ok()?;
        }
        wanted -= bytes.len();
        while wanted < size_of::<StereoSample>() {
            if let Command::Request(request) = server.listen()? {
                wanted += request.length as usize;
            }
        }
    }
    // Hanging up now would cut off what the server has yet to play.
    server.tell(&Command::DrainPlaybackStream(stream.channel))?;
    while !matches!(server.listen()?, Command::Reply) {}
    Some(())
}
