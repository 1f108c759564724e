package flow

import "iter"

// wait is the entities in one node that wait for the same sort of thing: those
// in its line, or in one of its detentions. It is all that causes, stories,
// deadlocks and draining know about waiting.
type wait interface {
	claimant
	// one stands for them all. It is called only if there are some.
	one(t tracer) *entity

	// obstacle is what one of them waits for.
	obstacle(t tracer, e *entity) obstacle

	// stand notes one of them in a jam, if it holds up those behind it.
	stand(j *jam, e *entity)
	// heldBy reports whether a jam keeps one of them waiting for good. If so, it
	// has visited those in the jam who do.
	heldBy(j *jam, e *entity, visit func(vertex)) bool

	// couldEnd reports whether a change of capacity still to come could let any go on.
	couldEnd() bool
}

// wait is nil for an entity in its timed stay.
func (e *entity) wait() wait {
	switch {
	case e.detention != nil:
		return e.detention.by
	case e.isReady():
		return e.node.lineWait
	}
	return nil
}

func (n *node) allWaits() iter.Seq[wait] {
	return func(yield func(wait) bool) {
		if !yield(n.lineWait) {
			return
		}
		for _, d := range n.detentions {
			if !yield(d.by) {
				return
			}
		}
	}
}
