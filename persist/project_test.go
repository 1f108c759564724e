package persist

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"sluice/engine/model"
	"sluice/engine/result"
)

func TestSaveThenOpen(t *testing.T) {
	path, saved := savedBank(t, 1)
	p := open(t, path)
	if !reflect.DeepEqual(p.Model, saved.Model) || !sameResult(t, p.Result, saved.Result) || p.ResultModel != nil {
		t.Errorf("opened %+v, saved %+v", p, saved)
	}
}

func TestEmptyProject(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.SLUICE")
	must(t, Save(path, &Project{Model: model.New()}))
	if p := open(t, path); !reflect.DeepEqual(p.Model, model.New()) || p.Result != nil {
		t.Errorf("opened %+v", p)
	}
}

func TestStaleResultKeepsItsModel(t *testing.T) {
	path, p := savedBank(t, 1)
	p.Model, p.ResultModel = bank(2), p.Model
	must(t, Save(path, p))
	if p = open(t, path); !reflect.DeepEqual(p.ResultModel, bank(1)) || !reflect.DeepEqual(p.Model, bank(2)) {
		t.Errorf("opened %+v", p)
	}
}

func TestStudiesKeepTheirModels(t *testing.T) {
	path, p := savedBank(t, 3)
	trials := []result.Trial{{ID: "base", Result: bankResult(1)}, {ID: "broken", Error: "no such node"}}
	p.Studies = Studies{
		Comparison: Study[result.Comparison]{bank(1), &result.Comparison{Scenarios: trials}},
		Warmup:     Study[result.Warmup]{bank(2), &result.Warmup{Time: result.Null(), Advice: "None."}},
	}
	must(t, Save(path, p))
	if got := open(t, path).Studies; !same(t, got, p.Studies) {
		t.Errorf("opened %+v", got)
	}
}

func TestUnwritableResultDoesNotStopASave(t *testing.T) {
	path, p := savedBank(t, 1)
	p.Model, p.Result.Deadlocks = bank(2), []result.Deadlock{{Time: math.Inf(1)}}
	must(t, Save(path, p))
	if p = open(t, path); p.Model.Name != "Bank 2" || p.Result != nil {
		t.Errorf("opened %+v", p)
	}
}

func TestJSONHoldsTheModelAlone(t *testing.T) {
	_, p := savedBank(t, 2)
	path := filepath.Join(t.TempDir(), "bank.JSON")
	must(t, Save(path, p))
	if want, _ := p.Model.Encode(); !bytes.Equal(read(t, path), want) {
		t.Errorf("the file holds %s", read(t, path))
	}
	must(t, os.WriteFile(path, []byte(`{"nodes": [`), 0o644))
	if _, err := Open(path); !errors.As(err, new(model.Problems)) {
		t.Errorf("malformed JSON gave %v", err)
	}
}

func TestProjectOpensUnderAnyName(t *testing.T) {
	path, _ := savedBank(t, 1)
	must(t, os.Rename(path, path+".bak"))
	if name := open(t, path+".bak").Model.Name; name != "Bank 1" {
		t.Errorf("opened %s", name)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.sluice")
	_, err := Open(path)
	wantError(t, err, "cannot read "+path)

	for _, content := range [][]byte{nil, []byte("a letter"), bytes.Repeat([]byte("PK\x03\x04"), 9000)} {
		must(t, os.WriteFile(path, content, 0o644))
		_, err = Open(path)
		wantError(t, err, "is not a Sluice project")
	}

	must(t, os.Truncate(path, 0))
	db, err := bolt.Open(path, 0o644, nil)
	must(t, err)
	must(t, db.Close())
	_, err = Open(path)
	wantError(t, err, "is not a Sluice project")

	must(t, os.Truncate(path, maxFileSize+1))
	_, err = Open(path)
	wantError(t, err, "at most 1 GB")
}

func TestFileOpenInAnotherProgram(t *testing.T) {
	path, p := savedBank(t, 1)
	db, err := bolt.Open(path, 0o644, nil)
	must(t, err)
	_, err = Open(path)
	wantError(t, err, "is open in another program")
	wantError(t, Save(path, p), "is open in another program")
	must(t, db.Close())
	must(t, Save(path, p))
}

func TestFailedSaveChangesNothing(t *testing.T) {
	path, p := savedBank(t, 1)
	before := read(t, path)
	p.Model = bank(2)
	must(t, os.Chmod(path, 0o444))
	wantError(t, Save(path, p), "read-only")
	if !bytes.Equal(read(t, path), before) || modelNames(t, p) != "Bank 1" {
		t.Error("the file or the versions changed")
	}
	open(t, path)

	must(t, os.RemoveAll(filepath.Dir(path)))
	wantError(t, Save(path, p), "its folder does not exist")
}

func TestSaveNoticesAnotherSave(t *testing.T) {
	path, ours := savedBank(t, 1)
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour)))
	must(t, Save(path, ours)) // a touch is no change

	theirs := open(t, path)
	theirs.Model, ours.Model = bank(2), bank(3)
	must(t, Save(path, theirs))
	t.Chdir(filepath.Dir(path))
	for _, spelling := range []string{path, filepath.Base(path)} {
		if err := Save(spelling, ours); !errors.Is(err, ErrChanged) {
			t.Errorf("saving to %s gave %v", spelling, err)
		}
	}
	if got := modelNames(t, open(t, path)); got != "Bank 2, Bank 1" {
		t.Errorf("after the refusal the file holds %s", got)
	}

	must(t, Overwrite(path, ours))
	must(t, Save(path, ours))
	if got := modelNames(t, open(t, path)); got != "Bank 3, Bank 2, Bank 1" {
		t.Errorf("after overwriting the file holds %s", got)
	}
}

func TestSaveNoticesAnEditedJSONFile(t *testing.T) {
	path, ours := filepath.Join(t.TempDir(), "bank.json"), &Project{Model: bank(1)}
	must(t, Save(path, ours))
	must(t, Save(path, &Project{Model: bank(2)}))
	if err := Save(path, ours); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
	must(t, Overwrite(path, ours))
	if name := open(t, path).Model.Name; name != "Bank 1" {
		t.Errorf("the file holds %s", name)
	}
}
