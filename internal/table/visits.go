package table

import (
	"bufio"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
)

// VisitLog writes visits as they end. End it with Close, which finishes the
// file, or with Discard, which is quick and leaves no temporary file behind.
type VisitLog interface {
	Write(result.Visit) error
	Close() error
	Discard()
}

var visitHeader = []string{"replication", "entity", "type", "node", "entered", "started", "ready", "left"}

// ErrSheetFull is the error for a visit log with more rows than xlsx allows.
var ErrSheetFull = errors.New("an xlsx sheet holds at most 1,048,576 rows, and this table has more: write it as CSV")

// NewVisitLog starts a visit log of a model. Any but plain CSV also has labels,
// clock times and waits. In xlsx, Write fails with [ErrSheetFull] at the first
// visit that does not fit.
func NewVisitLog(w io.Writer, format Format, m *model.Model) VisitLog {
	header, words := visitHeader, newVisitWords(m)
	if format != CSV {
		header = words.header()
	}
	if format == XLSX {
		book := newWorkbook()
		return &xlsxLog{w, book, words, book.addSheet("Visits", header)}
	}
	out := bufio.NewWriterSize(w, 64<<10)
	_, _ = out.WriteString(format.mark() + strings.Join(header, ",") + "\n") // the buffer keeps an error for the next call
	return csvLog{out, format, words}
}

type csvLog struct {
	out    *bufio.Writer
	format Format
	words  visitWords
}

// Write quotes only the words, since an id has no comma or quotation mark.
func (l csvLog) Write(v result.Visit) error {
	line := strconv.AppendInt(l.out.AvailableBuffer(), int64(v.Replication), 10)
	line = strconv.AppendInt(append(line, ','), v.Entity, 10)
	line = l.appendID(append(line, ','), v.Type)
	line = l.appendID(append(line, ','), v.Node)
	for _, t := range visitTimes(v) {
		line = t.Append(append(line, ','))
	}
	if l.format != CSV {
		for _, c := range l.words.cells(v) {
			line = append(append(line, ','), csvField(c.csv(l.format))...)
		}
	}
	_, err := l.out.Write(append(line, '\n'))
	return err
}

func csvField(field string) string {
	if !strings.ContainsAny(field, ",\"\r\n"+textMark) {
		return field
	}
	return `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
}

func (l csvLog) appendID(line []byte, id string) []byte {
	if l.format == excelCSV && isMisread(id) {
		return append(line, `"`+textMark+id+`"`...)
	}
	return append(line, id...)
}

func (l csvLog) Close() error { return l.out.Flush() }

func (csvLog) Discard() {}

type xlsxLog struct {
	out   io.Writer
	book  *workbook
	words visitWords
	err   error
}

func (l *xlsxLog) Write(v result.Visit) error {
	if l.err != nil {
		return l.err
	}
	if l.book.isFull() {
		l.err = ErrSheetFull
		return l.err
	}
	row := slices.Concat(numbers(int64(v.Replication), v.Entity), texts(v.Type, v.Node))
	for _, t := range visitTimes(v) {
		c := cell{number: t.Units()}
		if t == result.NotReached {
			c.number = math.NaN()
		}
		row = append(row, c)
	}
	l.err = l.book.addRow(append(row, l.words.cells(v)...))
	return l.err
}

func (l *xlsxLog) Close() error {
	if l.err == nil {
		l.err = l.book.write(l.out)
	}
	return errors.Join(l.err, l.book.file.Close())
}

func (l *xlsxLog) Discard() { _ = l.book.file.Close() }

func visitTimes(v result.Visit) [4]result.Instant {
	return [...]result.Instant{v.Entered, v.Started, v.Ready, v.Left}
}
