package script

import (
	"iter"

	"sluice/engine/kernel"
)

// runner is a coroutine with a kernel process. A coroutine costs several
// switches to make, so a runner lives one process after another.
type runner struct {
	kernel.Process
	world   *World
	owner   *Process
	request kernel.Request
	held    []holding

	next  func() (struct{}, bool)
	yield func(struct{}) bool
	stop  func()
}

func (w *World) idleRunner() *runner {
	if last := len(w.idle) - 1; last >= 0 {
		r := w.idle[last]
		w.idle = w.idle[:last]
		return r
	}
	r := &runner{world: w}
	r.ID = int32(len(w.runners))
	r.next, r.stop = iter.Pull(r.lives)
	w.runners = append(w.runners, r)
	return r
}

func (r *runner) resume() { r.next() }

func (r *runner) lives(yield func(struct{}) bool) {
	r.yield = yield
	for {
		r.world.guard(r.owner.name, r.live)
		if !yield(struct{}{}) {
			return
		}
	}
}

func (r *runner) live() {
	p, w := r.owner, r.world
	p.body(p)
	for len(r.held) > 0 {
		p.Release(r.held[0].resource, r.held[0].units)
	}
	w.kernel.Finish(&r.Process)
	p.runner, p.body = nil, nil
	w.idle = append(w.idle, r)
}

// wait returns when the process is active again. If its own event is the next,
// no switch is needed.
func (r *runner) wait() {
	w := r.world
	if t := w.kernel.Peek(); t != nil && t.ID == r.ID && t.At() < w.pause {
		w.fire(t)
		return
	}
	if !r.yield(struct{}{}) {
		panic(errUnwinding)
	}
}
