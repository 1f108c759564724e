package persist

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestOverlappingOverwritesKeepEveryVersion(t *testing.T) {
	const savers = 8
	path := filepath.Join(t.TempDir(), "new.sluice")
	var all sync.WaitGroup
	for edition := range savers {
		all.Go(func() {
			if err := Overwrite(path, &Project{Model: bank(edition)}); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if p := open(t, path); len(p.Versions) != savers {
		t.Errorf("the file holds %s", modelNames(t, p))
	}
}

func TestASaveThatOverlapsAnotherIsKeptOrRefused(t *testing.T) {
	for range 10 {
		path, _ := savedBank(t, 1)
		var outcomes [4]error
		var projects [len(outcomes)]*Project
		for i := range projects {
			projects[i] = open(t, path)
			projects[i].Model = bank(i + 2)
		}
		var all sync.WaitGroup
		for i, save := range []func(string, *Project) error{Save, Save, Save, Overwrite} {
			all.Go(func() { outcomes[i] = save(path, projects[i]) })
		}
		all.Wait()
		names := modelNames(t, open(t, path))
		for i, err := range outcomes {
			if kept := strings.Contains(names, fmt.Sprint("Bank ", i+2)); kept != (err == nil) || !kept && !errors.Is(err, ErrChanged) {
				t.Fatalf("saving Bank %d gave %v, and the file holds %s", i+2, err, names)
			}
		}
	}
}

func TestOverwritingAnOldCopyKeepsTheOrder(t *testing.T) {
	path, p := savedBank(t, 2)
	p.Versions, p.Model = p.Versions[:1], bank(3)
	must(t, Save(filepath.Join(t.TempDir(), "newer.sluice"), p))
	must(t, Overwrite(path, p))
	if got := modelNames(t, open(t, path)); got != "Bank 3, Bank 2, Bank 1" {
		t.Errorf("the file holds %s", got)
	}
}
