package edit

import (
	"slices"
	"strings"

	"sluice/engine/model"
)

// spareExit finds an Exit that nothing leads to, and that has the name which a
// new one would get, such as "Gave up" or "Gave up 2". It is nil if there is none.
func (d *Draft) spareExit(name string) *model.Node {
	g := d.Graph()
	at := slices.IndexFunc(d.Nodes, func(n model.Node) bool {
		return n.Kind == model.Exit && g.In(n.ID) == nil && strings.EqualFold(strings.TrimRight(n.Name(), " 0123456789"), name)
	})
	if at < 0 {
		return nil
	}
	return &d.Nodes[at]
}
