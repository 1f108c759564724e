package preset

import "sluice/engine/model"

// ClosedBy lists the splits that a rejoin undoes: on each way that leads to it,
// the latest that no other rejoin has undone.
func ClosedBy(m *model.Model, g *model.Graph, rejoin string) (splits []*model.Node) {
	const deepest = 8 // of rejoins on the way, which a loop could add without end
	type stop struct {
		id      string
		rejoins int
	}
	seen := map[stop]bool{}
	for todo := []stop{{rejoin, 0}}; len(todo) > 0; todo = todo[1:] {
		for _, i := range g.In(todo[0].id) {
			n, at := g.Node(m.Links[i].From), stop{m.Links[i].From, todo[0].rejoins}
			if n.Splits() {
				at.rejoins--
			} else if Of(n) == Rejoin {
				at.rejoins++
			}
			switch {
			case seen[at] || at.rejoins > deepest:
			case at.rejoins >= 0:
				todo = append(todo, at)
			default:
				splits = append(splits, n)
			}
			seen[at] = true
		}
	}
	return splits
}
