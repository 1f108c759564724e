package edit

import "sluice/engine/model"

// whole is what the weights of a new routing table add up to, so that they read
// as percentages.
const whole = 100

// weigh gives a weight to each of these links that has none: what is left of a
// hundred, or else the average of the others. It returns the links it changed.
func (d *Draft) weigh(links []int) []int {
	bare := filter(links, func(i int) bool { return d.Links[i].Weight == nil })
	weighted := without(links, bare)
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
	byType := filter(weighted, func(i int) bool { return d.Links[i].Weight.ByType != nil }) != nil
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
