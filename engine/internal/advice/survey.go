package advice

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/headcount"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// survey is what generators know: the model, and how it ran as it is.
type survey struct {
	model *model.Model
	pilot *result.Result
	blame map[string]float64 // by node or resource: how much it seems to hold the figure back

	afterPath map[string]bool
	standIn   string // the busiest of the bottleneck's equal lanes, which stands for them all
}

func newSurvey(m *model.Model, pilot *result.Result, goal figure.Path) *survey {
	const emphasis = 10 // on waiting where the figure is decided
	s := &survey{model: m, pilot: pilot, blame: map[string]float64{}, afterPath: map[string]bool{}}
	for _, c := range pilot.Causes {
		for _, node := range slices.Sorted(maps.Keys(c.In)) {
			loses := pilot.Nodes[node].Mean(result.Reneged)+pilot.Nodes[node].Mean(result.Overflowed) > 0
			if s.blame[c.ID] += c.In[node]; node == goal.ID || goal == lost && loses {
				s.blame[c.ID] += emphasis * c.In[node]
			}
		}
	}
	for i := range m.Nodes {
		s.blame[m.Nodes[i].ID] += emphasis * s.turnedAway(m.Nodes[i].ID)
	}
	graph := m.Graph()
	for _, l := range m.Links {
		s.afterPath[l.To] = s.afterPath[l.To] || graph.Node(l.From).Kind == model.Path
	}
	if len(pilot.Lanes) > 0 {
		s.standIn = slices.MaxFunc(pilot.Lanes, func(a, b string) int {
			return cmp.Compare(pilot.Nodes[a].Mean(result.Utilization), pilot.Nodes[b].Mean(result.Utilization))
		})
	}
	return s
}

// visited gives the nodes that entities reach, with one for a set of equal lanes.
func (s *survey) visited() iter.Seq[*model.Node] {
	return func(yield func(*model.Node) bool) {
		for i := range s.model.Nodes {
			n := &s.model.Nodes[i]
			figures := s.pilot.Nodes[n.ID]
			reached := figures.Mean(result.Entered) > 0 || figures.Mean(result.Population) > 0 || s.blame[n.ID] > 0
			if reached && (n.ID == s.standIn || !slices.Contains(s.pilot.Lanes, n.ID)) && !yield(n) {
				return
			}
		}
	}
}

// pool is a station's places or a resource's units.
type pool struct {
	id, field string
	capacity  model.Capacity
	busy      float64
}

func (s *survey) pools() iter.Seq[pool] {
	var pools []pool
	for n := range s.visited() {
		if trait.IsStation(n) {
			pools = append(pools, pool{n.ID, "capacity", n.Places(), phrase.Occupied(s.pilot.Nodes[n.ID])})
		}
	}
	for _, r := range s.model.Resources {
		if !r.Units.Unlimited && r.Stock == nil {
			pools = append(pools, pool{r.ID, "units", r.Units, s.pilot.Resources[r.ID].Mean(result.Utilization)})
		}
	}
	return slices.Values(pools)
}

// staffNeeds lists a node's needs for a known number of units that are given back.
func (s *survey) staffNeeds(n *model.Node) []model.Need {
	return slices.DeleteFunc(slices.Clone(n.Needs), func(need model.Need) bool {
		return trait.LiveUnits(need) != "" || s.model.Resource(need.Options()[0]).Stock != nil
	})
}

// unitsFor is the most units that could ever meet a need.
func (s *survey) unitsFor(need model.Need) (units float64) {
	for _, id := range need.Options() {
		units += s.model.Resource(id).Units.Most()
	}
	return units
}

// isWantedWhole reports whether some service or repair takes all of a pool at once.
func (s *survey) isWantedWhole(p pool) bool {
	takesAll := func(need model.Need) bool { return need.Names(p.id) && float64(need.Units) >= p.capacity.Most() }
	return slices.ContainsFunc(s.model.Nodes, func(n model.Node) bool {
		return slices.ContainsFunc(n.Needs, takesAll) ||
			slices.ContainsFunc(n.Breakdowns.Causes(), func(b model.Breakdowns) bool { return slices.ContainsFunc(b.Needs, takesAll) })
	})
}

func (s *survey) blameWithNeeds(n *model.Node) float64 { return s.blame[n.ID] + s.blameOn(n.Needs) }

func (s *survey) blameOn(needs []model.Need) (blame float64) {
	for _, need := range needs {
		for _, id := range need.Options() {
			blame += s.blame[id]
		}
	}
	return blame
}

// turnedAway is the share of all arrivals that found a node full.
func (s *survey) turnedAway(id string) float64 {
	if share := s.pilot.Nodes[id].Mean(result.Overflowed) / headcount.Begun(s.pilot.System); share > 0 {
		return min(1, share)
	}
	return 0
}

// mayFill is false if a node always had room. A Path's travellers take places
// without being inside.
func (s *survey) mayFill(n *model.Node) bool {
	fullest := slices.Max(s.pilot.Nodes[n.ID].Get(result.PopulationMax).Values)
	return n.Places().Schedule != nil || s.afterPath[n.ID] || float64(fullest) >= n.Places().Most()
}
