//! An embedded Ogg Vorbis file, decoded a little at a time. Lewton needs a third of the memory
//! that kira's own decoder does.

use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;

/// Decoding many packets in a row finds the decoder's tables in the cache.
const BATCH_FRAMES: usize = 12_000;

pub struct Vorbis {
    ogg: &'static [u8],
    reader: OggStreamReader<Cursor<&'static [u8]>>,
    pub sample_rate: u32,
    pub frames: usize,
    /// One batch, and how much of it has been read.
    samples: Vec<f32>,
    used: usize,
}

impl Vorbis {
    pub fn open(ogg: &'static [u8]) -> Option<Self> {
        let reader = OggStreamReader::new(Cursor::new(ogg)).ok()?;
        // The last page's header counts the frames.
        let last_page = &ogg[ogg.windows(5).rposition(|bytes| bytes == b"OggS\0")?..];
        let frames = u64::from_le_bytes(*last_page.get(6..)?.first_chunk()?).try_into().ok()?;
        let sample_rate = reader.ident_hdr.audio_sample_rate;
        Some(Self { ogg, reader, sample_rate, frames, samples: Vec::new(), used: 0 })
    }

    /// The next frame of a file with so many channels.
    pub fn frame<const CHANNELS: usize>(&mut self) -> Option<[f32; CHANNELS]> {
        if self.used == self.samples.len() {
            self.decode_batch(BATCH_FRAMES * CHANNELS);
        }
        let frame = *self.samples[self.used..].first_chunk()?;
        self.used += CHANNELS;
        Some(frame)
    }

    fn decode_batch(&mut self, samples: usize) {
        self.samples.clear();
        self.used = 0;
        while self.samples.len() < samples
            && let Ok(Some(packet)) = self.reader.read_dec_packet_generic::<InterleavedSamples<f32>>()
        {
            self.samples.extend_from_slice(&packet.samples);
        }
    }

    pub fn rewind(&mut self) -> Option<()> {
        *self = Self::open(self.ogg)?;
        Some(())
    }
}
