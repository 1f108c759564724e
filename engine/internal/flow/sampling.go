package flow

// SampleAttribute draws the last of a plan's attributes for entities of each type
// in turn, all created at time 0. It stops at a formula that fails.
func SampleAttribute(p *Plan, count int) (drawn []float64) {
	s := New(p, 1, Observers{})
	_ = s.guarded(s.ctx, func() {
		for i := range count {
			e := s.create(&s.nodes[0], i%len(s.types))
			drawn = append(drawn, s.values.of(e)[len(p.Model.Attributes)-1])
		}
	})
	return drawn
}
