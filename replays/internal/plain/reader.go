// Package plain turns a file, as it really arrives, into lines of plain UTF-8.
package plain

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bufferSize = 64 << 10

// NewReader unpacks gzip, decodes UTF-16, drops a byte-order mark and ends every line with "\n". It refuses a file
// that is not text, by the name of its kind where it can. It waits for no more input than it needs, so it can follow
// someone who is typing. Lines in Windows-1252 pass through it unchanged: see UTF8.
func NewReader(r io.Reader) (io.Reader, error) {
	in := bufio.NewReader(r)
	head, err := opening(in)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(head, gzipMagic) {
		if in, err = unpack(in); err != nil {
			return nil, err
		}
		if head, err = opening(in); err != nil {
			return nil, err
		}
	}
	if kind := foreignKind(head); kind != "" {
		return nil, fmt.Errorf("this is %s, not plain text", kind)
	}
	if order, wide := byteOrder(head); wide {
		in = bufio.NewReader(transform.NewReader(in, unicode.UTF16(order, unicode.UseBOM).NewDecoder()))
		if head, err = opening(in); err != nil {
			return nil, err
		}
	}
	if isBinary(head) {
		return nil, errors.New("this is a binary file, not plain text")
	}
	if bytes.HasPrefix(head, utf8Mark) {
		_, _ = in.Discard(len(utf8Mark)) // cannot fail: the bytes are in the buffer
	}
	return &lineEnds{in: in}, nil
}

var (
	gzipMagic = []byte{0x1f, 0x8b}
	utf8Mark  = []byte("\ufeff")
)

// opening is the start of the input: as much as has arrived, and enough to hold any byte-order mark.
func opening(in *bufio.Reader) ([]byte, error) {
	if _, err := in.Peek(len(utf8Mark) + 1); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return in.Peek(in.Buffered())
}

// byteOrder recognises UTF-16 by its mark or, without one, by the zero in every other byte of Latin text.
func byteOrder(head []byte) (order unicode.Endianness, wide bool) {
	if len(head) < 2 {
		return unicode.LittleEndian, false
	}
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	most, few := len(head)/4, len(head)/32
	switch {
	case head[0] == 0xff && head[1] == 0xfe, zeros[1] > most && zeros[0] <= few:
		return unicode.LittleEndian, true
	case head[0] == 0xfe && head[1] == 0xff, zeros[0] > most && zeros[1] <= few:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

// lineEnds rewrites CRLF and a lone CR as LF.
type lineEnds struct {
	in      io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := 0
	for _, b := range p[:n] {
		skip := b == '\n' && l.afterCR
		if l.afterCR = b == '\r'; l.afterCR {
			b = '\n'
		}
		if !skip {
			p[kept] = b
			kept++
		}
	}
	return kept, err
}

// Real logs pack about 5 to 1. The allowance lets a small file be as repetitive as it likes.
const (
	unpackAllowance = 64 << 20
	unpackRatio     = 100
)

var errUnpacked = fmt.Errorf("the file unpacks to more than %d MiB and more than %d times its size, which is the limit",
	unpackAllowance>>20, unpackRatio)

func unpack(in io.Reader) (*bufio.Reader, error) {
	packed := &counter{in: in}
	unpacked, err := gzip.NewReader(packed)
	if err != nil {
		return nil, damaged(err)
	}
	return bufio.NewReader(&unpacker{packed: packed, unpacked: counter{in: unpacked}}), nil
}

func damaged(err error) error { return fmt.Errorf("the gzip file is damaged or cut short: %w", err) }

type counter struct {
	in    io.Reader
	bytes int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.in.Read(p)
	c.bytes += int64(n)
	return n, err
}

type unpacker struct {
	packed   *counter
	unpacked counter
}

func (u *unpacker) Read(p []byte) (int, error) {
	if u.unpacked.bytes > max(unpackAllowance, unpackRatio*u.packed.bytes) {
		return 0, errUnpacked
	}
	n, err := u.unpacked.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
