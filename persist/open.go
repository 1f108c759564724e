package persist

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"sluice/engine/model"
	"sluice/internal/table/xlsx"
	"sluice/internal/workbook"
	"sluice/persist/internal/store"
)

// Open reads a project file, or a model in JSON or xlsx. The error for a malformed
// one wraps [model.Problems]. An unfinished model opens: see [model.Model.Check].
func Open(path string) (*Project, error) {
	s, err := openSource(path)
	if err != nil {
		return nil, err
	}
	defer s.close()
	p := &Project{origin: originOf(path, s.data)}
	if !s.isProject {
		read := readModel
		if xlsx.Is(s.data) {
			read = workbook.Read
		}
		if p.Model, err = read(s.data); err != nil {
			return nil, fmt.Errorf("%s cannot be read as a model:\n%w", path, err)
		}
		return p, nil
	}
	records, err := store.Read(s.file, s.data)
	if err == nil {
		err = p.decode(records)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return p, nil
}

// source is an open file and all its bytes.
type source struct {
	file      *os.File
	data      []byte
	isProject bool
}

func openSource(path string) (s source, err error) {
	if s.file, err = os.Open(path); err == nil {
		err = s.read()
	}
	if err == nil {
		return s, nil
	}
	s.close()
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return s, fmt.Errorf("cannot read %s: %w", path, err)
}

func (s *source) read() error {
	info, err := s.file.Stat()
	if err != nil {
		return err
	}
	in := bufio.NewReader(s.file)
	head, _ := in.Peek(store.SniffLength) // a failure comes again below
	s.isProject = hasExtension(s.file.Name(), Extension) || store.IsDatabase(head)
	limit := int64(model.MaxFileSize) // model.Decode refuses one byte more
	if s.isProject {
		limit = maxFileSize
		if info.Size() > limit {
			return errTooLarge
		}
	}
	all := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead)) // Growing would need twice the room.
	_, err = all.ReadFrom(io.LimitReader(in, limit+1))
	s.data = all.Bytes()
	return err
}

func (s source) close() { _ = s.file.Close() }

var errTooLarge = fmt.Errorf("a project may be at most %d GB", maxFileSize>>30)
