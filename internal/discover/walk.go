package discover

import "slices"

// place is a point on a case's path.
type place struct {
	role  role
	index int32 // of the activity or the block
	arm   int32 // which of the block's branches
}

type role int32

const (
	entrance role = iota
	activity
	fork
	branch // the head of one
	join
	exit
)

// move is a case's going from one place to the next.
type move struct {
	from, to place
	step     *step   // that is done there, if any
	at       float64 // when the move could begin
	delay    float64 // negative where work overlaps what came before
}

// walker follows cases through the activities that are kept. The time spent in
// the others counts as delay.
type walker struct {
	kept     []bool  // by activity
	branchOf []place // likewise; the zero place outside any block
	branches [][]place
	steps    []*step
}

func (r *record) newWalker(kept []bool) *walker {
	w := &walker{kept: kept, branchOf: make([]place, len(kept)), branches: make([][]place, len(r.blocks))}
	for i, b := range r.blocks {
		b = slices.DeleteFunc(slices.Clone(b), func(arm []int32) bool {
			return !slices.ContainsFunc(arm, func(a int32) bool { return kept[a] })
		})
		if len(b) < 2 {
			continue
		}
		for arm, activities := range b {
			head := place{branch, int32(i), int32(arm)}
			w.branches[i] = append(w.branches[i], head)
			for _, a := range activities {
				w.branchOf[a] = head
			}
		}
	}
	return w
}

// cursor is how far a case, or one branch of it, has got.
type cursor struct {
	at    place
	clock float64
	take  func(move)
}

func (c *cursor) do(s *step) {
	to := place{role: activity, index: s.Activity}
	c.take(move{c.at, to, s, c.clock, s.due - min(s.End, c.clock)})
	c.at, c.clock = to, max(c.clock, s.End)
}

func (c *cursor) reach(to place, when float64) {
	when = max(when, c.clock)
	c.take(move{c.at, to, nil, c.clock, when - c.clock})
	c.at, c.clock = to, when
}

// walk gives each of a case's moves to take.
func (w *walker) walk(h history, take func(move)) {
	w.steps = w.steps[:0]
	for i := range h.steps {
		if w.kept[h.steps[i].Activity] {
			w.steps = append(w.steps, &h.steps[i])
		}
	}
	c := cursor{place{role: entrance}, h.steps[0].Start, take}
	for rest := w.steps; len(rest) > 0; {
		if head := w.branchOf[rest[0].Activity]; head.role == branch {
			rest = w.walkBlock(&c, head.index, rest)
		} else {
			c.do(rest[0])
			rest = rest[1:]
		}
	}
	c.reach(place{role: exit}, h.end)
}

// walkBlock takes the first steps, as far as they are in a block, and returns
// the rest. A delay that all the branches have comes before the fork.
func (w *walker) walkBlock(c *cursor, block int32, steps []*step) []*step {
	count, due := 0, steps[0].due
	for _, s := range steps {
		if head := w.branchOf[s.Activity]; head.role != branch || head.index != block {
			break
		}
		count, due = count+1, min(due, s.due)
	}
	c.reach(place{role: fork, index: block}, due)
	forked := *c
	for _, head := range w.branches[block] {
		arm := forked
		arm.reach(head, 0)
		for _, s := range steps[:count] {
			if w.branchOf[s.Activity] == head {
				arm.do(s)
			}
		}
		arm.reach(place{role: join, index: block}, 0)
		c.at, c.clock = arm.at, max(c.clock, arm.clock)
	}
	return steps[count:]
}

// eachGap gives every move that leads to a step, with all the activities kept.
func (r *record) eachGap(take func(move)) {
	w := r.newWalker(slices.Repeat([]bool{true}, len(r.stations)))
	for _, h := range r.cases {
		w.walk(h, func(m move) {
			if m.step != nil {
				take(m)
			}
		})
	}
}

func (r *record) findEnablings() {
	r.eachGap(func(m move) { m.step.enabled = min(m.at, m.step.Start) })
}
