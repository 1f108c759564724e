package table

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sluice/internal/phrase"
)

// The limits of what is read. Anything past one is refused.
const (
	MaxFileSize     = 200 << 20 // bytes
	MaxUnpackedSize = 1 << 30   // bytes inside an xlsx file
	MaxRows         = 5_000_000
	MaxCells        = 40_000_000
	maxRowSize      = 4 << 20 // bytes
)

var (
	errTooLarge = fmt.Errorf("the data is larger than the limit of %d MB", MaxFileSize>>20)
	errTooLong  = fmt.Errorf("the table is past the limit of %s rows or %s cells",
		phrase.Number(MaxRows), phrase.Number(MaxCells))
)

// Book is a file or a pasted text. It is for one goroutine at a time.
type Book struct {
	Sheets []string // the names of a workbook's sheets; nil for text

	text string
	file *excelize.File // nil for text
}

// Open reads a CSV, TSV or xlsx file, which it tells apart by their content.
func Open(path string) (*Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.Size() > MaxFileSize:
		return nil, errTooLarge
	case !info.Mode().IsRegular():
		return Read(file)
	}
	return read(file, int(info.Size()))
}

// Read is like [Open], for a stream.
func Read(r io.Reader) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxFileSize:
		return nil, errTooLarge
	}
	return read(bytes.NewReader(data), len(data))
}

// read is told the size, so that a long text is held only once.
func read(r io.Reader, size int) (*Book, error) {
	in := bufio.NewReader(io.LimitReader(r, MaxFileSize))
	start, err := in.Peek(1024)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if bytes.HasPrefix(start, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("this is an old .xls workbook or one with a password: save it as plain xlsx or as CSV")
	}
	source, zipped := io.Reader(in), bytes.HasPrefix(start, []byte("PK\x03\x04"))
	if !zipped {
		encoding, _, _ := charset.DetermineEncoding(start, "text/csv")
		source = transform.NewReader(in, unicode.BOMOverride(encoding.NewDecoder()))
	}
	var content strings.Builder
	content.Grow(size)
	switch _, err := io.Copy(&content, source); {
	case err != nil:
		return nil, err
	case zipped:
		return openWorkbook(content.String())
	}
	return Paste(content.String())
}

// Paste takes text from the clipboard.
func Paste(text string) (*Book, error) {
	switch {
	case len(text) > MaxFileSize:
		return nil, errTooLarge
	case strings.Contains(text, "\x00"):
		return nil, errors.New("this is neither xlsx nor readable text: save it as xlsx or as CSV UTF-8")
	}
	return &Book{text: text}, nil
}

// Sheet reads the sheet with this name, in any letter case. With no name it
// reads the first that has data. The error may be a [*Question].
func (b *Book) Sheet(name string, a Answers) (*Sheet, error) {
	if b.file == nil && name != "" {
		return nil, fmt.Errorf("there is no sheet %q: only an xlsx file has sheets", name)
	}
	if b.file == nil {
		g, err := splitText(b.text, a)
		if err != nil {
			return nil, err
		}
		return g.sheet("")
	}
	if name == "" {
		return readWorkbook(b.file, b.Sheets)
	}
	i := slices.IndexFunc(b.Sheets, func(s string) bool { return strings.EqualFold(s, name) })
	if i < 0 {
		return nil, fmt.Errorf("there is no sheet %q; the sheets are %s", name, quoted(b.Sheets))
	}
	return readWorkbook(b.file, b.Sheets[i:i+1])
}

// Cells splits pasted text into rows of trimmed cells, without the empty rows.
// Commas that could be decimal commas are left in their cells. It is nil if
// the text is no table.
func Cells(pasted string) [][]string {
	g, err := splitText(pasted, Answers{Decimal: Comma})
	if err != nil {
		return nil
	}
	cells := make([][]string, len(g.rows))
	for i, r := range g.rows {
		cells[i] = r.cells
	}
	return cells
}
