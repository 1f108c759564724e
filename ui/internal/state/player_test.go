package state_test

import (
	"reflect"
	"testing"
	"time"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
	"sluice/ui/internal/uitest"
)

type playerRig struct {
	*state.Player
	loop *uitest.Loop
}

func beginPlaying(tb testing.TB, m *model.Model) playerRig {
	loop := uitest.NewLoop(tb)
	r := playerRig{state.NewPlayer(loop.Post), loop}
	r.Load(m)
	tb.Cleanup(r.Close)
	return r
}

func (r playerRig) settle() state.Playback {
	r.loop.Until(func() bool { return !r.Busy() })
	return r.State()
}

func (r playerRig) at(moment float64) *result.Snapshot {
	r.Seek(moment)
	return r.settle().Snapshot
}

func TestRewindingGivesTheSameMoment(t *testing.T) {
	r := beginPlaying(t, uitest.Bank(t))
	first := r.at(100)
	for _, moment := range []float64{400, 30, 250} { // as a dragged slider, which does not wait
		r.Seek(moment)
	}
	if later := r.settle(); later.Time != 250 || later.Snapshot.Events <= first.Events {
		t.Errorf("at %v after %d events", later.Time, later.Snapshot.Events)
	}
	if again := r.at(100); !reflect.DeepEqual(first, again) {
		t.Errorf("the rewound moment is %+v, want %+v", again, first)
	}
}

func TestPlayingFollowsTheSpeedAndStopsAtTheEnd(t *testing.T) {
	r := beginPlaying(t, uitest.Bank(t))
	r.Play()
	r.settle()
	r.SetSpeed(600)
	r.Tick(time.Second / 2)
	if s := r.settle(); s.Time != 5 || !s.Playing {
		t.Errorf("half a second at 600× reached %v minutes; playing %v", s.Time, s.Playing)
	}
	r.Tick(time.Hour)
	if s := r.settle(); s.Time != 480 || s.Playing {
		t.Errorf("past the end it is at %v; playing %v", s.Time, s.Playing)
	}
	r.Play()
	if s := r.settle(); s.Time != 0 || !s.Playing {
		t.Errorf("playing again is at %v; playing %v", s.Time, s.Playing)
	}
}

func TestTheSpeedSuitsTheModelUntilTheUserChoosesOne(t *testing.T) {
	taking := func(minutes string) *model.Model { return uitest.With(t, uitest.Bank(t), "tellers.time", minutes) }
	r := beginPlaying(t, uitest.Bank(t))
	speedWith := func(m *model.Model) float64 {
		r.Close()
		r.Edit(m)
		r.Step()
		return r.settle().Speed
	}
	for minutes, want := range map[string]float64{"0.001": 1, "0.25": 5, "3.6": 60, "12": 180, "180": 3600, "1e6": 604800, "0": 60} {
		if got := speedWith(taking(minutes)); got != want {
			t.Errorf("a service of %s minutes plays at %v×, want %v×", minutes, got, want)
		}
	}
	r.SetSpeed(15)
	if got := speedWith(taking("12")); got != 15 {
		t.Errorf("the chosen speed became %v×", got)
	}
}

func TestEveryStepCounts(t *testing.T) {
	r := beginPlaying(t, uitest.Bank(t))
	for range 5 {
		r.Step()
	}
	if s := r.settle(); s.Snapshot.Events != 5 || s.Time == 0 {
		t.Errorf("five steps ran %d events, to time %v", s.Snapshot.Events, s.Time)
	}
}

func TestFollowingAnEntity(t *testing.T) {
	r := beginPlaying(t, uitest.Ring(t))
	r.Show(2, 3)
	r.Follow(1) // while the seek is on its way
	if s := r.settle(); s.Time != 3 || s.Story == nil || s.Story.Node != "oven" || s.Story.State != "blocked" {
		t.Fatalf("at %v the story is %+v", s.Time, s.Story)
	}
	r.at(0.5)
	if s := r.State(); s.Followed != 1 || s.Story != nil {
		t.Errorf("before it arrives, entity %d has the story %+v", s.Followed, s.Story)
	}
}

func TestAnEditShowsTheSameMomentOfTheNewModel(t *testing.T) {
	bank := uitest.Bank(t)
	r := beginPlaying(t, bank)
	r.at(120)
	if r.Edit(uitest.With(t, bank, "line.label", "Lobby")); r.Busy() {
		t.Error("a new label ran the replication again")
	}
	more := uitest.With(t, bank, "tellers.capacity", "7")
	more.ConvertUnit(model.Hour)
	r.Edit(more)
	if s := r.settle(); s.Time != 2 || s.Snapshot.Nodes["tellers"].Capacity != 7 {
		t.Errorf("at %v hours there are %d tellers", s.Time, s.Snapshot.Nodes["tellers"].Capacity)
	}
	if r.Edit(model.New()); r.State().Watching {
		t.Error("it still watches a model that cannot run")
	}
}

// The time is that of the worst seek: from the end back to just before it.
func BenchmarkSeek(b *testing.B) {
	for _, example := range assets.Examples() {
		b.Run(example.ID, func(b *testing.B) {
			r := beginPlaying(b, example.Model())
			r.at(0)
			moment := r.State().End
			for r.at(moment); b.Loop(); {
				moment *= 0.999999
				r.at(moment)
			}
		})
	}
}
