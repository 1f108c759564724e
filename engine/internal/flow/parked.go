package flow

import (
	"context"
	"unsafe"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// What it takes to leave a replication part of the way through, and pick it up later.

// Events counts those that have been run.
func (s *Sim) Events() int64 { return s.events }

// RunAtMost is [Sim.RunThrough], but it stops once so many events have been run in all.
func (s *Sim) RunAtMost(ctx context.Context, last kernel.Time, events int64) error {
	return s.guarded(ctx, func() { s.loop(last, events) })
}

// Departed is the story of an entity that was followed as it left, or nil, and when that was.
func (s *Sim) Departed() (*result.Story, kernel.Time) { return s.departed, s.departure }

// CanTell reports whether following an entity from here on would give its story.
func (s *Sim) CanTell(number int64) bool {
	if number > s.created || s.departed != nil && s.departed.Number == number {
		return true
	}
	for e := range s.present() {
		if e.number == number {
			return true
		}
	}
	return false
}

// Bytes estimates the memory that the replication holds.
func (s *Sim) Bytes() int64 {
	const forNode, forFeatures = 8 << 10, 256 // the first with its histograms and curves
	bytes := len(s.nodes)*forNode + len(s.entities)*(int(unsafe.Sizeof(entity{}))+forFeatures)
	for _, e := range s.entities {
		bytes += cap(s.journeys.of(e).stops) * int(unsafe.Sizeof(stop{}))
	}
	return int64(bytes)
}
