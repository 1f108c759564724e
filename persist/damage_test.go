package persist

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var damages = flag.Int("damages", 200, "how many damaged projects to try")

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

// tryDamaged opens and salvages a damaged copy of savedBank(editions), fails
// the test if either gives something wrong, and says how far it got.
func tryDamaged(t *testing.T, path string, data []byte) string {
	t.Helper()
	must(t, os.WriteFile(path, data, 0o644))
	p, err := Open(path)
	if err == nil {
		if !reflect.DeepEqual(p.Model, bank(editions)) || !sameResult(t, p.Result, bankResult(editions)) ||
			strings.Count(modelNames(t, p), "Bank") != editions {
			t.Fatalf("opened without complaint as %+v", p)
		}
		return "whole"
	}
	wantError(t, err, path)
	p, note, salvageErr := Salvage(path)
	switch {
	case salvageErr != nil:
		return "refused"
	case !errors.Is(err, ErrDamaged):
		t.Fatalf("could be salvaged, but the error was: %v", err)
	case !reflect.DeepEqual(p.Model, bank(edition(p))), p.Result != nil && !sameResult(t, p.Result, bankResult(edition(p))):
		t.Fatalf("salvaged as %+v", p)
	case strings.Contains(note, "older") != (edition(p) < editions):
		t.Fatalf("edition %d came with the note: %s", edition(p), note)
	case edition(p) < editions:
		return "older version"
	}
	return "newest version"
}

func TestDamagedProjects(t *testing.T) {
	path, _ := savedBank(t, editions)
	whole, random, outcomes := read(t, path), rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range *damages {
		outcomes[tryDamaged(t, path, damage(random, whole))]++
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
	source, _ := savedBank(f, editions)
	whole, path := read(f, source), filepath.Join(f.TempDir(), "fuzzed.sluice")
	f.Add(uint16(0), []byte("{}"), uint16(0))
	f.Add(uint16(4096+8), []byte{1, 0, 1, 0}, uint16(700))
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, cut uint16) {
		data := bytes.Clone(whole)
		copy(data[int(at)%len(data):], patch)
		tryDamaged(t, path, data[:len(data)-int(cut)%len(data)])
	})
}
