package study_test

import (
	"testing"

	"sluice/internal/story"
)

// The answers come from theory, a count by hand or a book.
func TestKnownAnswers(t *testing.T) {
	for _, s := range story.Read(t, "testdata/cases") {
		t.Run(s.Name, func(t *testing.T) {
			if err := s.Try(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
}
