package persist

import (
	"fmt"
	"os"
	"time"

	"sluice/internal/atomicfile"
	"sluice/persist/internal/store"
)

// Save writes the project to path: only the model if path ends in .json. If it
// fails, the old file and p are as they were. It fails with [ErrChanged] if p
// came from this file and something else has changed the file since.
func Save(path string, p *Project) error {
	draft, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	saved := *p
	if hasExtension(path, ".json") {
		err = saved.writeModel(draft)
	} else {
		err = atomicfile.Explain(path, saved.writeProject(draft.DraftName()))
	}
	if err != nil {
		return err
	}
	written, err := os.ReadFile(draft.DraftName())
	switch {
	case err != nil:
		return atomicfile.Explain(path, err)
	case len(written) > maxFileSize:
		return atomicfile.Explain(path, errTooLarge)
	case store.InUse(path):
		return fmt.Errorf("%s %w", path, store.ErrInUse)
	case p.origin.is(path) && p.origin.changed():
		return fmt.Errorf("%s %w", path, ErrChanged)
	}
	if err := draft.Commit(); err != nil {
		return err
	}
	p.Versions, p.origin = saved.Versions, originOf(path, written)
	return nil
}

// Overwrite saves although the file has changed. The versions that it finds in
// a project file there join p's earlier ones.
func Overwrite(path string, p *Project) error {
	forced := *p
	forced.origin = origin{}
	if theirs, err := Open(path); err == nil {
		forced.Versions = merge(p.Versions, theirs.Versions)
	}
	if err := Save(path, &forced); err != nil {
		return err
	}
	*p = forced
	return nil
}

func (p *Project) writeModel(draft *atomicfile.File) error {
	text, err := p.Model.Encode()
	if err == nil {
		_, err = draft.Write(text)
	}
	return err
}

func (p *Project) writeProject(path string) error {
	current, err := newVersion(p.Model, time.Now())
	if err != nil {
		return err
	}
	p.Versions = withVersion(p.Versions, current)
	return store.Write(path, p.encode())
}
