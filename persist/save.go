package persist

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"sluice/internal/atomicfile"
	"sluice/internal/workbook"
	"sluice/persist/internal/store"
)

// mostOvertaken is how many other saves may get in before [Overwrite] gives up.
const mostOvertaken = 100

// Save writes the project to path: only the model if path ends in .json or .xlsx. If it
// fails, the old file and p are as they were. It fails with [ErrChanged] if p
// came from this file and something else has changed the file since.
func Save(path string, p *Project) error {
	return p.save(path, func() bool { return p.origin.is(path) && originAt(path).Digest != p.origin.Digest })
}

// Overwrite saves whatever the file has become. The versions that it finds in a
// project file there join p's earlier ones, even those saved meanwhile.
func Overwrite(path string, p *Project) (err error) {
	for range mostOvertaken {
		if err = p.saveOver(path); !errors.Is(err, ErrChanged) {
			break
		}
	}
	return err
}

func (p *Project) saveOver(path string) error {
	joined, found := *p, originAt(path)
	if found.Digest != "" {
		switch theirs, err := Open(path); {
		case err == nil:
			joined.Versions = merge(p.Versions, theirs.Versions)
		case errors.Is(err, store.ErrInUse):
			return err
		}
	}
	if err := joined.save(path, func() bool { return originAt(path) != found }); err != nil {
		return err
	}
	*p = joined
	return nil
}

// save asks whether the file has changed at the last moment, when no other save
// can come between.
func (p *Project) save(path string, changed func() bool) error {
	draft, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	saved, write := *p, (*Project).writeProject
	switch {
	case hasExtension(path, ".json"):
		write = (*Project).writeModel
	case hasExtension(path, workbook.Extension):
		write = (*Project).writeWorkbook
	}
	written, err := write(&saved, draft)
	switch {
	case err != nil:
		return atomicfile.Explain(path, err)
	case len(written) > maxFileSize:
		return atomicfile.Explain(path, errTooLarge)
	}
	err = draft.CommitIf(func() error {
		switch {
		case store.InUse(path):
			return fmt.Errorf("%s %w", path, store.ErrInUse)
		case changed():
			return fmt.Errorf("%s %w", path, ErrChanged)
		}
		return nil
	})
	if err == nil {
		p.Versions, p.origin = saved.Versions, originOf(path, written)
	}
	return err
}

func (p *Project) writeModel(draft *atomicfile.File) (written []byte, err error) {
	if written, err = p.Model.Encode(); err == nil {
		_, err = draft.Write(written)
	}
	return written, err
}

func (p *Project) writeWorkbook(draft *atomicfile.File) (written []byte, err error) {
	var book bytes.Buffer
	if err = workbook.Write(&book, p.Model); err == nil {
		_, err = draft.Write(book.Bytes())
	}
	return book.Bytes(), err
}

func (p *Project) writeProject(draft *atomicfile.File) (written []byte, err error) {
	current, err := newVersion(p.Model, time.Now())
	if err != nil {
		return nil, err
	}
	p.Versions = withVersion(p.Versions, current)
	records := p.encode()
	var inPlace error
	if name := draft.DraftName(); name != "" {
		if inPlace = store.Write(name, records); inPlace == nil {
			return os.ReadFile(name)
		}
		if err := os.Truncate(name, 0); err != nil {
			return nil, inPlace
		}
	}
	// A stream, or a file system with no locks or maps, can still take the bytes.
	if written, err = store.Build(records); err != nil {
		return nil, cmp.Or(inPlace, err)
	}
	_, err = draft.Write(written)
	return written, err
}
