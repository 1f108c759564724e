package nodetable

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
)

// spot is a place in the table, from 0.
type spot struct{ row, column int }

// block is the cells from one corner to the other, both included.
type block struct{ first, last spot }

func between(a, b spot) block {
	return block{spot{min(a.row, b.row), min(a.column, b.column)}, spot{max(a.row, b.row), max(a.column, b.column)}}
}

func (b block) holds(at spot) bool {
	return between(b.first, at).first == b.first && between(b.last, at).last == b.last
}

// change is a new text for one cell.
type change struct {
	id string
	column
	text string
}

// fill gives each cell of a block that can take it the text for its column.
func (s *sheet) fill(b block, text func(column) string) (changes []change) {
	for _, id := range s.rows[b.first.row : b.last.row+1] {
		for _, c := range s.columns[b.first.column : b.last.column+1] {
			if c.takes(s.nodes[id]) {
				changes = append(changes, change{id, c, text(c)})
			}
		}
	}
	return changes
}

// fillDown copies the top row of a block into the rest or, into a single row, the one above.
func (s *sheet) fillDown(b block) []change {
	if b.first.row == b.last.row && b.first.row > 0 {
		b.first.row--
	}
	top := s.rows[b.first.row]
	return slices.DeleteFunc(s.fill(b, func(c column) string { return s.text(top, c) }), func(c change) bool { return !c.takes(s.nodes[top]) })
}

// tally counts what some changes did.
type tally struct{ set, cleared int }

// changed gives a copy of the model with all the changes, or else the first fault.
func (s *sheet) changed(changes []change) (*model.Model, tally, error) {
	m, done := s.model.Clone(), tally{}
	for _, c := range changes {
		text := strings.TrimSpace(c.text)
		if text == s.text(c.id, c.column) || c.isFigure() || len(changes) > 1 && s.hasNoStart(c) {
			continue
		}
		if err := s.set(m, c, text); err != nil {
			return nil, done, fmt.Errorf("%s, %s: %w", notation.OneLine(s.nodes[c.id].Name()), c.title(), err)
		}
		if text == "" {
			done.cleared++
		} else {
			done.set++
		}
	}
	return m, done, nil
}

// hasNoStart reports whether a change such as *=0.9 falls on a setting that is left out. A capacity has a default.
func (s *sheet) hasNoStart(c change) bool {
	return notation.IsChange(strings.TrimSpace(c.text)) && s.text(c.id, c.column) == "" && c.column != setting("capacity")
}

func (s *sheet) set(m *model.Model, c change, text string) error {
	if c.field == nil || c.column == idColumn || c.column == kindColumn {
		return errors.New("this column cannot be changed here")
	}
	value, err := s.valueOf(c, text)
	if err != nil {
		return err
	}
	err = m.Set(c.id+"."+c.field.Name, value)
	if problems, is := errors.AsType[model.Problems](err); is {
		return errors.New(problems[0].Message)
	}
	return err
}

// valueOf gives a cell's text as [model.Model.Set] takes it.
func (s *sheet) valueOf(c change, text string) (string, error) {
	if notation.IsChange(text) && c.field.Type.Kind() != reflect.String {
		by, err := notation.Declared(c.field.Unit(), c.field.Range(), s.model.TimeUnit).ReadChange(text)
		return by.String(), err
	}
	setting, err := s.codec.Read(s.place(c.id, c.field), text)
	return cmp.Or(string(setting), "null"), err
}
