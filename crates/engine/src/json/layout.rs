//! From a document to the text of its file, which is always one that can be read back.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::{MAX_BYTES, MAX_DEPTH, Unreadable};

/// One line for each field, and for each item of a list, so that a file is short and easy to edit.
/// Where that is over the limit there is no white space at all. The error is what a reader would say.
pub fn to_text(document: &impl Serialize) -> Result<String, Unreadable> {
    for in_lines in [true, false] {
        let (mut text, layout) = (Vec::new(), Layout { in_lines, ..Layout::default() });
        let written = document.serialize(&mut Serializer::with_formatter(&mut text, layout));
        written.map_err(|_| Unreadable::TooDeep)?;
        if text.len() <= MAX_BYTES {
            return String::from_utf8(text).map_err(|_| Unreadable::Encoding);
        }
    }
    Err(Unreadable::TooLarge)
}

#[derive(Default)]
struct Layout {
    in_lines: bool,
    depth: usize,
    list_has_lines: bool,
}

impl Layout {
    fn open<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(io::ErrorKind::InvalidData.into()) } else { out.write_all(bracket) }
    }

    fn has_lines_at(&self, depth: usize) -> bool {
        self.in_lines && self.depth == depth
    }
}

impl Formatter for Layout {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.has_lines_at(1) { b"\n  " } else { b"" })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if self.has_lines_at(1) { b": " } else { b":" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        out.write_all(if self.has_lines_at(0) { b"\n}\n" } else { b"}" })
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.list_has_lines |= self.has_lines_at(2);
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.has_lines_at(2) { b"\n    " } else { b"" })
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        let own_line = self.depth == 1 && std::mem::take(&mut self.list_has_lines);
        out.write_all(if own_line { b"\n  ]" } else { b"]" })
    }
}
