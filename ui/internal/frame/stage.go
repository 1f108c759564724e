package frame

import (
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
)

// Stage is a view of a document with all that is drawn over it.
type Stage struct {
	View *canvas.View

	doc     *canvas.Document
	adviser *state.Adviser
	play    *state.Player

	// What the view has been given, since each setter makes it repaint.
	run   state.Run
	frame state.Frame
	ring  *result.Deadlock
}

// NewStage returns a stage that follows a runner and a player.
func NewStage(doc *canvas.Document, runs *state.Runner, adviser *state.Adviser, play *state.Player) *Stage {
	s := &Stage{View: canvas.NewView(doc), doc: doc, adviser: adviser, play: play}
	s.View.OnEntity = play.Follow
	doc.OnSelect(func() {
		if chosen := doc.Selection(); chosen.Type+chosen.Resource+chosen.Value+chosen.Score != "" {
			play.Follow(0) // its story would hide the inspector
		}
	})
	runs.Changed.Listen(s.showRun)
	adviser.Changed.Listen(s.showRun)
	play.Changed.Listen(s.showFrame)
	return s
}

// Reveal selects what a problem is about, and scrolls to it.
func (s *Stage) Reveal(p model.Problem) {
	s.play.Follow(0)
	if len(p.Nodes) > 0 {
		s.View.Reveal(p.Nodes[0])
	}
	switch {
	case p.Link != nil:
		s.doc.Select(canvas.Selection{Links: []int{*p.Link}})
	case len(p.Nodes) == 0:
		s.doc.Select(canvas.Selection{Resource: p.Resource, Value: p.Value, Score: p.Score})
	}
}

// Replay goes to the moment when a deadlock closed.
func (s *Stage) Replay(d result.Deadlock) {
	s.play.Show(d.Replication, d.Time)
	s.Reveal(model.Problem{Nodes: d.Nodes})
}

func (s *Stage) showRun() {
	was, now := s.run, s.adviser.Run()
	s.run = now
	if !now.SameProblems(was) {
		s.View.SetProblems(now.Problems)
	}
	if now.Result != was.Result || now.Previous != was.Previous {
		s.View.SetResults(now.Result, now.Previous)
	}
	if now.Stale() != was.Stale() {
		s.View.SetStale(now.Stale())
	}
	s.showDeadlock()
}

func (s *Stage) showFrame() {
	was, now := s.frame, s.play.State().Frame
	s.frame = now
	if now.Snapshot != was.Snapshot {
		s.View.SetSnapshot(now.Snapshot)
	}
	if now.Story != was.Story {
		s.View.SetStory(now.Story)
	}
	s.showDeadlock()
}

func (s *Stage) showDeadlock() {
	ring := ringAt(s.run, s.play.State())
	if ring == s.ring {
		return
	}
	s.ring = ring
	if ring == nil {
		s.View.SetDeadlock(nil)
	} else {
		s.View.SetDeadlock(ring.Nodes)
	}
}

// ringAt is the deadlock to highlight: the run's first or, in Watch, one that
// has closed in that replication by that moment.
func ringAt(run state.Run, watch state.Playback) *result.Deadlock {
	if !run.Current {
		return nil
	}
	for i, d := range run.Result.Deadlocks {
		if !watch.Watching || d.Replication == watch.Replication && d.Time <= watch.Time {
			return &run.Result.Deadlocks[i]
		}
	}
	return nil
}
