package workbook

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/table/xlsx"
)

// The limits of what is read, beyond those of a model.
const (
	mostUnpacked = 1 << 30 // bytes
	mostCells    = 20_000_000
	mostFaults   = 100
	mostTitles   = 30 // rows above the headings
)

// sheet is the rows of a sheet that are not empty.
type sheet struct {
	name string
	rows []xlsx.Row
}

// address is where a cell is.
type address struct {
	sheet       string
	row, column int // from 1, and from 0
}

func (a address) String() string {
	name, _ := excelize.CoordinatesToCellName(a.column+1, a.row) // It was read from there.
	return "Sheet " + a.sheet + ", cell " + name
}

// entry is a cell that is not empty.
type entry struct {
	address
	stored xlsx.Cell
}

func (s *sheet) entries(row xlsx.Row) []entry {
	all := make([]entry, len(row.Cells))
	for i, c := range row.Cells {
		all[i] = entry{address{s.name, row.Number, c.Column}, c}
	}
	return all
}

func (r *reader) load(tab xlsx.Tab) (*sheet, error) {
	s := &sheet{name: tab.Name}
	_, err := r.book.Rows(tab, func(row xlsx.Row) error {
		row.Cells = slices.DeleteFunc(slices.Clone(row.Cells), func(c xlsx.Cell) bool {
			return strings.TrimSpace(c.Value) == "" && c.Source != xlsx.Unsaved
		})
		if r.cells += len(row.Cells); r.cells > mostCells {
			return fmt.Errorf("the workbook is past the limit of %s cells", phrase.Number(mostCells))
		}
		if len(row.Cells) > 0 {
			s.rows = append(s.rows, row)
		}
		return nil
	})
	return s, err
}

// headed divides a sheet at its headings: the row near the top with the most that are known.
func (s *sheet) headed(known func(heading string) bool) (headings []entry, body []xlsx.Row) {
	most := 0
	for i, row := range s.rows[:min(len(s.rows), mostTitles)] {
		count := 0
		for _, c := range row.Cells {
			if known(c.Value) {
				count++
			}
		}
		if count > most {
			most, headings, body = count, s.entries(row), s.rows[i+1:]
		}
	}
	return headings, body
}

// text undoes what a spreadsheet makes of a typed time, such as 1:30.
func (e entry) text(isClock bool) (string, error) {
	c := e.stored
	if c.Source == xlsx.Unsaved || c.Source == xlsx.StandIn {
		return "", errors.New("its formula has no saved value; open the workbook in a spreadsheet, and save it again")
	}
	number, err := strconv.ParseFloat(c.Value, 64)
	switch {
	case !c.Numeric || err != nil:
		return strings.TrimSpace(c.Value), nil
	case c.Shows == xlsx.Date && number >= 1:
		return "", errors.New("the spreadsheet has made a date of it; format the cell as text, and type it again")
	case c.Shows < xlsx.Clock || number < 0:
		return strconv.FormatFloat(phrase.Rounded(number, mostDigits), 'f', -1, 64), nil
	}
	seconds := phrase.Rounded(number*model.Day.Seconds(), 11)
	text := fmt.Sprintf("%02.0f:%02.0f", math.Floor(seconds/3600), math.Mod(math.Floor(seconds/60), 60))
	if rest := math.Mod(seconds, 60); rest != 0 || !isClock {
		text += fmt.Sprintf(":%09.6f", rest)
	}
	return strings.TrimSuffix(text, ".000000"), nil
}
