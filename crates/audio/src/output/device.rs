//! The system's default output. Kira's own back end takes only `f32` devices, panics if a
//! replacement device fails to start, and stays silent for good once there was none.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample};
use kira::backend::{Backend, Renderer};

/// In order of preference. Some defaults are so long that an effect would trail its picture.
pub const BUFFER_SIZES: [BufferSize; 2] = [BufferSize::Fixed(1536), BufferSize::Default];
/// A device that asks for no sound for this long has gone without saying so.
const PATIENCE: Duration = Duration::from_millis(1500);

pub struct Device {
    device: cpal::Device,
    config: cpal::StreamConfig,
    format: SampleFormat,
    stream: Option<cpal::Stream>,
    signs: Arc<Signs>,
    last_fed: Instant,
}

#[derive(Default)]
struct Signs {
    fed: AtomicBool,
    failed: AtomicBool,
}

impl Device {
    pub fn is_working(&mut self) -> bool {
        if self.signs.fed.swap(false, Relaxed) {
            self.last_fed = Instant::now();
        }
        !self.signs.failed.load(Relaxed) && self.last_fed.elapsed() < PATIENCE
    }

    fn stream_of<T>(&self, mut renderer: Renderer) -> Result<cpal::Stream, cpal::Error>
    where
        T: SizedSample + FromSample<f32>,
    {
        let (channels, mut mixed) = (self.config.channels, Vec::new());
        let signs = self.signs.clone();
        let feed = move |out: &mut [T], _: &_| {
            if mixed.is_empty() {
                silence_driver_messages();
            }
            mixed.resize(out.len(), 0.0);
            renderer.on_start_processing();
            renderer.process(&mut mixed, channels);
            out.iter_mut().zip(&mixed).for_each(|(out, &sample)| *out = T::from_sample(sample));
            signs.fed.store(true, Relaxed);
        };
        let signs = self.signs.clone();
        let report = move |error: cpal::Error| {
            match error.kind() {
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => return,
                ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
                    signs.failed.store(true, Relaxed)
                }
                // PulseAudio gives the same error for a hiccup as for its end. Only waiting tells.
                _ => {}
            }
            // A dead stream repeats its error as fast as it can until it is closed.
            std::thread::sleep(Duration::from_millis(5));
        };
        self.device.build_output_stream(self.config, feed, report, None)
    }
}

impl Backend for Device {
    type Settings = BufferSize;
    type Error = cpal::Error;

    fn setup(buffer_size: BufferSize, _: usize) -> Result<(Self, u32), cpal::Error> {
        silence_driver_messages();
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        let supported = device.default_output_config()?;
        let config = cpal::StreamConfig { buffer_size, ..supported.config() };
        let (format, last_fed) = (supported.sample_format(), Instant::now());
        let device = Self { device, config, format, stream: None, signs: Arc::default(), last_fed };
        Ok((device, config.sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), cpal::Error> {
        let stream = match self.format {
            SampleFormat::U8 => self.stream_of::<u8>(renderer),
            SampleFormat::I16 => self.stream_of::<i16>(renderer),
            SampleFormat::U16 => self.stream_of::<u16>(renderer),
            SampleFormat::I24 => self.stream_of::<cpal::I24>(renderer),
            SampleFormat::I32 => self.stream_of::<i32>(renderer),
            _ => self.stream_of::<f32>(renderer),
        }?;
        self.last_fed = Instant::now();
        self.stream.insert(stream).play()
    }
}

/// ALSA prints several lines for each try at a missing device. This holds for the calling thread.
fn silence_driver_messages() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
