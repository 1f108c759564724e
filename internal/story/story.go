// Package story tries small models against answers that are known beforehand:
// from a count by hand, a formula or a book.
//
// Its own tests hold a story for every keyword of the model file, and the
// examples of docs/rules.md. To add one, put a file in testdata; see the README.
package story

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

// Story is a model with what must come of it.
type Story struct {
	Name     string                     `json:"-"`
	About    string                     `json:"about"`    // the working
	Keywords []string                   `json:"keywords"` // those on which Expect depends
	Looks    []string                   `json:"looks"`    // keywords that change only what is shown
	Marks    []string                   `json:"marks"`    // keywords that only the editor reads
	Shows    []string                   `json:"shows"`    // texts that are then to be seen
	Status   int                        `json:"status"`   // with which the command would exit
	Expect   map[string]json.RawMessage `json:"expect"`
	Model    json.RawMessage            `json:"model"`
}

// The statuses other than success.
const (
	Stopped    = 1
	Refused    = 2
	Deadlocked = 3
)

// Read gives the stories in a folder.
func Read(t testing.TB, folder string) []Story {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	if len(files) == 0 {
		t.Fatalf("%s has no stories", folder)
	}
	var stories []Story
	for _, file := range files {
		s := Story{Name: strings.TrimSuffix(filepath.Base(file), ".json")}
		text, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(text, &s)
		}
		if err != nil || len(s.Expect) == 0 {
			t.Fatalf("%s expects nothing: %v", file, err)
		}
		stories = append(stories, s)
	}
	return stories
}

// Runs reports whether the story's model gives a result.
func (s Story) Runs() bool { return s.Status != Refused && s.Status != Stopped }

// Try runs the story's model, and says how it departs from the story.
func (s Story) Try(ctx context.Context) error {
	m, err := model.Decode(s.Model)
	if err == nil {
		err = m.Check().Err()
	}
	if s.Status == Refused {
		return says(err, s.Expect["error"])
	}
	if err != nil {
		return err
	}
	return s.TryOn(ctx, m)
}

// TryOn is Try with another model in place of the story's.
func (s Story) TryOn(ctx context.Context, m *model.Model) error {
	keys := slices.Sorted(maps.Keys(s.Expect))
	o, err := observe(ctx, m, slices.ContainsFunc(keys, readsVisits))
	if s.Status == Stopped {
		return says(err, s.Expect["error"])
	}
	if err != nil {
		return err
	}
	var departures []error
	if (len(o.result.Deadlocks) > 0) != (s.Status == Deadlocked) {
		departures = append(departures, fmt.Errorf("deadlocks: %v", o.result.Deadlocks))
	}
	for _, key := range keys {
		if err := o.meets(key, s.Expect[key]); err != nil {
			departures = append(departures, fmt.Errorf("%s: %w", key, err))
		}
	}
	return errors.Join(departures...)
}
