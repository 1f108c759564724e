package state

import (
	"cmp"
	"context"
	"math"
	"sync"
	"unsafe"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

const (
	stillCount  = 600       // in a whole run: about one for each pixel of the slider
	stillBytes  = 96 << 20  // for them all
	longEnough  = 1_000_000 // events; a shorter run goes back quickly without stills
	bytesOfNode = 200
)

// stills are snapshots of a long replication at even steps. Dragging the slider
// would otherwise use up parked runs faster than they can be replaced.
type stills struct {
	further chan float64 // holds the last moment that was watched

	mu   sync.Mutex
	step float64
	all  []*result.Snapshot // from time 0
}

func newStills() *stills { return &stills{further: make(chan float64, 1)} }

// reached asks for stills up to a moment, if that comes after enough events. One goroutine at a time may call it.
func (s *stills) reached(moment float64, events int64) {
	if events < longEnough {
		return
	}
	select {
	case unread := <-s.further:
		moment = max(moment, unread)
	default:
	}
	s.further <- moment
}

// near gives the still within half a step of a moment, or nil.
func (s *stills) near(moment float64) *result.Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at := math.Round(moment / s.step); at >= 0 && at < float64(len(s.all)) {
		return s.all[int(at)]
	}
	return nil
}

// take makes a run of its own, as far as it is asked to, until ctx ends or the memory is used.
func (s *stills) take(ctx context.Context, m *model.Model, replication int, end float64) (err error) {
	var watcher *study.Watcher
	step, furthest := end/stillCount, -1.0
	for i, bytes := 0, 0; i < stillCount && bytes < stillBytes; i++ { // The end has none, so that going there is exact.
		for float64(i)*step > furthest {
			select {
			case moment := <-s.further:
				furthest = max(furthest, moment)
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if watcher == nil {
			if watcher, err = study.Watch(m, replication); err != nil {
				return err
			}
		}
		if err := cmp.Or(ctx.Err(), watcher.Seek(ctx, float64(i)*step)); err != nil {
			return err
		}
		still := watcher.Snapshot()
		for _, n := range still.Nodes {
			bytes += bytesOfNode + cap(n.Entities)*int(unsafe.Sizeof(result.EntityState{}))
		}
		s.mu.Lock()
		s.step, s.all = step, append(s.all, still)
		s.mu.Unlock()
	}
	return nil
}
