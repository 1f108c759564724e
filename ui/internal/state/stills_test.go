package state

import (
	"reflect"
	"runtime"
	"testing"

	"sluice/engine/study"
	"sluice/ui/internal/uitest"
)

func TestScrubbingShowsStillsOnlyInALongRun(t *testing.T) {
	m, loop := uitest.Bank(t), uitest.NewLoop(t)
	p := NewPlayer(loop.Post)
	p.Load(m)
	t.Cleanup(p.Close)
	settle := func() { loop.Until(func() bool { return !p.Busy() }) }
	p.Seek(400)
	settle()
	p.Scrub(100.1)
	if settle(); p.State().Time != 100.1 {
		t.Errorf("a short run is at %v", p.State().Time)
	}

	for p.reel.stills.reached(400, longEnough); p.reel.stills.near(399) == nil; {
		runtime.Gosched()
	}
	p.Scrub(200.1)
	fresh, _ := study.Watch(m, 1)
	_ = fresh.Seek(t.Context(), 200)
	if p.Busy() || !reflect.DeepEqual(p.State().Snapshot, fresh.Snapshot()) {
		t.Errorf("the still is of %v, and the player is busy: %v", p.State().Time, p.Busy())
	}
	p.Step()
	_ = fresh.Step()
	if settle(); !reflect.DeepEqual(p.State().Snapshot, fresh.Snapshot()) {
		t.Errorf("a step from the still leads to %v, want %v", p.State().Time, fresh.Snapshot().Time)
	}
}
