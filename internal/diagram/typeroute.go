package diagram

import (
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/itinerary"
)

// typeRoute lights the links that a type's route takes, and numbers its stations.
func (d *drawing) typeRoute(typeID string) {
	m := d.Layout.model
	at := slices.IndexFunc(m.Types, func(t model.Type) bool { return t.ID == typeID })
	if at < 0 || m.Types[at].Steps() == nil {
		return
	}
	colour, numbers := d.Layout.colours[typeID], map[string][]string{}
	for _, i := range itinerary.Links(m, m.Types[at]) {
		d.pickOut(i, colour)
	}
	for i, step := range m.Types[at].Steps() {
		shown := d.Layout.tree.Shown(step.To)
		numbers[shown] = append(numbers[shown], strconv.Itoa(i+1))
	}
	d.eachShown(func(s *shape) {
		if text := strings.Join(numbers[s.node.ID], ", "); text != "" {
			d.outline(s, 2, colour)
			d.tag(text, Point{s.body.Min.X + pillWidth(text)/2 - pillPadding, s.body.Min.Y}, colour)
		}
	})
}
