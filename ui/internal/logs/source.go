// Package logs is the window's way to an event log: a [Source] reads one and
// lets its columns be corrected, and [Discover] is the dialog that draws a model from it.
package logs

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/eventlog"
	"sluice/internal/table"
	"sluice/ui/internal/background"
)

// Extensions are those of the files that may be logs.
var Extensions = []string{".csv", ".tsv", ".txt", ".xlsx", ".xes", ".gz"}

// MayBeLog goes by a file's name alone.
func MayBeLog(path string) bool {
	return slices.Contains(Extensions, strings.ToLower(filepath.Ext(path)))
}

// IsLog also tells a log from the workbook of a model, which may be slow.
func IsLog(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".xlsx") {
		return MayBeLog(path)
	}
	book, err := table.Open(path)
	return err == nil && !slices.ContainsFunc(book.Sheets, func(name string) bool { return strings.EqualFold(name, "Nodes") })
}

// Source is one file, which it reads in the background.
type Source struct {
	Changed func() // it has begun or finished reading

	path    string
	tab     string // the name of the sheet asked for
	request eventlog.Request
	worker  *background.Worker
	reading
	err error
}

// reading is as far as the reading got.
type reading struct {
	file    *eventlog.File
	sheet   *table.Sheet
	columns eventlog.Columns
	log     *eventlog.Log
}

// Open starts to read a file. Times that are plain numbers are taken to be in a unit, until the user says otherwise.
func Open(loop background.Loop, path string, unit model.TimeUnit) *Source {
	s := &Source{Changed: func() {}, path: path, worker: background.NewWorker(loop)}
	s.request.UsualUnit = unit
	s.read()
	return s
}

// Name is the file's.
func (s *Source) Name() string { return filepath.Base(s.path) }

// Log is nil while the file is being read, and if it cannot be.
func (s *Source) Log() *eventlog.Log { return s.log }

// Busy reports whether the file is being read.
func (s *Source) Busy() bool { return s.worker.Busy() }

// Close stops any reading.
func (s *Source) Close() { s.worker.Abandon() }

// read does again whatever is missing, and then the cleaning.
func (s *Source) read() {
	s.log, s.err = nil, nil
	r, path, tab, request := s.reading, s.path, s.tab, s.request
	s.worker.Start(func(ctx context.Context, _ background.Loop) (err error) {
		if r.file == nil {
			if r.file, err = eventlog.Open(ctx, path); err != nil {
				r.file = nil
				return err
			}
		}
		if r.sheet == nil {
			if r.sheet, err = r.file.Sheet(tab, request.Options.Answers); err != nil {
				return err
			}
		}
		if r.columns, err = eventlog.Guess(r.sheet, request.Columns); err != nil || ctx.Err() != nil {
			return errors.Join(err, ctx.Err())
		}
		r.log, err = eventlog.Clean(r.sheet, request)
		return err
	}, func(err error) {
		s.reading, s.err = r, err
		s.Changed()
	})
	s.Changed()
}

// choose gives a role to a column, or with nil to none. The other roles stay as they are shown.
func (s *Source) choose(role eventlog.Role, column *table.Column) {
	for other, shown := range s.columns {
		switch shown {
		case nil:
		case column:
			s.request.Columns[other], s.columns[other] = eventlog.Unused, nil
		default:
			s.request.Columns[other] = shown.Reference()
		}
	}
	if s.request.Columns[role], s.columns[role] = eventlog.Unused, column; column != nil {
		s.request.Columns[role] = column.Reference()
	}
	s.read()
}

func (s *Source) chooseSheet(name string) {
	s.tab, s.reading, s.request.Columns = name, reading{file: s.file}, [eventlog.Roles]string{}
	s.read()
}

func (s *Source) answer(topic table.Topic, answer table.Answer) {
	answers := table.Answers{topic: answer}
	maps.Copy(answers, s.request.Options.Answers)
	s.request.Options.Answers = answers
	s.read()
}
