package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sluice/internal/phrase"
	"sluice/internal/table/xlsx"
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

// Book is a file or a pasted text. It never changes.
type Book struct {
	Sheets []string // the names of a workbook's sheets; nil for text

	text string
	file *xlsx.Book // nil for text
}

// Open reads a CSV, TSV or xlsx file, which it tells apart by their content.
func Open(path string) (*Book, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > MaxFileSize {
		return nil, errTooLarge
	}
	return Read(file)
}

// Read is like [Open], for a stream.
func Read(r io.Reader) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxFileSize:
		return nil, errTooLarge
	case xlsx.Is(data):
		return openWorkbook(data)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	return Paste(text)
}

// decode leaves the choice of encoding to the library. That looks at only 1,024
// bytes, so it is shown those from where ASCII ends. The letter after them is for
// a shorter text, whose last character it would not see, and lets ASCII pass as the quicker UTF-8.
func decode(data []byte) (string, error) {
	telling := bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })
	encoding, _, _ := charset.DetermineEncoding(slices.Concat(telling[:min(len(telling), 1024)], []byte("é\n")), "text/csv")
	var text strings.Builder
	text.Grow(len(data))
	_, err := io.Copy(&text, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(encoding.NewDecoder())))
	return text.String(), err
}

func openWorkbook(data []byte) (*Book, error) {
	file, err := xlsx.Open(data, MaxUnpackedSize)
	if err != nil {
		return nil, err
	}
	b := &Book{file: file}
	for _, tab := range file.Tabs {
		b.Sheets = append(b.Sheets, tab.Name)
	}
	return b, nil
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
// reads the first in view that has data. The error may be a [*Question].
func (b *Book) Sheet(name string, a Answers) (*Sheet, error) {
	if b.file == nil && name != "" {
		return nil, fmt.Errorf("there is no sheet %q: only an xlsx file has sheets", name)
	}
	if b.file == nil {
		g, err := splitText(b.text, a)
		if err != nil {
			return nil, err
		}
		if len(g.rows) == 0 {
			return nil, errors.New("there is no data: it is empty")
		}
		return g.sheet("")
	}
	if name == "" {
		return b.firstSheet()
	}
	i := slices.IndexFunc(b.Sheets, func(s string) bool { return strings.EqualFold(s, name) })
	if i < 0 {
		return nil, fmt.Errorf("there is no sheet %q; the sheets are %s", name, quoted(b.Sheets))
	}
	return b.readTab(b.file.Tabs[i])
}
