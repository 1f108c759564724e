package search

import "slices"

// climb is a pattern search on the first-stage means. It moves to the best
// neighbour while there is a better one, and then halves its stride.
func (s *searcher) climb() error {
	centre, err := s.try(s.starts(s.Model))
	if err == nil && centre.failure != "" { // One value may have to stay under another.
		centre, err = s.try(s.corners())
	}
	for stride, pairs := s.longestStride(), false; err == nil; {
		var next *candidate
		if stride > 0 {
			next, err = s.try(s.neighbours(centre.point, stride, pairs))
		} else {
			next, err = s.slide(centre)
		}
		switch {
		case next != nil && byPromise(next, centre) < 0:
			centre, stride, pairs = next, max(1, stride), false
		case stride == 0:
			return err
		case !pairs:
			pairs = true
		default:
			stride, pairs = stride/2, false
		}
	}
	return err
}

// slide follows the edge of the requirements, where one server fewer may pay
// for many more seats. From each neighbour that would be better but falls short,
// it tries to make that up with another factor. It is nil if none does.
func (s *searcher) slide(centre *candidate) (*candidate, error) {
	for _, p := range s.neighbours(centre.point, 1, false) {
		for factor := range p {
			for _, direction := range []int{+1, -1} {
				if p[factor] != centre.point[factor] {
					continue
				}
				if found, err := s.makeUp(centre, p, factor, direction); found != nil || err != nil {
					return found, err
				}
			}
		}
	}
	return nil, nil
}

// makeUp moves one factor by doubling steps, while the shortfall shrinks and the
// score is still better than the centre's.
func (s *searcher) makeUp(centre *candidate, from point, factor, direction int) (*candidate, error) {
	var last *candidate
	for step := 0; ; step = max(1, 2*step) {
		p := slices.Clone(from)
		p[factor] = min(max(0, p[factor]+direction*step), len(s.factors[factor].Values)-1)
		if !s.holds(p) {
			return nil, nil
		}
		c, err := s.try([]point{p})
		switch {
		case err != nil || c == nil || c.failure != "":
			return nil, err
		case byPromise(c, centre) < 0:
			return c, nil
		case compareRoughly(c.score, centre.score) >= 0 || last != nil && c.shortfall >= last.shortfall:
			return nil, nil
		}
		last = c
	}
}
