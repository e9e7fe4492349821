//! An embedded Ogg Vorbis file, decoded a packet at a time.

use std::io::Cursor;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::MediaSourceStream;
use symphonia::default::{codecs::VorbisDecoder, formats::OggReader};

pub struct Vorbis {
    ogg: &'static [u8],
    reader: OggReader<'static>,
    decoder: VorbisDecoder,
    pub sample_rate: u32,
    pub frames: usize,
    /// One packet, and how much of it has been read.
    samples: Vec<f32>,
    used: usize,
}

impl Vorbis {
    pub fn open(ogg: &'static [u8]) -> Option<Self> {
        let reader = reader_of(ogg)?;
        let track = reader.tracks().first()?;
        let parameters = track.codec_params.as_ref()?.audio()?;
        Some(Self {
            ogg,
            decoder: VorbisDecoder::try_new(parameters, &Default::default()).ok()?,
            sample_rate: parameters.sample_rate?,
            frames: usize::try_from(track.num_frames?).ok()?,
            reader,
            samples: Vec::new(),
            used: 0,
        })
    }

    /// The next frame of a file with so many channels.
    pub fn frame<const CHANNELS: usize>(&mut self) -> Option<[f32; CHANNELS]> {
        while self.used + CHANNELS > self.samples.len() {
            let packet = self.reader.next_packet().ok()??;
            self.decoder.decode(&packet).ok()?.copy_to_vec_interleaved(&mut self.samples);
            self.used = 0;
        }
        self.used += CHANNELS;
        self.samples[self.used - CHANNELS..].first_chunk().copied()
    }

    pub fn rewind(&mut self) -> Option<()> {
        (self.reader, self.used) = (reader_of(self.ogg)?, self.samples.len());
        self.decoder.reset();
        Some(())
    }
}

fn reader_of(ogg: &'static [u8]) -> Option<OggReader<'static>> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(ogg)), Default::default());
    OggReader::try_new(source, Default::default()).ok()
}
