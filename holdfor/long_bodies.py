"""A file that is too large should get a page that says so, where waitress would cut the line."""

from copy import copy

from waitress.buffers import OverflowableBuffer
from waitress.parser import HTTPRequestParser
from waitress.receiver import FixedStreamReceiver

from practice.lists.limits import MAX_REQUEST_BYTES

# Enough for the form's CSRF token, which comes before the file.
_KEPT = 64 * 1024


class _StartOnly(OverflowableBuffer):
    def append(self, s: bytes) -> None:
        if len(self) < _KEPT:
            super().append(s)


class Parser(HTTPRequestParser):
    """Past the limit it keeps only the start of a body. The view sees the length that was sent."""

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length > MAX_REQUEST_BYTES:
            buffer = _StartOnly(MAX_REQUEST_BYTES)
            self.body_rcv = FixedStreamReceiver(self.content_length, buffer)
        elif self.chunked:
            # It gives no length in advance, so it is cut off before it could spill to disk.
            self.adj = copy(self.adj)
            self.adj.max_request_body_size = MAX_REQUEST_BYTES
