package state

import (
	"context"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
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

	watcher *study.Watcher
	end     float64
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
	return nil
}
