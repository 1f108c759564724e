package state

import (
	"context"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/timeline"
	"sluice/ui/internal/background"
)

const (
	pagesAhead = 16 // are fetched at once, since each fetch runs from the start
	mostRows   = 400
)

// Logbook keeps a page of the timeline open at the moment that is watched. It
// simulates in the background, and only when it is told to follow.
type Logbook struct {
	Changed Signal
	Page    *timeline.Timeline // nil until the first is ready; it stays while the next is fetched
	Failure error

	worker      *background.Worker
	model       *model.Model
	behaviour   string
	replication int
	moment      float64
	watching    bool

	watcher *study.Watcher // nil until the replication has been surveyed
	end     float64
	longest float64 // that a page can be
	wanted  timeline.Stretch
	duties  *result.Duties
	fetched timeline.Stretch // what duties answers for
	made    pageKey
}

// pageKey is all that a page depends on.
type pageKey struct {
	model   *model.Model
	duties  *result.Duties
	stretch timeline.Stretch
}

// NewLogbook returns a logbook that follows nothing.
func NewLogbook(loop background.Loop) *Logbook { return &Logbook{worker: background.NewWorker(loop)} }

// Busy reports whether a page is on its way.
func (l *Logbook) Busy() bool { return l.worker.Busy() }

// Follow turns to a moment of a model that can run. If nothing is watched, the page
// stays where it is: at first, where most happens.
func (l *Logbook) Follow(m *model.Model, p Playback) {
	behaviour, replication := l.behaviour, max(1, min(p.Replication, m.Run.Replications))
	if m != l.model {
		behaviour = m.Behaviour()
	}
	if behaviour != l.behaviour || replication != l.replication {
		l.worker.Abandon()
		l.watcher, l.duties, l.Failure = nil, nil, nil
	}
	l.model, l.behaviour, l.replication, l.moment, l.watching = m, behaviour, replication, p.Time, p.Watching
	l.settle()
}

// Rest stops the work in hand, until the next Follow.
func (l *Logbook) Rest() { l.worker.Abandon() }

// Zoom shows a stretch so many times as long, or a little longer.
func (l *Logbook) Zoom(factor float64) {
	if l.watcher == nil {
		return
	}
	l.open(l.focus(), 0.5, timeline.Round(l.wanted.Length()*factor, l.model.TimeUnit))
	l.settle()
}

func (l *Logbook) focus() float64 {
	if l.watching {
		return l.moment
	}
	return l.wanted.At(0.5)
}

// open wants a page with a moment at some share of its length.
func (l *Logbook) open(moment, share, length float64) {
	length = min(length, l.longest)
	from := max(0, min(moment-share*length, l.end-length))
	l.wanted = timeline.Stretch{From: from, To: from + length}
}

func (l *Logbook) settle() {
	switch {
	case l.Busy() || l.Failure != nil:
		return
	case l.watcher == nil:
		l.survey()
		return
	case l.watching && (l.moment < l.wanted.From || l.moment > l.wanted.To):
		l.open(l.moment, 0.25, l.wanted.Length())
	}
	if l.wanted.From < l.fetched.From || l.wanted.To > l.fetched.To {
		l.fetch()
		return
	}
	l.publish(l.wanted)
}

func (l *Logbook) publish(s timeline.Stretch) {
	if key := (pageKey{l.model, l.duties, s}); key != l.made {
		l.made, l.Page = key, timeline.New(l.model, l.duties, s, mostRows)
		l.Changed.Emit()
	}
}

// survey finds how long the replication is, and how much of it can be read at once.
func (l *Logbook) survey() {
	m, replication := l.model, l.replication
	var (
		watcher *study.Watcher
		end     float64
		duties  *result.Duties
		telling timeline.Stretch
	)
	l.start(func(ctx context.Context) (err error) {
		if watcher, err = study.Watch(m, replication); err != nil {
			return err
		}
		if end, err = watcher.End(ctx); err != nil {
			return err
		}
		if duties, err = watcher.Duties(ctx, m.Run.Warmup, end); err == nil {
			telling = timeline.Telling(duties, m.TimeUnit)
		}
		return err
	}, func() {
		l.watcher, l.end, l.longest, l.duties, l.wanted = watcher, end, end, duties, telling
		l.fetched = timeline.Stretch{From: duties.From, To: max(duties.To, telling.To)}
	})
}

func (l *Logbook) fetch() {
	watcher, page := l.watcher, l.wanted
	var duties *result.Duties
	l.start(func(ctx context.Context) (err error) {
		duties, err = watcher.Duties(ctx, page.From, page.At(pagesAhead))
		return err
	}, func() {
		if held := duties.To - page.From; held > 0 && held < 0.99*page.Length() { // There is too much in it to be shown.
			l.longest = min(0.9*held, timeline.Round(held/2, l.model.TimeUnit))
			l.open(l.focus(), 0.5, l.wanted.Length())
			return
		}
		l.duties, l.fetched = duties, timeline.Stretch{From: page.From, To: max(page.To, duties.To)}
		l.publish(page) // even if Watch has gone on, or a quick Watch would never see one
	})
}

func (l *Logbook) start(work func(context.Context) error, keep func()) {
	l.worker.Start(func(ctx context.Context, _ background.Loop) error { return work(ctx) }, func(err error) {
		if l.Failure = err; err != nil {
			l.Page = nil
			l.Changed.Emit()
			return
		}
		keep()
		l.settle()
	})
}
