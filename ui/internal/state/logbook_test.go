package state

import (
	"strings"
	"testing"

	"sluice/assets"
	"sluice/ui/internal/uitest"
)

func TestTheLogbookFollowsWatchAndZooms(t *testing.T) {
	loop, m := uitest.NewLoop(t), assets.Example{ID: "bottling-line"}.Model()
	book := NewLogbook(loop.Post)
	settle := func() { loop.Until(func() bool { return !book.Busy() }) }
	book.Follow(m, Playback{Replication: 1})
	settle()
	length := book.Page.Length()
	if len(book.Page.Rows) != 4 || book.Page.From < m.Run.Warmup || length > *m.Run.Length/10 {
		t.Fatalf("it opens at %v with %d rows", book.Page.Stretch, len(book.Page.Rows))
	}
	for _, moment := range []float64{3000, 10, m.Run.Warmup + *m.Run.Length} {
		book.Follow(m, Playback{Watching: true, Replication: 1, Time: moment})
		settle()
		if share := book.Page.Share(moment); share < 0 || share > 1 || book.Page.Length() != length {
			t.Errorf("at %v it shows %v", moment, book.Page.Stretch)
		}
	}
	page := book.Page
	if book.Follow(m, Playback{Watching: true, Replication: 1, Time: page.At(0.5)}); book.Page != page || book.Busy() {
		t.Error("a moment on the same page makes work")
	}
	for range 12 {
		book.Zoom(1.4)
		settle()
	}
	if book.Page.From != 0 || book.Page.To != m.Run.Warmup+*m.Run.Length {
		t.Errorf("zoomed out, it shows %v", book.Page.Stretch)
	}
	book.Follow(m, Playback{Watching: true, Replication: 2, Time: 5})
	if settle(); book.Page.Replication != 2 {
		t.Errorf("it shows replication %d", book.Page.Replication)
	}
}

func TestTheTimelineAgreesWithWatch(t *testing.T) {
	loop, m := uitest.NewLoop(t), assets.Example{ID: "bottling-line"}.Model()
	book, play := NewLogbook(loop.Post), NewPlayer(loop.Post)
	play.Load(m)
	down := 0
	for moment := 700.0; moment < 1400; moment += 7 {
		play.Seek(moment)
		book.Follow(m, play.State())
		loop.Until(func() bool { return !book.Busy() && !play.Busy() })
		doing, _ := book.Page.Tip(&book.Page.Rows[0], moment)
		isDown := play.State().Snapshot.Nodes["filler"].Down
		if isDown != (strings.Contains(doing, "Down") || strings.Contains(doing, "repair")) {
			t.Errorf("at %v the timeline has %q, but down is %v", moment, doing, isDown)
		}
		if isDown {
			down++
		}
	}
	if down == 0 {
		t.Error("it was never down")
	}
}

func TestAPageWithTooMuchInItShrinksAboutThePresent(t *testing.T) {
	loop, m := uitest.NewLoop(t), assets.Example{ID: "contact-centre"}.Model()
	m.Run.Length = new(20_000.0)
	book := NewLogbook(loop.Post)
	book.Follow(m, Playback{Watching: true, Replication: 1, Time: 19_000})
	loop.Until(func() bool { return !book.Busy() })
	book.Zoom(1000)
	loop.Until(func() bool { return !book.Busy() })
	if s := book.Page.Stretch; s.From > 19_000 || s.To < 19_000 || s.Length() < 1000 || s.Length() > 15_000 {
		t.Errorf("it shows %v", s)
	}
}
