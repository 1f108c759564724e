package kernel

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// wish is a request in the plain model.
type wish struct {
	id, priority int // ids are in the order asked
	claims       []Claim
}

func (w *wish) claimOn(r *Resource) Claim {
	for _, c := range w.claims {
		if c.Resource == r {
			return c
		}
	}
	return Claim{}
}

func (w *wish) precedes(other *wish, r *Resource) bool {
	if r.ByPriority && w.priority != other.priority {
		return w.priority < other.priority
	}
	return w.id < other.id
}

// plainDesk grants by the written rules, looking at every request every time.
type plainDesk struct {
	free             map[*Resource]int
	waiting, serving []*wish // in the order asked, and granted
}

func (p *plainDesk) heldBack(w *wish) bool {
	return slices.ContainsFunc(w.claims, func(c Claim) bool {
		return slices.ContainsFunc(p.waiting, func(other *wish) bool {
			units := other.claimOn(c.Resource).Units
			return units > 0 && units > p.free[c.Resource] && other.precedes(w, c.Resource)
		})
	})
}

func (p *plainDesk) victims(w *wish) (victims []*wish, enough bool) {
	lack := map[*Resource]int{}
	for _, c := range w.claims {
		lack[c.Resource] = c.Units - p.free[c.Resource]
	}
	lacks := func(c Claim) bool { return lack[c.Resource] > 0 }
	services := slices.SortedStableFunc(slices.Values(p.serving), func(a, b *wish) int { return cmp.Compare(a.priority, b.priority) })
	for _, s := range slices.Backward(services) {
		if s.priority > w.priority && slices.ContainsFunc(s.claims, func(c Claim) bool { return lacks(c) && !c.Keep }) {
			victims = append(victims, s)
			for _, c := range s.claims {
				if !c.Keep {
					lack[c.Resource] -= c.Units
				}
			}
		}
	}
	return victims, !slices.ContainsFunc(w.claims, func(c Claim) bool {
		return lacks(c) || !c.Resource.Preempt && c.Units > p.free[c.Resource]
	})
}

func (p *plainDesk) next() *wish {
	able := slices.DeleteFunc(slices.Clone(p.waiting), func(w *wish) bool {
		if p.heldBack(w) {
			return true
		}
		_, enough := p.victims(w)
		return !enough
	})
	for _, w := range able {
		outranks := func(other *wish) bool {
			return slices.ContainsFunc(other.claims, func(c Claim) bool {
				return c.Resource.ByPriority && w.claimOn(c.Resource).Units > 0 && other.precedes(w, c.Resource)
			})
		}
		if !slices.ContainsFunc(able, outranks) {
			return w
		}
	}
	return nil
}

// end returns the claims that are kept.
func (p *plainDesk) end(w *wish) (kept []Claim) {
	p.serving = slices.DeleteFunc(p.serving, func(other *wish) bool { return other == w })
	for _, c := range w.claims {
		if c.Keep {
			kept = append(kept, c)
		} else {
			p.free[c.Resource] += c.Units
		}
	}
	return kept
}

// grants is like ward.grants. It also returns what the interrupted keep.
func (p *plainDesk) grants() (order string, kept []Claim) {
	var log []string
	for w := p.next(); w != nil; w = p.next() {
		victims, _ := p.victims(w)
		for _, v := range victims {
			log, kept = append(log, fmt.Sprint("-", v.id)), append(kept, p.end(v)...)
			v.claims = slices.DeleteFunc(v.claims, func(c Claim) bool { return c.Keep })
			p.waiting = append(p.waiting, v)
		}
		p.waiting = slices.DeleteFunc(p.waiting, func(other *wish) bool { return other == w })
		slices.SortFunc(p.waiting, func(a, b *wish) int { return cmp.Compare(a.id, b.id) })
		for _, c := range w.claims {
			p.free[c.Resource] -= c.Units
		}
		log, p.serving = append(log, fmt.Sprint(w.id)), append(p.serving, w)
	}
	return strings.Join(log, " "), kept
}

func TestGrantsAgreeWithPlainModel(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		w, plain := newWard(0), &plainDesk{free: map[*Resource]int{}}
		resources := make([]*Resource, 1+random.IntN(3))
		for i := range resources {
			resources[i] = &Resource{ByPriority: random.IntN(3) > 0, Preempt: random.IntN(2) == 0}
		}
		priorities, most := 1<<random.IntN(9), 1+random.IntN(4)
		var kept []Claim
		for step := range 600 {
			switch deed := random.IntN(12); {
			case deed == 0:
				r, units := resources[random.IntN(len(resources))], random.IntN(3*most)
				plain.free[r] += units - r.Units()
				w.Resize(r, units)
			case deed < 3 && len(kept) > 0:
				plain.free[kept[0].Resource] += kept[0].Units
				w.Release(kept[0].Resource, kept[0].Units)
				kept = kept[1:]
			case deed < 7 && len(plain.serving) > 0:
				ended := plain.serving[random.IntN(len(plain.serving))]
				kept = append(kept, plain.end(ended)...)
				w.EndService(w.requests[ended.id])
			case len(plain.waiting) < 25:
				asked := &wish{id: len(w.requests), priority: random.IntN(priorities) - 2}
				for _, i := range random.Perm(len(resources))[:random.IntN(len(resources)+1)] {
					asked.claims = append(asked.claims, Claim{Resource: resources[i], Units: 1 + random.IntN(most), Keep: random.IntN(6) == 0})
				}
				plain.waiting = append(plain.waiting, asked)
				w.ask(asked.priority, asked.claims...)
			}
			if random.IntN(3) == 0 { // So that several changes come together.
				continue
			}
			want, more := plain.grants()
			if got := w.grants(); got != want {
				t.Fatalf("seed %d, step %d: granted %q, want %q", seed, step, got, want)
			}
			kept = append(kept, more...)
		}
	}
}

func TestRequestTellsOfItsOwnClaims(t *testing.T) {
	bed, nurse := Resource{}, Resource{ByPriority: true, Preempt: true}
	w := newWard(1, &bed, &nurse)
	asked := []Claim{{&bed, 1, true}, {&nurse, 1, false}}
	w.ask(5, asked...)
	w.expect(t, "0")
	first := w.requests[0]
	granted := first.Claims()
	w.Advance(Unit)
	w.ask(1, asked[1])
	w.expect(t, "-0 1")
	if !slices.Equal(granted, asked) || !slices.Equal(first.Claims(), asked[1:]) || first.Shortage() != &nurse || first.Since() != Unit {
		t.Errorf("granted %v; waits for %v since %v", granted, first.Claims(), first.Since())
	}
	for want, deed := range map[string]func(){
		"already in use":       func() { w.Ask(first, new(Process), 0) },
		"at least one unit":    func() { w.ask(0, Claim{Resource: &bed}) },
		"has not been granted": func() { w.EndService(first) },
		"when 1 are in use":    func() { w.Release(&bed, 2) },
	} {
		if got := misuseOf(deed); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
