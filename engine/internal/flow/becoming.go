package flow

// An entity that takes a link with become has that type, and its priority, from then on.

func compileBecoming(c compiler) builder {
	type change struct{ link, typ int }
	var changes []change
	for i := range c.Model.Links {
		if id := c.Model.Links[i].Become; id != "" {
			changes = append(changes, change{i, c.typeAt[id]})
		}
	}
	if changes == nil {
		return nil
	}
	return func(s *Sim) {
		for _, change := range changes {
			s.links[change.link].add(func(e *entity) {
				s.types[e.typ].changePopulation(s.Now(), -1)
				s.giveType(e, change.typ)
				s.resetPriority(e)
			})
		}
	}
}
