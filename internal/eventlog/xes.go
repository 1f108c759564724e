package eventlog

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"

	"sluice/internal/table"
)

// The limits of XES, beside those of any table.
const (
	maxDepth     = 32      // of elements within elements
	maxTokenSize = 1 << 20 // bytes in one tag or text
	maxExtraKeys = 12      // attributes that become columns, beside those with usual headings
)

// traceHeading is of the column that numbers the traces, since their names may be missing or repeat.
const traceHeading = "trace"

// xesReader turns each event into a row, which also has its trace's attributes.
type xesReader struct {
	rows     table.Builder
	headings []string
	columns  map[string]int // by heading; -1 for one that is not kept
	extras   int
	texts    map[string]string // names, which many events then share

	path   []string // the elements that are open
	traces int
	trace  []string
	events []xesEvent // of the open trace, whose own attributes may follow them
	total  int
}

type xesEvent struct {
	line  int
	cells []string
}

func readXES(in *bufio.Reader) (*table.Sheet, error) {
	source := &tokenLimit{Reader: in}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf-16") { // which its mark has had decoded
			return r, nil
		}
		return charset.NewReaderLabel(label, r)
	}
	x := xesReader{headings: []string{traceHeading}, columns: map[string]int{}, texts: map[string]string{}}
	for {
		source.taken = 0
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			err = x.open(token, line)
		case xml.EndElement:
			err = x.close()
		}
		broken, isBroken := errors.AsType[*xml.SyntaxError](err)
		switch {
		case isBroken:
			return nil, fmt.Errorf("line %d is not well-formed XML: %s", broken.Line, broken.Msg)
		case errors.Is(err, io.EOF) && x.total == 0:
			return nil, errors.New("the XES file has no trace with an event")
		case errors.Is(err, io.EOF):
			return x.rows.Sheet(x.headings), nil
		case err != nil:
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

func (x *xesReader) within(path ...string) bool { return slices.Equal(x.path, path) }

func (x *xesReader) open(e xml.StartElement, line int) error {
	name := e.Name.Local
	switch {
	case len(x.path) == maxDepth:
		return fmt.Errorf("elements are nested past the limit of %d", maxDepth)
	case x.within() && name != "log":
		return fmt.Errorf("this is XML but not XES: it begins with <%.40s>, and not <log>", name)
	case x.within("log") && name == "trace":
		x.traces++
		x.trace, x.events = []string{strconv.Itoa(x.traces)}, x.events[:0]
	case x.within("log", "trace") && name == "event":
		if x.total++; x.total > table.MaxRows {
			return fmt.Errorf("the log is past the limit of %d million events", table.MaxRows/1_000_000)
		}
		x.events = append(x.events, xesEvent{line: line})
	case x.within("log", "trace"):
		x.keep(&x.trace, "case:", e)
	case x.within("log", "trace", "event"):
		x.keep(&x.events[len(x.events)-1].cells, "", e)
	}
	x.path = append(x.path, name)
	return nil
}

// keep puts an attribute in its column.
func (x *xesReader) keep(cells *[]string, prefix string, e xml.StartElement) {
	var heading, value string
	for _, a := range e.Attr {
		switch a.Name.Local {
		case "key":
			heading = prefix + a.Value
		case "value":
			value = a.Value
		}
	}
	if column := x.columnOf(heading); column >= 0 {
		*cells = append(*cells, make([]string, max(0, column+1-len(*cells)))...)
		(*cells)[column] = value
		if e.Name.Local == "string" {
			(*cells)[column] = x.shared(value)
		}
	}
}

func (x *xesReader) shared(text string) string {
	const most = 50_000
	if known, met := x.texts[text]; met {
		return known
	}
	if len(x.texts) < most {
		x.texts[text] = text
	}
	return text
}

func (x *xesReader) columnOf(heading string) int {
	const mostColumns, mostKnown = 40, 1000
	if column, known := x.columns[heading]; known {
		return column
	}
	column, usual := -1, isUsual(heading)
	if heading != "" && heading != traceHeading && len(x.headings) < mostColumns && (usual || x.extras < maxExtraKeys) {
		column, x.headings = len(x.headings), append(x.headings, heading)
		if !usual {
			x.extras++
		}
	}
	if column >= 0 || len(x.columns) < mostKnown {
		x.columns[heading] = column
	}
	return column
}

func (x *xesReader) close() error {
	endsTrace := x.within("log", "trace")
	if x.path = x.path[:len(x.path)-1]; !endsTrace {
		return nil
	}
	for _, e := range x.events {
		cells := make([]string, max(len(e.cells), len(x.trace)))
		copy(cells, e.cells)
		for i, value := range x.trace {
			if value != "" {
				cells[i] = value
			}
		}
		if err := x.rows.Add(e.line, cells); err != nil {
			return err
		}
	}
	return nil
}

// tokenLimit keeps the decoder from gathering a tag or text of any length.
type tokenLimit struct {
	*bufio.Reader
	taken int
}

var errLongToken = fmt.Errorf("a tag or text is longer than the limit of %d MB", maxTokenSize>>20)

func (t *tokenLimit) ReadByte() (byte, error) {
	if t.taken++; t.taken > maxTokenSize {
		return 0, errLongToken
	}
	return t.Reader.ReadByte()
}

// Read serves a decoder of another character set.
func (t *tokenLimit) Read(p []byte) (int, error) {
	n, err := t.Reader.Read(p)
	if t.taken += n; t.taken > maxTokenSize {
		return 0, errLongToken
	}
	return n, err
}
