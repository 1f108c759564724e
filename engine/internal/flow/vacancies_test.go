package flow

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/kernel"
	"sluice/internal/modeltest"
)

func TestTheNextVacancyIsTheOneFreeLongest(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		var all vacancies
		slots := make([]slot, 12)
		for range 60 {
			at := rapid.IntRange(0, len(slots)-1).Draw(t, "slot")
			if a := &slots[at]; !a.vacant {
				a.number, a.since = at+1, kernel.Time(rapid.IntRange(0, 5).Draw(t, "since"))
			}
			slots[at].setVacant(&all, !slots[at].vacant)
			var first *slot
			for i := range slots {
				if slots[i].vacant && (first == nil || slots[i].isBefore(first)) {
					first = &slots[i]
				}
			}
			if all.next() != first {
				t.Fatalf("the next is %+v, and not %+v", all.next(), first)
			}
		}
	})
}

// BenchmarkPicking takes a place or unit, and frees it again, among few and among many.
func BenchmarkPicking(b *testing.B) {
	for _, count := range []int{10, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var all vacancies
			slots, class := make([]slot, count), vacancies{listing: ofClass}
			for i := range slots {
				slots[i] = slot{number: i + 1, class: &class}
				slots[i].setVacant(&all, true)
			}
			for now := kernel.Time(1); b.Loop(); now++ {
				a := class.next()
				a.setVacant(&all, false)
				a.since = now
				a.setVacant(&all, true)
			}
		})
	}
}
