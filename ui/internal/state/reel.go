package state

import (
	"context"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/fault"
	"sluice/internal/rewind"
)

// Frame is one moment of the watched replication.
type Frame struct {
	Snapshot *result.Snapshot // nil until the first move has ended
	End      float64          // of the replication
	Followed int64            // the entity asked about, or 0
	Story    *result.Story    // nil if that entity has not yet arrived
}

// movement takes a watcher to another moment, no later than the end.
type movement func(ctx context.Context, w *study.Watcher, end float64) error

// reel is one replication of one model. Only the worker's jobs wind it.
type reel struct {
	model       *model.Model
	behaviour   string
	replication int

	// open lasts while the reel is watched, and with it the work that makes going back quick.
	open   context.Context
	close  context.CancelFunc
	stills *stills

	watcher *study.Watcher
	end     float64
}

func newReel(m *model.Model, replication int) *reel {
	r := &reel{model: m, behaviour: m.Behaviour(), replication: replication, stills: newStills()}
	r.open, r.close = context.WithCancel(context.Background())
	return r
}

func (r *reel) wind(ctx context.Context, move movement, followed int64) (Frame, error) {
	if err := r.load(ctx); err != nil {
		return Frame{}, err
	}
	r.watcher.Follow(followed)
	if err := move(ctx, r.watcher, r.end); err != nil {
		return Frame{}, err
	}
	frame := Frame{Snapshot: r.watcher.Snapshot(), End: r.end, Followed: followed}
	r.stills.reached(frame.Snapshot.Time, frame.Snapshot.Events)
	if followed != 0 {
		if story, known := r.watcher.Story(followed); known {
			frame.Story = &story
		}
	}
	return frame, nil
}

func (r *reel) load(ctx context.Context) error {
	if r.watcher != nil {
		return nil
	}
	watcher, err := study.Watch(r.model, r.replication)
	if err != nil {
		return err
	}
	if r.end, err = watcher.End(ctx); err != nil {
		return err
	}
	r.watcher = watcher
	// Without these two, going back is only slower.
	go func() { _ = fault.Catch(func() { rewind.Prepare(r.open, watcher, nil) }) }()
	go func() { _ = fault.Try(func() error { return r.stills.take(r.open, r.model, r.replication, r.end) }) }()
	return nil
}
