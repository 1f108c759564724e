package eventlog

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sluice/internal/table"
)

// File is a log as it is stored. It never changes.
type File struct {
	Sheets []string // the names of a workbook's sheets

	book   *table.Book  // nil for XES
	events *table.Sheet // of XES
}

// Open reads CSV, TSV, xlsx or XES, gzipped or not, which it tells apart by their content.
func Open(ctx context.Context, path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(ctx, file)
}

// NameOf is the name of a log's file, without its extensions.
func NameOf(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// Read is like [Open], for a stream.
func Read(ctx context.Context, r io.Reader) (*File, error) {
	in := bufio.NewReader(&bounded{ctx, r, table.MaxUnpackedSize})
	if magic, _ := in.Peek(2); string(magic) != "\x1f\x8b" { // the next read meets any error again
		return readPlain(in)
	}
	unpacked, err := gzip.NewReader(in)
	var f *File
	if err == nil {
		f, err = readPlain(&bounded{ctx, unpacked, table.MaxUnpackedSize})
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) {
		err = errors.New("the gzip file is damaged or cut short")
	}
	return f, err
}

func readPlain(r io.Reader) (*File, error) {
	in := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	head, _ := in.Peek(1024)
	for _, opening := range []string{"<?xml", "<log", "<!"} {
		if bytes.HasPrefix(bytes.TrimSpace(head), []byte(opening)) {
			events, err := readXES(in)
			return &File{events: events}, err
		}
	}
	book, err := table.Read(in)
	if err != nil {
		return nil, err
	}
	return &File{Sheets: book.Sheets, book: book}, nil
}

// Sheet is the rows of the log, as by [table.Book.Sheet]. Each event of XES is
// a row, with the number of its line.
func (f *File) Sheet(name string, a table.Answers) (*table.Sheet, error) {
	switch {
	case f.book != nil:
		return f.book.Sheet(name, a)
	case name != "":
		return nil, fmt.Errorf("there is no sheet %q: only an xlsx file has sheets", name)
	}
	return f.events, nil
}

// bounded fails once it is cancelled, or has given too much.
type bounded struct {
	ctx  context.Context
	from io.Reader
	left int
}

func (b *bounded) Read(p []byte) (int, error) {
	if err := b.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := b.from.Read(p)
	if b.left -= n; b.left < 0 {
		return 0, fmt.Errorf("the log is larger than the limit of %d MB", table.MaxUnpackedSize>>20)
	}
	return n, err
}
