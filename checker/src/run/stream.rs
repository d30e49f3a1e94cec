//! Reads the events that an answer's process sends: batches, each after its length in four bytes.

use std::io::{self, BufReader, Read};
use std::vec;

use crate::protocol::{Event, codec};

/// The harness never sends a batch near this size.
const MAX_BATCH_BYTES: usize = 1 << 20;

/// The events in a stream of bytes. A stream that is cut off simply ends.
pub struct Events<R> {
    reader: BufReader<R>,
    batch: vec::IntoIter<Event>,
}

impl<R: Read> Events<R> {
    /// Reads events from `reader`.
    pub fn new(reader: R) -> Self {
        Events {
            reader: BufReader::new(reader),
            batch: Vec::new().into_iter(),
        }
    }

    fn next_batch(&mut self) -> Option<io::Result<Vec<Event>>> {
        let garbled = || io::Error::new(io::ErrorKind::InvalidData, "its events are garbled");
        let mut length = [0; 4];
        self.reader.read_exact(&mut length).ok()?;
        let length = u32::from_le_bytes(length) as usize;
        if length > MAX_BATCH_BYTES {
            return Some(Err(garbled()));
        }
        let mut bytes = vec![0; length];
        self.reader.read_exact(&mut bytes).ok()?;
        Some(codec::decode(&bytes).ok_or_else(garbled))
    }
}

impl<R: Read> Iterator for Events<R> {
    type Item = io::Result<Event>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(event) = self.batch.next() {
                return Some(Ok(event));
            }
            match self.next_batch()? {
                Ok(batch) => self.batch = batch.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
