package persist

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"testing"
	"time"
)

var kills = flag.Int("kills", 12, "how many times to kill a program that is saving")

// The test binary is its own victim, when one of these is set.
const (
	saveForEver = "SLUICE_TEST_SAVE"
	editAndWait = "SLUICE_TEST_EDIT"
)

func TestMain(m *testing.M) {
	switch {
	case os.Getenv(saveForEver) != "":
		panic(keepSaving(os.Getenv(saveForEver)))
	case os.Getenv(editAndWait) != "":
		panic(editAndStay(os.Getenv(editAndWait)))
	default:
		m.Run()
	}
}

func edition(p *Project) int { return int(p.Model.Run.Seed) }

// mark numbers both the model and the result, so that a mixture of two saves would show.
func mark(p *Project, edition int) {
	p.Model.Run.Seed, p.Result.Replications = uint64(edition), edition
}

// keepSaving prints each edition's number once it is saved.
func keepSaving(path string) error {
	p, err := Open(path)
	for err == nil {
		fmt.Println(edition(p))
		mark(p, edition(p)+1)
		err = Save(path, p)
	}
	return err
}

func editAndStay(path string) error {
	p, err := Open(path)
	if err != nil {
		return err
	}
	a, err := StartAutosave(func(err error) { panic(err) })
	if err == nil {
		a.Track(p, bank(7))
		time.Sleep(time.Minute)
	}
	return err
}

func victim(t *testing.T, role, path string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), program)
	cmd.Env, cmd.Stderr = append(os.Environ(), role+"="+path), os.Stderr
	return cmd
}

func TestKillDuringSave(t *testing.T) {
	path := subject(t, 1)
	want, random, renamed := open(t, path), rand.New(rand.NewPCG(1, 2)), 0
	for trial := range *kills {
		confirmed := killWhileSaving(t, path, 1.5*random.Float64())
		p := open(t, path)
		n := edition(p)
		mark(want, n)
		if n != confirmed && n != confirmed+1 || !same(t, p.Model, want.Model) || !slices.Equal(outcomesOf(t, p), outcomesOf(t, want)) {
			t.Fatalf("trial %d: edition %d was saved, and the file holds %+v", trial, confirmed, p.Model)
		}
		renamed += n - confirmed
	}
	t.Logf("%d kills left the old version, and %d the new", *kills-renamed, renamed)
}

// killWhileSaving times one save, so as to reach every part of the next on any
// machine, and kills after a multiple of that time. It returns the last edition
// that was known to be saved.
func killWhileSaving(t *testing.T, path string, multiple float64) (confirmed int) {
	t.Helper()
	cmd := victim(t, saveForEver, path)
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	printed := bufio.NewReader(pipe)
	for range 2 { // the first save may have to wait out the last victim's lock
		_, err = fmt.Fscanln(printed, &confirmed)
		must(t, err)
	}
	begun := time.Now()
	_, err = fmt.Fscanln(printed, &confirmed)
	must(t, err)
	time.Sleep(time.Duration(multiple * float64(time.Since(begun))))
	must(t, cmd.Process.Kill())
	for err == nil {
		_, err = fmt.Fscanln(printed, &confirmed)
	}
	_ = cmd.Wait()
	return confirmed
}

func TestKilledWindowLeavesItsWork(t *testing.T) {
	useEmptySettings(t)
	path, _ := savedBank(t, 1)
	next := startWindow(t)
	defer next.Close()
	cmd := victim(t, editAndWait, path)
	must(t, cmd.Start())
	waitFor(t, "the autosave", func() bool { return next.OpenElsewhere(path) })
	must(t, cmd.Process.Kill())
	_ = cmd.Wait()
	if u := onlyAbandoned(t, next); u.Path != path || !reflect.DeepEqual(u.Model, bank(7)) {
		t.Errorf("offered %+v", u)
	}
}
