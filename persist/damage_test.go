package persist

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

var (
	damages    = flag.Int("damages", 200, "how many damaged projects to try")
	everything = flag.Bool("everything", false, "kill and damage the sample that uses everything, which is slower")
)

// subject is the path of a project for a trial, which may change it.
func subject(t *testing.T, editions int) string {
	t.Helper()
	path, _ := savedBank(t, editions)
	if *everything {
		must(t, os.WriteFile(path, read(t, secondProject), 0o644))
	}
	return path
}

// editions is how many versions a project has before it is damaged.
const editions = 12

func damage(random *rand.Rand, whole []byte) []byte {
	data := bytes.Clone(whole)
	at := random.IntN(len(data))
	switch random.IntN(5) {
	case 0:
		return data[:at]
	case 1:
		for range 1 + random.IntN(8) {
			data[random.IntN(len(data))] ^= 1 << random.IntN(8)
		}
	case 2: // in the head of a page, where bbolt has its pointers
		data[min(at&^1023+random.IntN(64), len(data)-1)] ^= 1 << random.IntN(8)
	case 3:
		size := 512 << random.IntN(4)
		at -= at % size
		clear(data[at:min(at+size, len(data))])
	case 4: // a sector written to the wrong place
		copy(data[at&^511:], whole[random.IntN(len(data)-512)&^511:][:512])
	}
	return data
}

// original is a project before it is damaged.
type original struct {
	*Project
	data     []byte
	models   []*model.Model // of its versions
	outcomes []string
}

func originalAt(t testing.TB, path string) original {
	t.Helper()
	p := open(t, path)
	return original{p, read(t, path), versionModels(t, p), outcomesOf(t, p)}
}

// try opens and salvages a damaged copy, fails the test if either gives
// something wrong, and says how far it got.
func (o original) try(t *testing.T, path string, data []byte) string {
	t.Helper()
	must(t, os.WriteFile(path, data, 0o644))
	p, err := Open(path)
	if err == nil {
		if !same(t, p.Model, o.Model) || !same(t, versionModels(t, p), o.models) || !slices.Equal(outcomesOf(t, p), o.outcomes) {
			t.Fatalf("opened without complaint as %+v", p)
		}
		return "whole"
	}
	wantError(t, err, path)
	p, note, salvageErr := Salvage(path)
	if salvageErr != nil {
		return "refused"
	}
	age := slices.IndexFunc(o.Versions, p.Versions[0].is)
	switch {
	case !errors.Is(err, ErrDamaged):
		t.Fatalf("could be salvaged, but the error was: %v", err)
	case age < 0 || !same(t, p.Model, o.models[age]) && !same(t, p.Model, withoutFloorPlan(o.models[age])):
		t.Fatalf("salvaged as %+v", p)
	case strings.Contains(note, "older") != (age > 0), strings.Contains(note, "floor plan") == same(t, p.Model, o.models[age]):
		t.Fatalf("version %d came with the note: %s", age, note)
	}
	for i, outcome := range outcomesOf(t, p) {
		if outcome != "" && (outcome != o.outcomes[i] || age > 0) {
			t.Fatalf("version %d was salvaged with %.200s", age, outcome)
		}
	}
	if age > 0 {
		return "older version"
	}
	return "newest version"
}

func TestDamagedProjects(t *testing.T) {
	path := subject(t, editions)
	o, random, outcomes := originalAt(t, path), rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range *damages {
		outcomes[o.try(t, path, damage(random, o.data))]++
	}
	t.Log(outcomes)
	if outcomes["newest version"] < *damages/2 {
		t.Errorf("too little was salvaged: %v", outcomes)
	}
}

func TestSalvageFallsBackToTheVersionBefore(t *testing.T) {
	path, _ := savedBank(t, 3)
	data := read(t, path)
	data[bytes.Index(data, []byte(`"key":"model/000"`))+100] ^= 1
	must(t, os.WriteFile(path, data, 0o644))
	if _, err := Open(path); !errors.Is(err, ErrDamaged) {
		t.Fatalf("got %v", err)
	}
	p, note, err := Salvage(path)
	must(t, err)
	if p.Model.Name != "Bank 2" || p.Result != nil || !strings.Contains(note, "older version") {
		t.Errorf("salvaged %+v with the note: %s", p, note)
	}
	must(t, Save(path, p))
	if got := modelNames(t, open(t, path)); got != "Bank 2, Bank 1" {
		t.Errorf("the mended file holds %s", got)
	}
}

// FuzzOpen writes over part of a project, since checksums would stop bytes made
// from nothing at the door.
func FuzzOpen(f *testing.F) {
	small, _ := savedBank(f, editions)
	originals := map[bool]original{false: originalAt(f, small), true: originalAt(f, secondProject)}
	path := filepath.Join(f.TempDir(), "fuzzed.sluice")
	f.Add(false, uint32(0), []byte("{}"), uint32(0))
	f.Add(false, uint32(4096+8), []byte{1, 0, 1, 0}, uint32(700))
	f.Add(true, uint32(bytes.Index(originals[true].data, []byte(`{"key":"picture/`))), []byte("["), uint32(150_000))
	f.Fuzz(func(t *testing.T, sample bool, at uint32, patch []byte, cut uint32) {
		data := bytes.Clone(originals[sample].data)
		copy(data[int(at)%len(data):], patch)
		originals[sample].try(t, path, data[:len(data)-int(cut)%len(data)])
	})
}
