package persist

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"
)

func useEmptySettings(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, folder)
	}
}

func startWindow(t *testing.T) *Autosave {
	t.Helper()
	a, err := StartAutosave(func(err error) { t.Error(err) })
	must(t, err)
	return a
}

func waitFor(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for " + what)
		}
	}
}

func onlyAbandoned(t *testing.T, a *Autosave) Unsaved {
	t.Helper()
	found := a.Abandoned()
	if len(found) != 1 {
		t.Fatalf("abandoned: %+v", found)
	}
	return found[0]
}

func TestUntitledWorkIsOfferedUntilDiscarded(t *testing.T) {
	useEmptySettings(t)
	first, next := startWindow(t), startWindow(t)
	for edition := range 100 {
		first.Track(&Project{}, bank(edition))
	}
	first.Close()

	onlyAbandoned(t, next)
	u := onlyAbandoned(t, next)
	if u.Path != "" || !reflect.DeepEqual(u.Model, bank(99)) {
		t.Errorf("offered %+v", u)
	}
	u.Discard()
	next.Close()
	if left, _ := os.ReadDir(filepath.Dir(next.base)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestRunningWindowKeepsItsWork(t *testing.T) {
	useEmptySettings(t)
	path, p := savedBank(t, 1)
	first, second := startWindow(t), startWindow(t)
	defer second.Close()
	first.Track(p, bank(2))
	waitFor(t, "the first window's slot", func() bool { return second.OpenElsewhere(path) })
	if found := second.Abandoned(); len(found) > 0 || first.OpenElsewhere(path) {
		t.Errorf("offered %+v, or took a window for another", found)
	}

	first.Track(p, nil)
	first.Close()
	if found := second.Abandoned(); len(found) > 0 || second.OpenElsewhere(path) {
		t.Errorf("after a clean end, offered %+v or saw the file open", found)
	}
	if name := open(t, path).Model.Name; name != "Bank 1" {
		t.Errorf("autosave changed the file to %s", name)
	}
}

func TestRestore(t *testing.T) {
	useEmptySettings(t)
	path, p := savedBank(t, 1)
	first, second, third := startWindow(t), startWindow(t), startWindow(t)
	defer third.Close()
	first.Track(p, bank(2))
	first.Close()

	offered := onlyAbandoned(t, third)
	restored, _, err := second.Restore(onlyAbandoned(t, second))
	must(t, err)
	if restored.Model.Name != "Bank 2" || restored.ResultModel.Name != "Bank 1" || modelNames(t, restored) != "Bank 1" {
		t.Errorf("restored %+v", restored)
	}
	_, _, err = third.Restore(offered)
	wantError(t, err, "another window")

	// It is still unsaved, and meanwhile somebody saves the file.
	second.Close()
	p.Model = bank(3)
	must(t, Save(path, p))
	restored, _, err = third.Restore(onlyAbandoned(t, third))
	must(t, err)
	if err := Save(path, restored); !errors.Is(err, ErrChanged) {
		t.Errorf("saving gave %v", err)
	}
}

func TestAutosaveReportsItsFailureAndTriesAgain(t *testing.T) {
	useEmptySettings(t)
	failures := make(chan error, 1)
	a, err := StartAutosave(func(err error) { failures <- err })
	must(t, err)
	defer a.Close()
	must(t, os.Mkdir(a.base+slotExtension, 0o755))
	a.Track(&Project{}, bank(1))
	wantError(t, <-failures, "cannot write")
	must(t, os.Remove(a.base+slotExtension))
	waitFor(t, "another try", func() bool {
		_, err := os.Stat(a.base + slotExtension)
		return err == nil
	})
}
