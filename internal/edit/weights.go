package edit

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/lists"
	"sluice/internal/trait"
)

// whole is what the weights of a new routing table add up to, so that they read
// as percentages.
const whole = 100

// weigh gives a weight to each of these links that has none: what is left of a
// hundred, or else the average of the others. It returns the links it changed.
func (d *Draft) weigh(links []int) []int {
	bare := lists.Keep(links, func(i int) bool { return d.Links[i].Weight == nil })
	weighted := lists.Without(links, bare)
	share := func(typeID string) float64 {
		sum := 0.0
		for _, i := range weighted {
			sum += d.Links[i].WeightFor(typeID)
		}
		if sum == 0 || sum > 1 && sum < whole && d.wereBare(bare) {
			return (whole - sum) / float64(len(bare))
		}
		return sum / float64(len(weighted))
	}
	byType := slices.ContainsFunc(weighted, func(i int) bool { return d.Links[i].Weight.ByType != nil })
	for _, i := range bare {
		weight := model.Weight{All: share("")}
		if byType {
			weight = model.Weight{ByType: map[string]float64{}}
			for _, id := range typeIDs(d.Model) {
				weight.ByType[id] = share(id)
			}
		}
		d.Links[i].Weight = &weight
	}
	return bare
}

// Share is the percentage of its node's entities that take a link, counting links
// with no weight as equal. It is not ok unless the link is one of several ordinary
// ones, all open to every entity alike.
func Share(m *model.Model, link int) (percent float64, ok bool) {
	links := m.Graph().OutWith(m.Links[link].From, model.Ordinary)
	sum := 0.0
	for _, i := range links {
		l := &m.Links[i]
		if l.Only != nil || l.If != "" || trait.LiveWeight(l, "") != "" || l.Weight != nil && l.Weight.ByType != nil {
			return 0, false
		}
		sum += l.WeightFor("")
	}
	if sum > 0 {
		percent = whole * m.Links[link].WeightFor("") / sum
	}
	return percent, len(links) > 1 && slices.Contains(links, link) &&
		!slices.Contains([]model.Routing{model.ByRoute, model.ToAll}, m.Node(m.Links[link].From).Routing)
}

// SetShare makes a link's node route by table, with this percentage down the link.
// The other links share the rest in the proportions that they had.
func (d *Draft) SetShare(link int, percent float64) {
	from := d.Node(d.Links[link].From)
	if from.Routing != "" {
		from.Routing = model.ByTable
	}
	others, sum := lists.Without(d.linksOut(from.ID, model.Ordinary), []int{link}), 0.0
	for _, i := range others {
		sum += d.Links[i].WeightFor("")
	}
	for _, i := range others {
		part := 1 / float64(len(others))
		if sum > 0 {
			part = d.Links[i].WeightFor("") / sum
		}
		d.Links[i].Weight = &model.Weight{All: math.Round((whole-percent)*part*1e9) / 1e9}
	}
	d.Links[link].Weight = &model.Weight{All: percent}
}

// wereBare reports whether these links were all there before the edit. Then the
// user has typed a first weight, most likely as a percentage; otherwise they
// have added a link to a table in whatever scale.
func (d *Draft) wereBare(links []int) bool {
	was := d.before.Graph()
	for _, i := range links {
		if findLink(d.before, was, &d.Links[i]) < 0 {
			return false
		}
	}
	return true
}
